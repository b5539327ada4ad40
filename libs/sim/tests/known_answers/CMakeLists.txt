add_executable(known_answers core.cpp main.cpp maths.cpp)
target_link_libraries(known_answers PRIVATE detent::sim)
