#include "options.hpp"

#include <detent/server_main.hpp>

int main(int argc, char** argv) { return detent::server_main(detent::game<Strategy>(), argc, argv, StrategyOptions{}); }
