//! `convert-to-llvm`, the pass of each dialect, and their options.

use ferrule_ir::pass::{Pass, PassDefinition, PassOptions, PassRegistry};
use ferrule_ir::rewrite::{
    ConversionConfig, ConversionTarget, Folding, Legality, PatternSet, TypeConverter, apply_partial_conversion,
};
use ferrule_ir::{Error, ErrorKind, Ir, Op, OpId, Result};

use super::converter::{self, DEFAULT_INDEX_WIDTH, stated_index_width};
use super::{CONVERSIONS, INDEX_WIDTH, Patterns};
use crate::ops::builtin::ModuleOp;

/// What the options of a pass say.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// Zero leaves it to the module.
    pub index_width: u32,
    pub bare_pointers: bool,
    pub aligned_alloc: bool,
    pub generic_functions: bool,
    pub keeps_log1p: bool,
}

/// Each has a name, a default and a summary.
pub(super) const OPTIONS: [[&str; 3]; 6] = [
    [INDEX_WIDTH, "0", "The width of index, or 0 for what the module says, and else 64"],
    ["use-bare-ptr-memref-call-conv", "false", "Pass each memref as one pointer"],
    ["use-aligned-alloc", "false", "Allocate with aligned_alloc"],
    ["use-generic-functions", "false", "Allocate and free with _mlir_memref_to_llvm_alloc and its like"],
    ["approximate-log1p", "true", "Lower log1p too, which stays exact"],
    ["complex-range", "improved", "Whichever it is, a quotient does not overflow in between"],
];

impl Options {
    fn read(given: &PassOptions) -> Result<Self> {
        let mut options = Self::default();
        for (name, _) in given.iter() {
            match name {
                INDEX_WIDTH => options.index_width = given.get(name)?,
                "use-bare-ptr-memref-call-conv" => options.bare_pointers = given.get(name)?,
                "use-aligned-alloc" => options.aligned_alloc = given.get(name)?,
                "use-generic-functions" => options.generic_functions = given.get(name)?,
                "approximate-log1p" => options.keeps_log1p = !given.get::<bool>(name)?,
                _ => {}
            }
        }
        Ok(options)
    }
}

/// The patterns of `convert-to-llvm`, for a conversion that adds its own.
pub fn conversion_patterns(converter: &TypeConverter) -> PatternSet {
    patterns(converter, Options::default(), &[])
}

fn patterns(converter: &TypeConverter, options: Options, dialects: &[&str]) -> PatternSet {
    let mut patterns = Patterns { set: PatternSet::new(), converter, options };
    let wanted = CONVERSIONS.iter().filter(|it| dialects.is_empty() || dialects.contains(&it.dialect));
    wanted.for_each(|conversion| (conversion.add_patterns)(&mut patterns));
    patterns.set
}

pub(crate) fn convert_to_llvm(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    convert(ir, root, Options::default(), &[])
}

/// Lowers the ops of `dialects`, or of all if it is empty. Casts join them to the ops that stay.
pub(crate) fn convert(ir: &mut Ir<'_>, root: OpId, options: Options, dialects: &[&str]) -> Result<()> {
    // Inner modules that have an index width of their own come first.
    let (mut scopes, mut pending) = (vec![root], vec![ir.op(root)?]);
    while let Some(outer) = pending.pop() {
        for inner in outer.regions().flat_map(|it| it.ops()).filter(|op| op.name().as_str() == ModuleOp::NAME) {
            scopes.extend(stated_index_width(inner)?.map(|_| inner.id()));
            pending.push(inner);
        }
    }
    let mut target = ConversionTarget::new();
    target.set_dialect("llvm", Legality::Legal);
    let mut config = ConversionConfig::default();
    (config.folding, config.build_materializations) = (Folding::Never, false);
    for scope in scopes.into_iter().rev() {
        let width = if options.index_width == 0 { index_width(ir.op(scope)?)? } else { options.index_width };
        let patterns = patterns(&converter::with_index_width(width), options, dialects).freeze();
        apply_partial_conversion(ir, scope, &target, &patterns, &config)?;
    }
    Ok(())
}

fn index_width(op: Op<'_, '_>) -> Result<u32> {
    let nearest = [op].into_iter().chain(op.ancestors()).find_map(|op| stated_index_width(op).transpose());
    nearest.unwrap_or(Ok(DEFAULT_INDEX_WIDTH))
}

pub(crate) fn register(registry: &mut PassRegistry) {
    for conversion in CONVERSIONS {
        let Some(name) = conversion.pass else { continue };
        let summary = format!("Lower the {} dialect to the llvm dialect", conversion.dialect);
        let definition = PassDefinition::new(name, &summary, move |given| {
            let options = Options::read(given)?;
            Ok(Pass::new(name, move |ir, op| convert(ir, op, options, &[conversion.dialect])))
        });
        let own = OPTIONS.into_iter().filter(|[name, ..]| conversion.options.contains(name));
        registry.insert(own.fold(definition, |it, [name, default, summary]| it.option(name, default, summary)));
    }
    let all = PassDefinition::new("convert-to-llvm", "Lower what can be lowered to the llvm dialect", |given| {
        let names = given.get::<String>("filter-dialects")?;
        let dialects = names.split(',').map(str::trim).filter(|name| !name.is_empty()).map(|name| {
            let found = CONVERSIONS.iter().find(|it| it.dialect == name).map(|it| it.dialect);
            found.ok_or_else(|| Error::new(ErrorKind::Transform, format!("no dialect '{name}' is lowered to llvm")))
        });
        let dialects = dialects.collect::<Result<Vec<_>>>()?;
        Ok(Pass::new("convert-to-llvm", move |ir, op| convert(ir, op, Options::default(), &dialects)))
    });
    registry.insert(all.option("filter-dialects", "", "Lower only these dialects, which commas separate"));
}
