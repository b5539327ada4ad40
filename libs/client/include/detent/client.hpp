#pragma once

// Everything that a game's client needs.

#include <detent/client_main.hpp>
#include <detent/menu.hpp>
#include <detent/smoothing.hpp>
