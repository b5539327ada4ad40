#include "options.hpp"

#include <detent/tool_main.hpp>

int main(int argc, char** argv) { return detent::tool_main(detent::game<Strategy>(), argc, argv, StrategyOptions{}); }
