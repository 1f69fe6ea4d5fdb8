//! `ensure-debug-info-scope-on-llvm-func`: gives each function the scope that makes its locations a line table.

use std::path::Path;

use ferrule_ir::pass::{Pass, PassDefinition, PassRegistry};
use ferrule_ir::{
    Attribute, BoolAttr, Context, DistinctAttr, Error, ErrorKind, FileLocation, FusedLocation, IntegerAttr, Ir,
    Location, OpId, Result, StringAttr, UnitAttr,
};

use crate::ops::llvm::LLVMFuncOp;

const NAME: &str = "ensure-debug-info-scope-on-llvm-func";

pub(super) fn register(registry: &mut PassRegistry) {
    let definition = PassDefinition::new(NAME, "Have locations written to LLVM IR as line tables", |options| {
        let kind = options.get::<String>("emission-kind")?;
        if !["None", "Full", "LineTablesOnly", "DebugDirectivesOnly"].contains(&kind.as_str()) {
            let message =
                format!("option 'emission-kind' is None, Full, LineTablesOnly or DebugDirectivesOnly, not '{kind}'");
            return Err(Error::new(ErrorKind::Transform, message));
        }
        Ok(Pass::new(NAME, move |ir, root| add_scopes(ir, root, &kind)))
    });
    registry.insert(definition.option("emission-kind", "LineTablesOnly", "How much debug information LLVM emits"));
}

/// Makes [`to_llvm_ir`](super::to_llvm_ir) write the locations in the `llvm.func`s of `root` as line tables.
pub fn add_line_tables(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    add_scopes(ir, root, "LineTablesOnly")
}

/// The name of an attribute's kind, if that is of this dialect.
pub(super) fn kind_name(attribute: Attribute<'_>) -> Option<&str> {
    attribute.definition().filter(|kind| kind.dialect().name() == "llvm").map(|kind| kind.name())
}

/// The `di_subprogram` in the location of a function.
pub(super) fn subprogram(location: Location<'_>) -> Option<Attribute<'_>> {
    location.dyn_cast::<FusedLocation>()?.metadata().filter(|&scope| kind_name(scope) == Some("di_subprogram"))
}

fn new<'c>(context: &'c Context, kind: &str, fields: &[(&str, Attribute<'c>)]) -> Result<Attribute<'c>> {
    let kind = context.attribute_definition(kind)?;
    kind.new_attribute(&kind.arrange_parameters(fields)?)
}

/// A `di_file` for a path.
pub(super) fn file(path: StringAttr<'_>) -> Result<Attribute<'_>> {
    let (context, text) = (path.context(), path.to_string_lossy());
    let parts = Path::new(&*text).file_name().zip(Path::new(&*text).parent());
    let (name, directory) =
        parts.map_or((text.clone(), "".into()), |it| (it.0.to_string_lossy(), it.1.to_string_lossy()));
    let part = |text: &str| StringAttr::new(context, text).into();
    new(context, "llvm.di_file", &[("name", part(&name)), ("directory", part(&directory))])
}

fn add_scopes(ir: &mut Ir<'_>, root: OpId, emission: &str) -> Result<()> {
    let (context, mut unit) = (ir.context(), None);
    let functions = ir.op(root)?.descendants().filter_map(LLVMFuncOp::dyn_cast);
    let bare = functions.filter(|it| it.regions().any(|body| !body.is_empty()) && subprogram(it.location()).is_none());
    let text = |text: &str| Attribute::from(StringAttr::new(context, text));
    let fresh = || DistinctAttr::new(UnitAttr::new(context).into()).map(Attribute::from);
    for id in bare.map(|function| function.id()).collect::<Vec<_>>() {
        let function = ir.op(id)?;
        let place = function.descendants().find_map(|op| op.location().first_file());
        let file = file(place.map_or(StringAttr::new(context, "<unknown>"), FileLocation::file))?;
        let unit = match unit {
            Some(unit) => unit,
            None => {
                let fields = [
                    ("id", fresh()?),
                    ("sourceLanguage", text("DW_LANG_C")),
                    ("file", file),
                    ("producer", text("Ferrule")),
                    ("isOptimized", BoolAttr::new(context, true).into()),
                    ("emissionKind", text(emission)),
                ];
                *unit.insert(new(context, "llvm.di_compile_unit", &fields)?)
            }
        };
        let line = IntegerAttr::i64(context, place.map_or(0, |it| it.start().0).into()).into();
        let name = function.inherent_as::<Attribute>("sym_name")?;
        let fields = [
            ("id", fresh()?),
            ("compileUnit", unit),
            ("scope", file),
            ("name", name),
            ("linkageName", name),
            ("file", file),
            ("line", line),
            ("scopeLine", line),
            ("subprogramFlags", text("Definition|Optimized")),
            ("type", new(context, "llvm.di_subroutine_type", &[("callingConvention", text("DW_CC_normal"))])?),
        ];
        let scope = new(context, "llvm.di_subprogram", &fields)?;
        ir.set_location(id, Location::fused(context, &[function.location()], Some(scope))?)?;
    }
    Ok(())
}
