#pragma once

// Everything that simulation code may use.

#include <detent/assert.hpp>
#include <detent/fields.hpp>
#include <detent/rng.hpp>
