#pragma once

// Everything that simulation code may use.

#include <detent/assert.hpp>
#include <detent/fields.hpp>
#include <detent/game.hpp>
#include <detent/hash.hpp>
#include <detent/input.hpp>
#include <detent/rng.hpp>
#include <detent/save.hpp>
