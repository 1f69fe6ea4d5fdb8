//! Writes globals, aliases, comdats and the lists of constructors.

use ferrule_ir::{Result, StringAttr, SymbolRefAttr};

use super::attributes::passed_through;
use super::constants::constant;
use super::spelling::{function_type, symbol, type_name};
use super::{Module, Reader, refusal, words};
use crate::llvm::types::{Shape, StructForm};
use crate::llvm::{number, types};

/// The linkage, preemption and visibility.
pub(super) fn linking(op: &Reader<'_, '_>, is_defined: bool, unless_defined: Option<&str>) -> Result<String> {
    let linkage = op.keyword("linkage", "Linkage")?;
    if !is_defined && let Some(linkage) = linkage.filter(|&linkage| linkage != "extern_weak") {
        return Err(refusal(format!("a symbol with {linkage} linkage needs a definition")));
    }
    // What no other object sees has no visibility.
    let visibility =
        op.keyword("visibility_", "Visibility")?.filter(|_| !matches!(linkage, Some("internal" | "private")));
    let linkage = linkage.or(unless_defined.filter(|_| !is_defined));
    Ok(words([linkage, op.flag("dso_local", "dso_local"), visibility]))
}

/// The section, the comdat and the alignment, each after `separator`.
pub(super) fn placement(op: &Reader<'_, '_>, separator: &str) -> Result<String> {
    let section = op.string("section")?.map(|section| format!("{separator}section {section}"));
    let comdat = op.optional::<SymbolRefAttr>("comdat")?.map(|it| comdat_name(it.leaf())).transpose()?;
    let comdat = comdat.map(|name| format!("{separator}comdat({name})"));
    Ok(section.into_iter().chain(comdat).chain([op.alignment(separator)]).collect())
}

fn comdat_name(name: StringAttr<'_>) -> Result<String> {
    Ok(format!("${}", &symbol(name)?[1..]))
}

pub(super) fn comdats(group: &Reader<'_, '_>) -> Result<String> {
    group.skip(&["sym_name"]);
    let write = |op: &Reader<'_, '_>| {
        Ok(format!("{} = comdat {}\n", comdat_name(op.required("sym_name")?)?, op.case("comdat", "Comdat")?))
    };
    group.region(0)?.ops().map(|selector| Reader::run(selector, write)).collect()
}

impl<'i, 'c> Module<'i, 'c> {
    pub(super) fn global(&mut self, op: &Reader<'i, 'c>) -> Result<String> {
        let (name, ty) = (symbol(op.required("sym_name")?)?, op.ty("global_type")?);
        let value = match (op.get("value"), self.initial_value(op.region(0)?)?) {
            (Some(_), Some(_)) => return Err(refusal("it has both a value and a region")),
            (Some(value), None) => Some(constant(value, ty)?),
            (None, Some((value, _))) => Some(value),
            // As in MLIR, a variable that nothing else can define is undefined.
            (None, None) => op.keyword("linkage", "Linkage")?.filter(|&it| it != "extern_weak").map(|_| "undef".into()),
        };
        let space =
            Some(op.number("addr_space")).filter(|&space| space != 0).map(|space| format!("addrspace({space})"));
        let kind = words([
            op.flag("thread_local_", "thread_local"),
            op.keyword("unnamed_addr", "UnnamedAddr")?,
            space.as_deref(),
            op.flag("externally_initialized", "externally_initialized"),
            op.flag("constant", "constant").or(Some("global")),
        ]);
        let linking = linking(op, value.is_some(), Some("external"))?;
        // Of a variable that is defined elsewhere, only the address matters.
        let is_opaque = value.is_none() && matches!(Shape::of(ty), Shape::Struct { form: StructForm::Opaque, .. });
        let ty = if is_opaque { "{}".to_owned() } else { type_name(ty)? };
        let value = value.map(|value| format!(" {value}")).unwrap_or_default();
        let debug =
            op.list("dbg_exprs")?.iter().map(|&it| Ok(format!(", !dbg {}", self.metadata.global_variable(it)?)));
        let (debug, rest) = (debug.collect::<Result<String>>()?, passed_through(op.list("target_specific_attrs")?)?);
        Ok(format!("{name} = {linking}{kind}{ty}{value}{}{debug}{rest}\n", placement(op, ", ")?))
    }

    /// An alias or an `ifunc`.
    pub(super) fn alias(&mut self, op: &Reader<'i, 'c>) -> Result<String> {
        let (kind, ty, (target, pointer)) = match op.optional::<SymbolRefAttr>("resolver")? {
            Some(resolver) => {
                // LLVM takes the address space from the resolver.
                let pointer = types::pointer(op.context(), op.number("address_space") as u32)?;
                op.skip(&["resolver_type"]);
                ("ifunc", op.ty("i_func_type")?, (symbol(resolver.root())?, pointer))
            }
            None => {
                let target = self.initial_value(op.region(0)?)?.ok_or_else(|| refusal("its region returns nothing"))?;
                ("alias", op.ty("alias_type")?, target)
            }
        };
        let ty =
            if let Shape::Function(signature) = Shape::of(ty) { function_type(&signature) } else { type_name(ty) }?;
        let storage = words([op.flag("thread_local_", "thread_local"), op.keyword("unnamed_addr", "UnnamedAddr")?]);
        // An expression says its own type.
        let target = if target.starts_with('@') { format!("{} {target}", type_name(pointer)?) } else { target };
        let (name, linking) = (symbol(op.required("sym_name")?)?, linking(op, true, None)?);
        Ok(format!("{name} = {linking}{storage}{kind} {ty}, {target}\n"))
    }

    /// Notes the functions in the attribute `list`, which is `ctors` or `dtors`.
    pub(super) fn add_hooks(&mut self, op: &Reader<'i, 'c>, list: &'static str) -> Result<()> {
        let (functions, priorities, data) = (op.list(list)?, op.list("priorities")?, op.list("data")?);
        if functions.len() != priorities.len() || functions.len() != data.len() {
            return Err(refusal("its lists differ in length"));
        }
        let pointer = types::pointer(op.context(), 0)?;
        for ((&function, &priority), &data) in functions.iter().zip(priorities).zip(data) {
            let (function, data, priority) =
                (constant(function, pointer)?, constant(data, pointer)?, number(priority).unwrap_or(0));
            self.hooks[usize::from(list == "dtors")]
                .push(format!("{{ i32, ptr, ptr }} {{ i32 {priority}, ptr {function}, ptr {data} }}"));
        }
        Ok(())
    }
}
