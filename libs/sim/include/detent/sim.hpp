#pragma once

// Everything that simulation code may use.

#include <detent/angle.hpp>
#include <detent/assert.hpp>
#include <detent/fields.hpp>
#include <detent/fixed_string.hpp>
#include <detent/fixed_vector.hpp>
#include <detent/game.hpp>
#include <detent/handle.hpp>
#include <detent/hash.hpp>
#include <detent/input.hpp>
#include <detent/maths.hpp>
#include <detent/maths_batch.hpp>
#include <detent/pool.hpp>
#include <detent/priority_queue.hpp>
#include <detent/quat.hpp>
#include <detent/rng.hpp>
#include <detent/save.hpp>
#include <detent/sorted_map.hpp>
#include <detent/sorted_set.hpp>
#include <detent/stable_sort.hpp>
#include <detent/vec2.hpp>
#include <detent/vec3.hpp>
