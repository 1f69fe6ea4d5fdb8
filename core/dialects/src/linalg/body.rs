//! The scalar ops that a recipe's body stands for, given the types of the elements.

use ferrule_ir::{
    Attribute, Block, ComplexType, Context, FloatAttr, FloatKind, FloatType, Identifier, IndexType, IntegerAttr,
    IntegerType, Ir, LazyLocation, NamedAttribute, NewOp, Op, Position, Result, Type, Value, ValueId,
};
use smallvec::SmallVec;

use super::formula::{Attributes, Recipe, Term, mistake};
use crate::shared::Few;

/// A function of two scalars, and its op for floats, integers, booleans and complex numbers.
const BINARY: [(&str, [&str; 4]); 10] = [
    ("add", ["arith.addf", "arith.addi", "arith.ori", "complex.add"]),
    ("sub", ["arith.subf", "arith.subi", "", "complex.sub"]),
    ("mul", ["arith.mulf", "arith.muli", "arith.andi", "complex.mul"]),
    ("div", ["arith.divf", "arith.divsi", "", "complex.div"]),
    ("div_unsigned", ["", "arith.divui", "", ""]),
    ("max_signed", ["arith.maximumf", "arith.maxsi", "arith.maxsi", ""]),
    ("min_signed", ["arith.minimumf", "arith.minsi", "arith.minsi", ""]),
    ("max_unsigned", ["", "arith.maxui", "arith.maxui", ""]),
    ("min_unsigned", ["", "arith.minui", "arith.minui", ""]),
    ("powf", ["math.powf", "", "", ""]),
];

/// A function of one float, and its op.
const UNARY: [(&str, &str); 11] = [
    ("abs", "math.absf"),
    ("ceil", "math.ceil"),
    ("erf", "math.erf"),
    ("exp", "math.exp"),
    ("floor", "math.floor"),
    ("log", "math.log"),
    ("negf", "arith.negf"),
    ("round", "math.round"),
    ("rsqrt", "math.rsqrt"),
    ("sqrt", "math.sqrt"),
    ("tanh", "math.tanh"),
];

/// How many scalars a function takes.
pub(super) fn arity(function: &str) -> usize {
    match function {
        "select" => 3,
        _ if BINARY.iter().any(|entry| entry.0 == function) => 2,
        _ => 1,
    }
}

/// The keyword of an attribute that holds a case of one of this dialect's enums.
pub(super) fn keyword<'c>(attribute: Attribute<'c>, enumeration: &str) -> Option<&'c str> {
    let enumeration = attribute.definition()?.dialect().enumeration(enumeration)?;
    enumeration.keyword(enumeration.value(*attribute.parameters().first()?)?)
}

/// A value of the body: first the elements, then the result of each step.
type Slot = usize;

struct Step<'c> {
    name: Identifier<'c>,
    operands: SmallVec<[Slot; 3]>,
    attribute: Option<NamedAttribute<'c>>,
}

pub(super) struct Body<'c> {
    context: &'c Context,
    types: Few<Type<'c>>,
    steps: SmallVec<[Step<'c>; 4]>,
    results: Few<Slot>,
}

impl<'c> Body<'c> {
    pub fn new(
        context: &'c Context,
        recipe: &Recipe,
        elements: &[Type<'c>],
        attributes: Attributes<'_, 'c>,
    ) -> Result<Self> {
        if elements.len() != recipe.operands {
            return Err(mistake(format!("expects {} operands, but has {}", recipe.operands, elements.len())));
        }
        let output = elements.get(recipe.operands - recipe.outputs).copied();
        let is_unsigned = attributes("cast").and_then(|it| keyword(it, "TypeFn")) == Some("cast_unsigned");
        let mut body = Self { context, types: elements.into(), steps: SmallVec::new(), results: Few::new() };
        let mut terms = &recipe.body[..];
        while let [term, rest @ ..] = terms {
            terms = rest;
            let slot = match (term, rest) {
                (Term::Integer(axis), [Term::Call(name, 1), rest @ ..]) if name == "index" => {
                    terms = rest;
                    let dim = NamedAttribute::new("dim", IntegerAttr::i64(context, *axis))?;
                    body.step_with("linalg.index", &[], IndexType::new(context).into(), Some(dim))?
                }
                (Term::Variable(position), _) => *position,
                (Term::Integer(value), _) => body.constant(IntegerAttr::i64(context, *value).into())?,
                (Term::Float(value), _) => body.float(FloatType::new(context, FloatKind::F64).into(), *value)?,
                (Term::Item(name, _), _) => return Err(mistake(format!("'{name}[...]' may only be used in an index"))),
                (Term::Call(name, count), _) => {
                    let arguments: Few<_> = body.results.drain(body.results.len() - count..).collect();
                    match (name.as_str(), &arguments[..], output) {
                        ("cast", &[value], Some(to)) => body.convert(value, to, is_unsigned)?,
                        ("cast_unsigned", &[value], Some(to)) => body.convert(value, to, true)?,
                        _ => body.call(name, &arguments)?,
                    }
                }
            };
            body.results.push(slot);
        }
        Ok(body)
    }

    /// Whether it uses the element of this operand.
    pub fn uses(&self, operand: usize) -> bool {
        self.steps.iter().flat_map(|step| &step.operands).chain(&self.results).any(|&slot| slot == operand)
    }

    fn step(&mut self, name: &str, operands: &[Slot], ty: Type<'c>) -> Result<Slot> {
        self.step_with(name, operands, ty, None)
    }

    fn step_with(
        &mut self,
        name: &str,
        operands: &[Slot],
        ty: Type<'c>,
        attribute: Option<NamedAttribute<'c>>,
    ) -> Result<Slot> {
        self.steps.push(Step { name: self.context.op_definition(name)?.name(), operands: operands.into(), attribute });
        self.types.push(ty);
        Ok(self.types.len() - 1)
    }

    fn constant(&mut self, value: Attribute<'c>) -> Result<Slot> {
        let ty = value.value_type().ok_or_else(|| mistake("a constant has no type"))?;
        self.step_with("arith.constant", &[], ty, Some(NamedAttribute::new("value", value)?))
    }

    fn float(&mut self, ty: Type<'c>, value: f64) -> Result<Slot> {
        self.constant(FloatAttr::from_f64(ty, value)?.into())
    }

    fn call(&mut self, function: &str, arguments: &[Slot]) -> Result<Slot> {
        let ty = self.types[arguments[0]];
        let unfit = || mistake(format!("cannot apply '{function}' to elements of type '{ty}'"));
        if let (Some((_, names)), &[_, second]) = (BINARY.iter().find(|entry| entry.0 == function), arguments) {
            let other = self.types[second];
            if other != ty {
                return Err(mistake(format!("cannot apply '{function}' to elements of types '{ty}' and '{other}'")));
            }
            let is_bool = ty.is_signless_integer(1);
            let sorts = [ty.isa::<FloatType>(), ty.isa::<IntegerType>() && !is_bool, is_bool, ty.isa::<ComplexType>()];
            let name = names.iter().zip(sorts).find(|(name, fits)| *fits && !name.is_empty()).ok_or_else(unfit)?.0;
            return self.step(name, arguments, ty);
        }
        let unary = UNARY.iter().find(|entry| entry.0 == function).map(|entry| entry.1);
        match (function, unary, arguments) {
            ("square" | "reciprocal", _, _) | (_, Some(_), _) if !ty.isa::<FloatType>() => Err(unfit()),
            (_, Some(name), [_]) => self.step(name, arguments, ty),
            ("square", _, &[value]) => self.step("arith.mulf", &[value, value], ty),
            ("reciprocal", _, &[value]) => {
                let one = self.float(ty, 1.0)?;
                self.step("arith.divf", &[one, value], ty)
            }
            ("select", _, &[_, value, _]) => self.step("arith.select", arguments, self.types[value]),
            _ if function.contains('.') => self.step(function, arguments, ty),
            _ => match (Type::parse(self.context, function), arguments) {
                (Ok(to), &[value]) => self.convert(value, to, false),
                _ => Err(mistake(format!("there is no function '{function}' of {} scalars", arguments.len()))),
            },
        }
    }

    fn convert(&mut self, value: Slot, to: Type<'c>, is_unsigned: bool) -> Result<Slot> {
        let from = self.types[value];
        if from == to {
            return Ok(value);
        }
        if let Some(part) = to.dyn_cast().map(ComplexType::element_type) {
            let (real, imaginary) = match from.dyn_cast().map(ComplexType::element_type) {
                Some(old) => {
                    let (real, imaginary) =
                        (self.step("complex.re", &[value], old)?, self.step("complex.im", &[value], old)?);
                    (self.convert(real, part, is_unsigned)?, self.convert(imaginary, part, is_unsigned)?)
                }
                None => (self.convert(value, part, is_unsigned)?, self.float(part, 0.0)?),
            };
            return self.step("complex.create", &[real, imaginary], to);
        }
        let widths =
            |ty: Type<'c>| (ty.dyn_cast().map(|it: IntegerType<'c>| it.width()), ty.dyn_cast().map(FloatType::width));
        let pick = |signed, unsigned| if is_unsigned { unsigned } else { signed };
        let name = match (widths(from), widths(to)) {
            ((Some(a), _), (Some(b), _)) if a < b => pick("arith.extsi", "arith.extui"),
            ((Some(a), _), (Some(b), _)) if a > b => "arith.trunci",
            ((_, Some(a)), (_, Some(b))) if a < b => "arith.extf",
            ((_, Some(a)), (_, Some(b))) if a > b => "arith.truncf",
            ((Some(_), _), (_, Some(_))) => pick("arith.sitofp", "arith.uitofp"),
            ((_, Some(_)), (Some(_), _)) => pick("arith.fptosi", "arith.fptoui"),
            (_, (Some(_), _)) if from.isa::<IndexType>() => "arith.index_cast",
            _ => return Err(mistake(format!("cannot convert elements of type '{from}' to '{to}'"))),
        };
        self.step(name, &[value], to)
    }

    /// Writes its ops at `position`, and gives the new elements.
    pub fn write(
        &self,
        ir: &mut Ir<'c>,
        position: Position,
        location: LazyLocation<'c>,
        elements: &[ValueId],
    ) -> Result<Few<ValueId>> {
        let mut values = Few::from_slice(elements);
        for step in &self.steps {
            let operands: Few<_> = step.operands.iter().map(|&slot| values[slot]).collect();
            let new = NewOp::new(step.name, location).operands(&operands).attribute_list(step.attribute.as_slice());
            let op = ir.insert_op(position, new.results(&self.types[values.len()..=values.len()]))?;
            values.push(ir.op(op)?.result(0)?.id());
        }
        Ok(self.results.iter().map(|&slot| values[slot]).collect())
    }

    /// Whether `block` computes just this, so that text may leave it out. Constants may lie outside it.
    pub fn is_all_of<'i>(&self, block: Block<'i, 'c>) -> bool {
        let count = self.types.len() - self.steps.len();
        let Some(end) = block.last_op().filter(|end| end.name().as_str() == "linalg.yield" && is_plain(*end)) else {
            return false;
        };
        let mut values: Few<Option<Value<'i, 'c>>> = block.arguments().map(Some).collect();
        if values.len() != count {
            return false;
        }
        values.resize(self.types.len(), None);
        let bind = |values: &mut [Option<Value<'i, 'c>>], slots: &[Slot], op: Op<'i, 'c>| {
            slots.len() == op.operands().len()
                && slots.iter().zip(op.operands()).all(|(&slot, value)| *values[slot].get_or_insert(value) == value)
        };
        let steps_agree = bind(&mut values, &self.results, end)
            && self.steps.iter().enumerate().rev().all(|(index, step)| {
                let value = values[count + index].filter(|value| value.ty() == self.types[count + index]);
                value.and_then(Value::defining_op).is_some_and(|op| {
                    let has_attributes = match step.attribute {
                        Some(wanted) => op.attribute(wanted.name) == Some(wanted.value),
                        None => is_plain(op),
                    };
                    op.name() == step.name && has_attributes && bind(&mut values, &step.operands, op)
                })
            });
        steps_agree && block.ops().all(|op| op == end || op.result(0).is_ok_and(|it| values.contains(&Some(it))))
    }
}

/// Whether it has no attributes but defaults.
pub(super) fn is_plain(op: Op<'_, '_>) -> bool {
    op.attributes().all(|entry| is_default(op, entry))
}

pub(super) fn is_default<'c>(op: Op<'_, 'c>, entry: NamedAttribute<'c>) -> bool {
    let declared = op.definition().map_or(&[][..], |it| it.attributes());
    declared.iter().any(|it| it.name() == entry.name.as_str() && it.default() == Some(entry.value))
}
