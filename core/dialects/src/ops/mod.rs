//! A typed view and a typed builder for every shipped op, and a view for every type and attribute.
//!
//! `build` takes the location, the result types that cannot be inferred, and then what the op
//! requires. What is optional has a method on the [`Builder`]. Reading fails only if the op does
//! not meet its description.
//!
//! ```
//! use ferrule_dialects::ops::arith::{CmpIOp, CmpIPredicate, ConstantOp};
//! use ferrule_ir::{Context, IntegerAttr, Ir, Location};
//!
//! let context = Context::new();
//! context.append_registry(ferrule_dialects::registry());
//! let (mut ir, here) = (Ir::new(&context), Location::unknown(&context));
//! let constant = ConstantOp::build(here, IntegerAttr::i64(&context, 7).into()).create(&mut ir)?;
//! let seven = ConstantOp::cast(ir.op(constant)?)?.result()?.id();
//! let less = CmpIOp::build(here, CmpIPredicate::Slt, seven, seven).create(&mut ir)?;
//!
//! let less = CmpIOp::cast(ir.op(less)?)?;
//! assert_eq!(less.predicate()?, CmpIPredicate::Slt);
//! assert_eq!(less.result()?.ty().to_string(), "i1");
//! # Ok::<(), ferrule_ir::Error>(())
//! ```

#[allow(missing_docs)]
mod builder;
#[allow(missing_docs)]
mod convert;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod declare;
#[allow(missing_docs)]
mod read;

use declare as __rt;

__rt::builder! {}

include!(concat!(env!("OUT_DIR"), "/ops.rs"));
