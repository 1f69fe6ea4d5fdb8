//! LLVM IR

use ferrule_dialects::llvm;

use crate::conversion::{FrlTypeConverter, snapshot};
use crate::patterns::FrlPatternSet;
use crate::raw::*;
use crate::text::FrlSink;

/// Writes a module whose ops are all of the `llvm` dialect as LLVM IR. It is verified first.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_write_llvm_ir(module: FrlOp, sink: FrlSink, error: *mut FrlError) -> FrlStatus {
    status(error, || sink.send(module.view(llvm::to_llvm_ir)?))
}

/// The type that LLVM has for the format of any `FRL_FLOAT_LIKE` type. It fails if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn frl_llvm_float_type_get(ty: FrlType, error: *mut FrlError) -> FrlType {
    call(error, || llvm::float_type(ty.cast()?))
}

/// Makes the type converter of `convert-to-llvm`, for a conversion to add to.
#[unsafe(no_mangle)]
pub extern "C" fn frl_llvm_type_converter_create() -> Box<FrlTypeConverter> {
    Box::new(FrlTypeConverter(llvm::type_converter()))
}

/// Makes a set with the patterns of `convert-to-llvm`. Some call the C library, and only the pass
/// itself declares those functions.
#[unsafe(no_mangle)]
pub extern "C" fn frl_llvm_pattern_set_create(
    converter: *const FrlTypeConverter,
    error: *mut FrlError,
) -> Option<Box<FrlPatternSet>> {
    create(error, || Ok(FrlPatternSet::new(llvm::conversion_patterns(&snapshot(converter)?))))
}
