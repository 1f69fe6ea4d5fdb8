//! The code that stands between the host and a lowered module. It is written as text and read into the module.

use std::fmt::Write;

use ferrule_dialects::ops::llvm::{FunctionType, VoidType};
use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Context, Ir, OpId, Position, Result, SymbolRefAttr, Type};

use crate::failure;

/// Every name that the glue defines or needs starts so, but for the packed wrappers.
pub(crate) const RESERVED: &str = "__ferrule_";
pub(crate) const CHECK: &str = "__ferrule_check";
pub(crate) const CHECK_STACK: &str = "__ferrule_check_stack";
pub(crate) const GUARD: &str = "__ferrule_guard";
pub(crate) const PACKED: &str = "_mlir_";

/// The hooks are weak, so that an object file links without them. There a failed check traps.
pub(crate) const CHECKS: &str = r#"
llvm.func extern_weak @__ferrule_fail(i32)
llvm.func extern_weak @__ferrule_has_stack(i64) -> i32
llvm.func internal @__ferrule_stop(%site: i32) attributes {passthrough = ["cold", "noinline", "noreturn"]} {
  %hook = llvm.mlir.addressof @__ferrule_fail : !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %absent = llvm.icmp "eq" %hook, %null : !llvm.ptr
  llvm.cond_br %absent, ^trap, ^report
^report:
  llvm.call @__ferrule_fail(%site) : (i32) -> ()
  llvm.br ^trap
^trap:
  "llvm.intr.trap"() : () -> ()
  llvm.unreachable
}
llvm.func internal @__ferrule_check(%holds: i1, %site: i32) attributes {passthrough = ["alwaysinline"]} {
  llvm.cond_br %holds, ^done, ^failed
^failed:
  llvm.call @__ferrule_stop(%site) : (i32) -> ()
  llvm.unreachable
^done:
  llvm.return
}
llvm.func internal @__ferrule_check_stack(%bytes: i64, %site: i32) {
  %hook = llvm.mlir.addressof @__ferrule_has_stack : !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %absent = llvm.icmp "eq" %hook, %null : !llvm.ptr
  llvm.cond_br %absent, ^done, ^ask
^ask:
  %answer = llvm.call @__ferrule_has_stack(%bytes) : (i64) -> i32
  %holds = llvm.trunc %answer : i32 to i1
  llvm.call @__ferrule_check(%holds, %site) : (i1, i32) -> ()
  llvm.br ^done
^done:
  llvm.return
}
"#;

pub(crate) const HOST: &str = "llvm.func @__ferrule_host(i32, !llvm.ptr)\n";

/// LLVM IR that calls a packed function, and returns early if that jumps to the buffer.
pub(crate) const GUARD_TEXT: &str = r#"
declare i32 @_setjmp(ptr) returns_twice
define weak void @__ferrule_guard(ptr %function, ptr %arguments, ptr %buffer) noinline optnone {
  %jumped = call i32 @_setjmp(ptr %buffer) returns_twice
  %first = icmp eq i32 %jumped, 0
  br i1 %first, label %run, label %done
run:
  call void %function(ptr %arguments)
  br label %done
done:
  ret void
}
"#;

/// A function of the `llvm` dialect.
pub(crate) struct Lowered<'c> {
    pub name: &'c str,
    pub inputs: Vec<Type<'c>>,
    pub result: Option<Type<'c>>,
    /// As it is written in a call.
    pub convention: String,
}

impl<'c> Lowered<'c> {
    /// There is none for a function that takes any number of arguments.
    pub fn new(name: &'c str, ty: Type<'c>, convention: String) -> Result<Option<Self>> {
        let ty: FunctionType = ty.cast()?;
        let inputs = ty.inputs()?.items().iter().map(|it| it.cast().map(ferrule_ir::TypeAttr::value));
        let (inputs, result) =
            (inputs.collect::<Result<_>>()?, Some(ty.return_type()?).filter(|it| !it.isa::<VoidType>()));
        Ok((!ty.is_var_arg()?).then_some(Self { name, inputs, result, convention }))
    }

    /// `_mlir_NAME`, which takes a list of pointers: to each argument, and then to the place for the result.
    pub fn write_packed(&self, context: &'c Context, out: &mut String) -> Result<()> {
        let (callee, wrapper) = (symbol(context, self.name)?, symbol(context, &format!("{PACKED}{}", self.name))?);
        let _ = writeln!(out, "llvm.func {wrapper}(%list: !llvm.ptr) {{");
        for (index, ty) in self.inputs.iter().chain(&self.result).enumerate() {
            write_slot(out, index);
            let _ = writeln!(out, "%place{index} = llvm.load %slot{index} : !llvm.ptr -> !llvm.ptr");
            if index < self.inputs.len() {
                let _ = writeln!(out, "%a{index} = llvm.load %place{index} {{alignment = 1}} : !llvm.ptr -> {ty}");
            }
        }
        let arguments = self.list(|index, _| format!("%a{index}"));
        let call = format!(
            "llvm.call {} {callee}({arguments}) {{no_inline}} : ({})",
            self.convention,
            self.list(|_, ty| ty.to_string())
        );
        let _ = match self.result {
            Some(ty) => writeln!(
                out,
                "%r = {call} -> {ty}\nllvm.store %r, %place{} {{alignment = 1}} : {ty}, !llvm.ptr",
                self.inputs.len()
            ),
            None => writeln!(out, "{call} -> ()"),
        };
        out.push_str("llvm.return\n}\n");
        Ok(())
    }

    /// A body that hands such a list to the host function at `position`.
    pub fn write_host_call(&self, context: &'c Context, position: usize, out: &mut String) -> Result<()> {
        let (parameters, count) = (self.list(|index, ty| format!("%a{index}: {ty}")), self.inputs.len());
        let arrow = self.result.map_or(String::new(), |ty| format!(" -> {ty}"));
        let _ = writeln!(
            out,
            "llvm.func internal {} {}({parameters}){arrow} {{",
            self.convention,
            symbol(context, self.name)?
        );
        let _ =
            writeln!(out, "%one = llvm.mlir.constant(1) : i64\n%position = llvm.mlir.constant({position} : i32) : i32");
        let _ = writeln!(out, "%list = llvm.alloca %one x !llvm.array<{} x ptr> : (i64) -> !llvm.ptr", count + 1);
        for (index, ty) in self.inputs.iter().chain(&self.result).enumerate() {
            write_slot(out, index);
            let _ = writeln!(out, "%place{index} = llvm.alloca %one x {ty} : (i64) -> !llvm.ptr");
            let _ = writeln!(out, "llvm.store %place{index}, %slot{index} : !llvm.ptr, !llvm.ptr");
            if index < count {
                let _ = writeln!(out, "llvm.store %a{index}, %place{index} : {ty}, !llvm.ptr");
            }
        }
        out.push_str("llvm.call @__ferrule_host(%position, %list) : (i32, !llvm.ptr) -> ()\n");
        let _ = match self.result {
            Some(ty) => writeln!(out, "%r = llvm.load %place{count} : !llvm.ptr -> {ty}\nllvm.return %r : {ty}\n}}"),
            None => writeln!(out, "llvm.return\n}}"),
        };
        Ok(())
    }

    fn list(&self, item: impl Fn(usize, Type<'c>) -> String) -> String {
        self.inputs.iter().enumerate().map(|(index, &ty)| item(index, ty)).collect::<Vec<_>>().join(", ")
    }
}

fn write_slot(out: &mut String, index: usize) {
    let _ = writeln!(out, "%slot{index} = llvm.getelementptr %list[{index}] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr");
}

fn symbol<'c>(context: &'c Context, name: &str) -> Result<SymbolRefAttr<'c>> {
    Ok(SymbolRefAttr::flat(context, name))
}

/// Adds the ops of `text` to the end of `module`.
pub(crate) fn append(ir: &mut Ir<'_>, module: OpId, text: &str) -> Result<()> {
    let parsed = ir.parse(Source::new("<engine>", text), ParseOptions::default().verify(false))?;
    let body = |ir: &Ir<'_>, op| {
        ir.op(op)?.region(0)?.entry_block().map(|it| it.id()).ok_or_else(|| failure("the module has no body"))
    };
    let moved = ir.move_ops(body(ir, parsed)?, Position::End(body(ir, module)?));
    ir.erase_op(parsed).and(moved)
}
