//! The operands that an op gives to a map or a set, and which values may be such operands.

use ferrule_ir::dialect::Trait;
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter};
use ferrule_ir::{AffineMap, Block, DYNAMIC, IndexType, IntegerSet, Op, Result, ShapedType, Value, Values};

use crate::ops::{affine, memref, tensor};
use crate::shared::regions::split;
use crate::shared::shapes::dynamic_count;
use crate::shared::{Few, constant_index, require};

/// How many definitions are looked at to tell what a value is. One that needs more passes.
const MOST_STEPS: usize = 64;

/// The numbers of dimensions and symbols of a map or a set.
#[derive(Clone, Copy)]
pub(super) struct Arity {
    pub dimensions: usize,
    pub symbols: usize,
}

impl From<AffineMap<'_>> for Arity {
    fn from(map: AffineMap<'_>) -> Self {
        Self { dimensions: map.dimension_count() as usize, symbols: map.symbol_count() as usize }
    }
}

impl From<IntegerSet<'_>> for Arity {
    fn from(set: IntegerSet<'_>) -> Self {
        Self { dimensions: set.dimension_count() as usize, symbols: set.symbol_count() as usize }
    }
}

impl Arity {
    pub fn total(self) -> usize {
        self.dimensions + self.symbols
    }

    /// Reads `(%a, %b)[%c]` into the op's operands.
    pub fn parse(self, parser: &mut OpParser<'_, '_>) -> Result<()> {
        let (start, index) = (parser.position(), IndexType::new(parser.context()).into());
        let (dimensions, symbols) = (parser.operands(Delimiter::Paren)?, parser.operands(Delimiter::OptionalSquare)?);
        if (dimensions.len(), symbols.len()) != (self.dimensions, self.symbols) {
            let Self { dimensions, symbols } = self;
            return Err(
                parser.error_at(start, format!("expected {dimensions} dimension and {symbols} symbol operands"))
            );
        }
        parser.add_operands_of_type(&dimensions, index)?;
        parser.add_operands_of_type(&symbols, index)
    }

    pub fn print<'c>(self, printer: &mut OpPrinter<'_, 'c>, operands: Values<'_, 'c>) {
        let (dimensions, symbols) = split(operands, self.dimensions);
        printer.write("(");
        printer.operands(dimensions);
        printer.write(")");
        if !symbols.is_empty() {
            printer.write("[");
            printer.operands(symbols);
            printer.write("]");
        }
    }

    pub fn verify_count(self, op: Op<'_, '_>, operands: &Values<'_, '_>) -> Result<()> {
        let (wanted, found) = (self.total(), operands.len());
        require!(op, wanted == found, "expects {wanted} operands for its dimensions and symbols, but has {found}");
        Ok(())
    }

    /// Checks the count, and that each operand can be the dimension or the symbol that it stands for.
    pub fn verify<'i, 'c>(self, op: Op<'i, 'c>, operands: Values<'i, 'c>) -> Result<()> {
        self.verify_count(op, &operands)?;
        // Whatever is defined outside a scope of its own is a symbol in it.
        let is_scope = || op.ancestors().any(|it| it.definition().is_none_or(|it| it.implements("affine_scope")));
        for (position, operand) in operands.enumerate() {
            let role = if position < self.dimensions { Role::Dimension } else { Role::Symbol };
            let name = if role == Role::Dimension { "dimension id" } else { "symbol" };
            require!(op, role.admits(operand) || is_scope(), "operand cannot be used as a {name}");
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// An affine function of loop counters and symbols.
    Dimension,
    /// A value that no loop of the function changes.
    Symbol,
}

impl Role {
    pub fn admits(self, value: Value<'_, '_>) -> bool {
        let mut pending = Few::from_iter([(value, self)]);
        for _ in 0..MOST_STEPS {
            let Some((value, role)) = pending.pop() else { break };
            let Some(around) = value.parent_block().and_then(Block::parent_op) else { continue };
            if around.might_have_trait(Trait::Isolated) {
                continue;
            }
            let Some(op) = value.defining_op() else {
                match role == Self::Dimension && is_counter(value, around) {
                    true => continue,
                    false => return false,
                }
            };
            let name = op.name().as_str();
            if role == Self::Dimension && COMPUTE_DIMENSIONS.contains(&name) {
                pending.extend(op.operands().map(|operand| (operand, role)));
            } else if name == memref::DimOp::NAME || name == tensor::DimOp::NAME {
                pending.extend(size_source(op).map(|size| (size, Self::Symbol)));
            } else if op.has_trait(Trait::NoEffects) || op.has_trait(Trait::Pure) || op.has_trait(Trait::Constant) {
                pending.extend(op.operands().map(|operand| (operand, Self::Symbol)));
            } else if op.definition().is_some() {
                return false;
            }
        }
        value.ty().isa::<IndexType>()
    }
}

const COMPUTE_DIMENSIONS: [&str; 3] =
    [affine::AffineApplyOp::NAME, affine::AffineLinearizeIndexOp::NAME, affine::AffineDelinearizeIndexOp::NAME];

fn is_counter(argument: Value<'_, '_>, around: Op<'_, '_>) -> bool {
    affine::AffineParallelOp::dyn_cast(around).is_some()
        || (affine::AffineForOp::dyn_cast(around).is_some() && argument.number() == 0)
}

/// The value that the size which a `dim` op reads follows from, unless that size is a number.
fn size_source<'i, 'c>(dim: Op<'i, 'c>) -> Option<Value<'i, 'c>> {
    let shaped = dim.operands().next()?;
    let maker = shaped.defining_op();
    let sizes = maker.and_then(|op| op.operands_named("sizes").or_else(|_| op.operands_named("dynamicSizes")).ok());
    let axis = dim.operands().nth(1).and_then(constant_index).and_then(|axis| usize::try_from(axis).ok());
    let known =
        shaped.ty().dyn_cast().and_then(ShapedType::shape).zip(axis).and_then(|(shape, axis)| shape.get(..=axis));
    match (known.and_then(<[_]>::split_last), sizes) {
        (Some((&size, _)), _) if size != DYNAMIC => None,
        (Some((_, before)), Some(sizes)) => sizes.get(dynamic_count(before)),
        _ => Some(shaped),
    }
}
