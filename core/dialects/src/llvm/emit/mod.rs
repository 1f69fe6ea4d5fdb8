//! Writes LLVM IR text: the module, its globals and the heads of its functions.

mod constants;
mod instructions;
mod spelling;

use std::collections::BTreeSet;
use std::fmt::Write;

use ferrule_ir::{Attribute, Error, ErrorKind, Op, Result, StringAttr, TypeAttr};

use super::types::Signature;
use super::{keyword_of, number, number_of};
use instructions::Body;
use spelling::{convention, parameter_attributes, quoted, symbol, type_name};

/// Writes a module whose ops are all of the `llvm` dialect as LLVM IR. It is verified first.
///
/// An op that cannot be written is an error at its location.
pub fn to_llvm_ir(module: Op<'_, '_>) -> Result<String> {
    module.verify()?;
    if module.name().as_str() != "builtin.module" {
        return Err(at(module, refusal("it is not a module")));
    }
    let (mut text, mut intrinsics) = (String::new(), BTreeSet::new());
    for (attribute, title) in [("llvm.data_layout", "datalayout"), ("llvm.target_triple", "triple")] {
        if let Some(value) = module.attribute(attribute).and_then(Attribute::dyn_cast::<StringAttr>) {
            let _ = writeln!(text, "target {title} = {}", quoted(value.bytes()));
        }
    }
    for op in module.region(0)?.ops() {
        let written = match op.name().as_str() {
            "llvm.func" => function(op, &mut intrinsics),
            "llvm.mlir.global" => global(op),
            _ => Err(unknown_op(op)),
        };
        text += &written.map_err(|error| at(op, error))?;
    }
    text.extend(intrinsics);
    Ok(text)
}

fn refusal(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::Transform, cause)
}

fn unknown_op(op: Op<'_, '_>) -> Error {
    refusal(match op.name().prefix() {
        Some("llvm") => "Ferrule has no translation for it here",
        _ => "it must first be lowered to the llvm dialect",
    })
}

/// Names the op in an error that has no place yet.
fn at(op: Op<'_, '_>, error: Error) -> Error {
    if error.diagnostics()[0].location(op.context()).is_some() {
        return error;
    }
    let message = format!("cannot write '{}' as LLVM IR: {}", op.name(), error.message());
    Error::at(ErrorKind::Transform, op.location(), message)
}

/// Refuses attributes that change what the op means, and that are not written.
fn refuse_attributes(op: Op<'_, '_>, names: &[&str]) -> Result<()> {
    let found = names.iter().find(|&&name| op.attribute(name).is_some());
    found.map_or(Ok(()), |name| Err(refusal(format!("the attribute '{name}' is not supported"))))
}

/// Each word that is there, followed by a space.
fn words<'w>(words: impl IntoIterator<Item = Option<&'w str>>) -> String {
    words.into_iter().flatten().flat_map(|word| [word, " "]).collect()
}

fn flag<'w>(op: Op<'_, '_>, attribute: &str, word: &'w str) -> Option<&'w str> {
    op.attribute(attribute).and(Some(word))
}

/// The linkage, preemption and visibility.
fn linking(op: Op<'_, '_>, is_defined: bool, unless_defined: Option<&str>) -> Result<String> {
    let linkage = keyword_of(op, "linkage", "Linkage")?;
    if !is_defined && let Some(linkage) = linkage.filter(|&linkage| linkage != "extern_weak") {
        return Err(refusal(format!("a symbol with {linkage} linkage needs a definition")));
    }
    let linkage = linkage.or(unless_defined.filter(|_| !is_defined));
    Ok(words([linkage, flag(op, "dso_local", "dso_local"), keyword_of(op, "visibility_", "Visibility")?]))
}

/// The section and the alignment, each after `separator`.
fn placement(op: Op<'_, '_>, separator: &str) -> String {
    let section = op.attribute("section").and_then(Attribute::dyn_cast::<StringAttr>);
    let section = section.map(|section| format!("{separator}section {}", quoted(section.bytes())));
    let alignment = op.attribute("alignment").and_then(number).filter(|&alignment| alignment > 0);
    section.into_iter().chain(alignment.map(|alignment| format!("{separator}align {alignment}"))).collect()
}

fn global(op: Op<'_, '_>) -> Result<String> {
    refuse_attributes(op, &["comdat"])?;
    let ty = op.inherent_as::<TypeAttr>("global_type")?.value();
    let returned = op.region(0)?.ops().next_back().and_then(|last| last.operands().next());
    let value = match (op.attribute("value"), returned) {
        (Some(value), _) => Some(constants::constant(value, ty)?),
        (None, Some(value)) => {
            let constant = value.defining_op().map(constants::of_op).transpose()?.flatten();
            Some(
                constant
                    .ok_or_else(|| refusal("its region must return a constant, an address, zero, undef or poison"))?,
            )
        }
        // As in MLIR, a variable that nothing else can define is undefined.
        (None, None) => keyword_of(op, "linkage", "Linkage")?.filter(|&it| it != "extern_weak").map(|_| "undef".into()),
    };
    let space =
        Some(number_of(op, "addr_space")).filter(|&space| space != 0).map(|space| format!("addrspace({space})"));
    let kind = words([
        flag(op, "thread_local_", "thread_local"),
        keyword_of(op, "unnamed_addr", "UnnamedAddr")?,
        space.as_deref(),
        flag(op, "externally_initialized", "externally_initialized"),
        flag(op, "constant", "constant").or(Some("global")),
    ]);
    let (name, linking) = (symbol(op.inherent_as("sym_name")?)?, linking(op, value.is_some(), Some("external"))?);
    let value = value.map(|value| format!(" {value}")).unwrap_or_default();
    Ok(format!("{name} = {linking}{kind}{}{value}{}\n", type_name(ty)?, placement(op, ", ")))
}

fn function(op: Op<'_, '_>, intrinsics: &mut BTreeSet<String>) -> Result<String> {
    refuse_attributes(op, &["comdat", "personality", "garbageCollector"])?;
    let (signature, region) = (Signature::of(op.attribute("function_type"))?, op.region(0)?);
    let mut body = Body::new(region, intrinsics);
    let mut inputs = Vec::new();
    for (index, &ty) in signature.inputs.iter().enumerate() {
        let name = if region.is_empty() { String::new() } else { format!(" %v{index}") };
        inputs.push(format!("{}{}{name}", type_name(ty)?, parameter_attributes(op, "arg_attrs", index)?));
    }
    inputs.extend(signature.is_variadic.then(|| "...".to_owned()));
    let traits = words([
        keyword_of(op, "unnamed_addr", "UnnamedAddr")?,
        flag(op, "convergent", "convergent"),
        flag(op, "no_inline", "noinline"),
        flag(op, "always_inline", "alwaysinline"),
        flag(op, "no_unwind", "nounwind"),
        flag(op, "optimize_none", "optnone"),
    ]);
    let head = format!(
        "{}{}{} {} {}({}) {traits}{}",
        linking(op, !region.is_empty(), None)?,
        convention(op),
        parameter_attributes(op, "res_attrs", 0)?,
        signature.result.map_or(Ok("void".into()), type_name)?,
        symbol(op.inherent_as("sym_name")?)?,
        inputs.join(", "),
        placement(op, " "),
    );
    Ok(if region.is_empty() {
        format!("\ndeclare {}\n", head.trim())
    } else {
        format!("\ndefine {} {{\n{}}}\n", head.trim(), body.write()?)
    })
}
