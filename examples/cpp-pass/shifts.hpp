#pragma once

#include <ferrule/ir.hpp>

/// Turns each multiplication by a power of two into a shift, where Rust says that this pays.
void multiplications_to_shifts(ferrule::Op root);

/// The integer type of twice the width.
ferrule::Type widened(ferrule::Type type);
