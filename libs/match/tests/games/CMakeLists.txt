# The fuzzers use these too.
detent_add_simulation(match_shooter shooter.hpp GAME detent::test::Shooter)
detent_add_simulation(match_crowd shooter.hpp GAME detent::test::Crowd)
detent_add_simulation(match_bulky bulky.hpp GAME detent::test::Bulky)
detent_add_simulation(match_medley medley.hpp GAME detent::test::Medley<0>)
detent_add_simulation(match_medley_changed medley.hpp GAME detent::test::Medley<1>)
