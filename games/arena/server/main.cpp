#include <arena/options.hpp>

#include <detent/server_main.hpp>

int main(int argc, char** argv) {
    return detent::server_main(detent::game<arena::Arena>(), argc, argv, arena::Options{});
}
