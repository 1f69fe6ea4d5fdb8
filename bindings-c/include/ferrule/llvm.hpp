// LLVM IR.

#pragma once

#include "conversion.hpp"
#include "types.hpp"

namespace ferrule {

/// The text of a module whose ops are all of the `llvm` dialect, as `convert-to-llvm` leaves them.
inline std::string toLlvmIr(Op module) { return detail::written(frl_op_write_llvm_ir, module); }

/// The type that LLVM has for the format of a float type. It throws if there is none.
inline Type llvmFloatType(FloatType type) { return detail::call<Type>(frl_llvm_float_type_get, type); }

/// The type converter of `convert-to-llvm`, for a conversion to add to.
inline TypeConverter llvmTypeConverter() { return TypeConverter(frl_llvm_type_converter_create()); }

/// Its patterns. Some call the C library, and only the pass itself declares those functions.
inline ConversionPatterns llvmPatterns(TypeConverterRef converter) {
    return ConversionPatterns(detail::call<FrlPatternSet *>(frl_llvm_pattern_set_create, converter.raw()));
}

} // namespace ferrule
