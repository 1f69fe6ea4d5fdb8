//! Runs a C++ pass between two of Ferrule's own. The C++ code asks Rust about types and values.
//!
//!     cargo run -p cpp-pass

// cxx expands to unsafe code.
#![allow(unsafe_code)]

use ferrule_cxx::{Type, Value};
use ferrule_ir::pass::{PassManager, Pipeline};
use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Context, IntegerAttr, IntegerType, Result};

#[cxx::bridge]
mod ffi {
    #[namespace = "ferrule"]
    extern "C++" {
        type Op<'c> = ferrule_cxx::Op<'c>;
        type Type<'c> = ferrule_cxx::Type<'c>;
        type Value<'c> = ferrule_cxx::Value<'c>;
    }

    unsafe extern "C++" {
        include!("cpp-pass/shifts.hpp");

        fn multiplications_to_shifts(root: Op<'_>) -> Result<()>;
        fn widened<'c>(ty: Type<'c>) -> Result<Type<'c>>;
    }

    extern "Rust" {
        fn shift_pays(ty: Type<'_>) -> Result<bool>;
        fn exact_log2(value: Value<'_>) -> Result<i32>;
    }
}

/// Whether the target can shift an integer of this type: it needs a register of twice the width.
fn shift_pays(ty: Type<'_>) -> Result<bool> {
    // C++ throws for a type that is not an integer.
    let Ok(wide) = ffi::widened(ty) else { return Ok(false) };
    Ok(wide.get()?.cast::<IntegerType>()?.width() <= 64)
}

/// The exponent of a constant that is a power of two, or else -1.
fn exact_log2(value: Value<'_>) -> Result<i32> {
    value.read(|value| {
        let number = value.constant().and_then(|it| it.dyn_cast::<IntegerAttr>()?.to_i64());
        Ok(number.filter(|&it| it > 0 && it.count_ones() == 1).map_or(-1, |it| it.ilog2() as i32))
    })
}

fn optimize(text: &str) -> Result<String> {
    let (mut pipeline, known) = (Pipeline::new("builtin.module"), ferrule_dialects::passes());
    pipeline.add_text("canonicalize", &known)?;
    pipeline.add(ferrule_cxx::pass("shifts", ffi::multiplications_to_shifts).on("func.func"));
    pipeline.add_text("cse", &known)?;

    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    ferrule_cxx::with_ir(context, |ir| {
        let module = ir.parse(Source::new("input.mlir", text), ParseOptions::default())?;
        PassManager::new(pipeline).run(ir, module)?;
        Ok(ir.op(module)?.to_string())
    })
}

fn times(factor: i32, ty: &str) -> String {
    format!(
        "func.func @times(%x: {ty}) -> {ty} {{
           %factor = arith.constant {factor} : {ty}
           %y = arith.muli %factor, %x : {ty}
           return %y : {ty}
         }}"
    )
}

fn main() -> Result<()> {
    println!("{}", optimize(&times(8, "i32"))?);
    Ok(())
}

#[test]
fn the_cpp_pass_shifts_where_rust_lets_it() {
    let text = optimize(&times(8, "i32")).unwrap();
    assert!(text.contains("arith.shli %arg0, %c3_i32 : i32") && !text.contains("c8"), "{text}");
    for (factor, ty) in [(6, "i32"), (8, "i64"), (8, "index")] {
        assert!(optimize(&times(factor, ty)).unwrap().contains("arith.muli"));
    }
}

#[test]
fn misuse_is_an_error() {
    let parse = |ir: &mut ferrule_ir::Ir<'_>| ir.parse(Source::new("-", ""), ParseOptions::default());
    let erased = ferrule_cxx::with_ir(Context::new(), |ir| {
        let module = parse(ir)?;
        let handle = ferrule_cxx::Op::new(ir.op(module)?)?;
        ir.erase_op(module)?;
        ferrule_cxx::lend(ir, || ffi::multiplications_to_shifts(handle))
    });
    assert!(erased.unwrap_err().message().contains("erased"));

    let context = Context::new();
    let mut own = ferrule_ir::Ir::new(&context);
    let module = parse(&mut own).unwrap();
    assert!(ferrule_cxx::Op::new(own.op(module).unwrap()).unwrap_err().message().contains("not shared"));
}
