#pragma once

// Everything that simulation code may use.

#include <detent/assert.hpp>
