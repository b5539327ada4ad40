#include "drift_options.hpp"

#include <detent/server_main.hpp>

int main(int argc, char** argv) { return detent::server_main(detent::game<Drift>(), argc, argv, DriftOptions{}); }
