// Ferrule's C++17 API. It needs exceptions, and no RTTI. It calls only ferrule.h: link with -lferrule.
//
// A failure is a `ferrule::Error`. Handles are small values that own nothing, and are null when
// default-constructed. Owners can be moved and not copied. Each converts to its struct of
// ferrule.h, whose rules for lifetimes and threads hold here too.

#pragma once

#include "affine.hpp"
#include "analysis.hpp"
#include "artifacts.hpp"
#include "attributes.hpp"
#include "building.hpp"
#include "casting.hpp"
#include "context.hpp"
#include "conversion.hpp"
#include "diagnostics.hpp"
#include "dialect.hpp"
#include "elements.hpp"
#include "engine.hpp"
#include "error.hpp"
#include "interfaces.hpp"
#include "interned.hpp"
#include "ir.hpp"
#include "kinds.hpp"
#include "llvm.hpp"
#include "locations.hpp"
#include "passes.hpp"
#include "patterns.hpp"
#include "ranges.hpp"
#include "side_table.hpp"
#include "syntax.hpp"
#include "text.hpp"
#include "types.hpp"
