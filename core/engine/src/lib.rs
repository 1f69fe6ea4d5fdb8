//! Compiles a module for this processor and calls its functions. LLVM is found at run time.
//!
//! ```
//! use ferrule_engine::{Array, Engine, Options, Value};
//! use ferrule_ir::text::{ParseOptions, Source};
//! use ferrule_ir::{Context, Ir};
//!
//! let context = Context::new();
//! context.append_registry(ferrule_dialects::registry());
//! let mut ir = Ir::new(&context);
//! let text = "func.func @at(%m: memref<?xf32>, %i: index) -> f32 {
//!   %x = memref.load %m[%i] : memref<?xf32>
//!   return %x : f32
//! }";
//! let module = ir.parse(Source::new("at.mlir", text), ParseOptions::default())?;
//! let at = Engine::new(&mut ir, module, &Options::default())?.function("at")?;
//!
//! let numbers = || Array::from_slice(&[1.5f32, 2.5], &[2]).map(Value::Array);
//! assert!(matches!(at.call(&[numbers()?, Value::Integer(1)])?[..], [Value::Float(2.5)]));
//! let error = at.call(&[numbers()?, Value::Integer(2)]).unwrap_err();
//! assert!(error.to_string().starts_with("at.mlir:2:8: error: 'memref.load' is out of bounds"));
//! # Ok::<(), ferrule_ir::Error>(())
//! ```
#![warn(missing_docs)]

mod array;
mod call;
mod engine;
mod glue;
mod guards;
mod link;
mod program;
mod runtime;
mod signature;
mod system;
mod values;

pub use array::Array;
pub use engine::{Engine, Function};
pub use link::{Llvm, Loaded, Object};
pub use program::{HostFunction, Options, Program};
pub use signature::{Parameter, Signature};
pub use system::SystemLlvm;
pub use values::{Element, Number, Value};

use ferrule_ir::{Error, ErrorKind};

type Few<T> = smallvec::SmallVec<[T; 6]>;

fn failure(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Execution, message)
}

/// A failed check leaves the code by `longjmp`, which on Windows needs unwind tables that loaded code lacks.
fn require_supported_system() -> ferrule_ir::Result<()> {
    if cfg!(unix) { Ok(()) } else { Err(failure("code can be run only on Linux and macOS")) }
}
