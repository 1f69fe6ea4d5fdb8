//! MLIR's standard dialects. Each is a TOML description and the hooks that it names.
//!
//! ```
//! use ferrule_ir::{Attribute, Context};
//!
//! let context = Context::new();
//! context.append_registry(ferrule_dialects::registry());
//! let flags = Attribute::parse(&context, "#arith.fastmath<ninf, nnan>")?;
//! assert_eq!(flags.to_string(), "#arith.fastmath<nnan,ninf>");
//! # Ok::<(), ferrule_ir::Error>(())
//! ```
#![warn(missing_docs)]

#[cfg(feature = "affine")]
mod affine;
#[cfg(feature = "arith")]
mod arith;
#[cfg(feature = "bufferization")]
pub mod bufferization;
#[cfg(feature = "cf")]
mod cf;
#[cfg(all(feature = "cf", feature = "func", feature = "index", feature = "vector"))]
mod checks;
#[cfg(feature = "chlo")]
mod chlo;
#[cfg(feature = "complex")]
mod complex;
#[cfg(feature = "func")]
mod func;
#[cfg(feature = "index")]
mod index;
#[cfg(feature = "irdl")]
mod irdl;
#[cfg(feature = "linalg")]
pub mod linalg;
#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "math")]
mod math;
#[cfg(feature = "memref")]
mod memref;
pub mod ops;
#[cfg(feature = "quant")]
mod quant;
#[cfg(feature = "scf")]
mod scf;
#[cfg(feature = "sdy")]
mod sdy;
mod shared;
#[cfg(feature = "stablehlo")]
mod stablehlo;
#[cfg(feature = "tensor")]
mod tensor;
#[cfg(feature = "ub")]
mod ub;
#[cfg(feature = "vector")]
mod vector;
#[cfg(feature = "vhlo")]
pub mod vhlo;

use std::sync::LazyLock;

#[cfg(all(feature = "cf", feature = "func", feature = "index", feature = "vector"))]
pub use checks::insert_checks;
use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, DialectRegistry};
use ferrule_ir::pass::{PassDefinition, PassRegistry};

type Define = fn() -> Result<DialectDefinition>;

const SHIPPED: &[(&str, Define)] = &include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// Every dialect of this crate. A context that is given it loads each when it first meets it.
pub fn registry() -> &'static DialectRegistry {
    static REGISTRY: LazyLock<DialectRegistry> = LazyLock::new(|| {
        let mut registry = DialectRegistry::new();
        for &(name, define) in SHIPPED {
            registry.insert_lazy(name, define);
        }
        registry
    });
    &REGISTRY
}

/// Every pass that Ferrule ships: the generic ones, and those of this crate's dialects.
pub fn passes() -> PassRegistry {
    let mut registry = PassRegistry::new();
    #[cfg(feature = "affine")]
    registry.insert(PassDefinition::simple(
        "lower-affine",
        "Turn affine ops into plain loops and arithmetic",
        affine::lower_affine,
    ));
    #[cfg(feature = "bufferization")]
    for pass in bufferization::passes() {
        registry.insert(pass);
    }
    #[cfg(feature = "linalg")]
    for pass in linalg::passes() {
        registry.insert(pass);
    }
    #[cfg(feature = "complex")]
    registry.insert(complex::pass());
    #[cfg(all(feature = "cf", feature = "func", feature = "index", feature = "vector"))]
    registry.insert(PassDefinition::simple(
        "generate-runtime-verification",
        "Assert that accesses and integer divisions are defined",
        insert_checks,
    ));
    #[cfg(feature = "scf")]
    registry.insert(PassDefinition::simple(
        "convert-scf-to-cf",
        "Turn loops and conditionals into branches",
        scf::convert_scf_to_cf,
    ));
    #[cfg(feature = "memref")]
    registry.insert(PassDefinition::simple(
        "expand-strided-metadata",
        "Turn views of memrefs into arithmetic on offsets, sizes and strides",
        memref::expand_strided_metadata,
    ));
    #[cfg(all(feature = "math", feature = "func"))]
    registry.insert(PassDefinition::simple(
        "convert-math-to-libm",
        "Turn math ops into calls of the C library",
        math::to_libm::convert_math_to_libm,
    ));
    #[cfg(feature = "llvm")]
    llvm::register_passes(&mut registry);
    #[cfg(feature = "vector")]
    vector::add_passes(&mut registry);
    registry
}

/// The names of the dialects in this crate, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    SHIPPED.iter().map(|(name, _)| *name)
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/passes.md")]
struct PassesManual;
