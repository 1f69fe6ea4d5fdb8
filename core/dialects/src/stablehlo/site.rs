//! One rule both checks an op and infers its results. This is what it sees in either role.

use std::fmt::Display;

use ferrule_ir::dialect::{Hooks, Inference};
use ferrule_ir::{
    Attribute, BoolAttr, Context, DenseArrayAttr, DenseElementsAttr, Error, ErrorKind, IntegerAttr, IntegerType,
    NamedAttribute, Op, RankedTensorType, Result, Type, View,
};

use super::tensor::{Dim, Tensor, build, elements_agree, types_agree};
use crate::shared::Few;

/// Refuses the op with a formatted message, unless a condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::stablehlo::site::failure(format_args!($($message)+)));
        }
    };
}
pub(crate) use ensure;

#[cold]
pub(crate) fn failure(message: impl Display) -> Error {
    Error::new(ErrorKind::InvalidArgument, message.to_string())
}

/// Checks operands and attributes, and gives the type of each result in turn, or of none.
pub(crate) type Rule = for<'a, 'i, 'c> fn(&mut Site<'a, 'i, 'c>) -> Result<()>;

/// Makes each rule the `verify` and the `infer` hook of its name.
pub(crate) fn add_rules(hooks: &mut Hooks, rules: &[(&str, Rule)]) {
    for &(name, rule) in rules {
        hooks.verify(name, move |op| check(op, rule)).infer(name, move |inference| infer(inference, rule));
    }
}

fn check(op: Op<'_, '_>, rule: Rule) -> Result<()> {
    let types: Few<_> = op.operands().types().chain(op.results().types()).collect();
    let (operands, results) = types.split_at(op.operands().len());
    let role = Role::Checking { op, given: 0 };
    let mut site = Site { context: op.context(), operands, results, attributes: op.inherent_attributes(), role };
    rule(&mut site)?;
    match site.role {
        Role::Checking { given, .. } if given > 0 => site.expect_results(given),
        _ => Ok(()),
    }
}

fn infer<'c>(inference: &Inference<'_, 'c>, rule: Rule) -> Result<Vec<Type<'c>>> {
    let (mut types, name) = (Vec::new(), inference.definition().name());
    let (operands, attributes) = (inference.operand_types(), inference.attributes());
    let role = Role::Inferring { constants: inference.constants(), types: &mut types };
    rule(&mut Site { context: inference.context(), operands, results: &[], attributes, role })
        .map_err(|error| failure(format_args!("cannot infer the result types of '{name}': it {}", error.message())))?;
    Ok(types)
}

enum Role<'a, 'i, 'c> {
    Checking { op: Op<'i, 'c>, given: usize },
    Inferring { constants: &'a [Option<Attribute<'c>>], types: &'a mut Vec<Type<'c>> },
}

/// An op that meets its description, or the unchecked parts of one that is yet to be built.
pub(crate) struct Site<'a, 'i, 'c> {
    pub context: &'c Context,
    pub operands: &'a [Type<'c>],
    /// Empty while they are inferred.
    pub results: &'a [Type<'c>],
    attributes: &'a [NamedAttribute<'c>],
    role: Role<'a, 'i, 'c>,
}

impl<'i, 'c> Site<'_, 'i, 'c> {
    /// The op, for a rule that does not infer.
    pub fn op(&self) -> Result<Op<'i, 'c>> {
        match self.role {
            Role::Checking { op, .. } => Ok(op),
            Role::Inferring { .. } => Err(failure("must be given its result types")),
        }
    }

    pub fn operand_type(&self, index: usize) -> Result<Type<'c>> {
        self.operands.get(index).copied().ok_or_else(|| failure(format_args!("needs at least {} operands", index + 1)))
    }

    pub fn operand(&self, index: usize) -> Result<Tensor<'c>> {
        Tensor::of(self.operand_type(index)?)
    }

    pub fn result(&self, index: usize) -> Result<Tensor<'c>> {
        Tensor::of(
            *self.results.get(index).ok_or_else(|| failure(format_args!("needs at least {} results", index + 1)))?,
        )
    }

    /// The integers in an operand that is a constant of at most this many.
    pub fn constant(&self, index: usize, most: usize) -> Option<Few<i64>> {
        let value = match self.role {
            Role::Checking { op, .. } => op.operands().get(index)?.constant()?,
            Role::Inferring { constants, .. } => (*constants.get(index)?)?,
        };
        let elements = value.dyn_cast::<DenseElementsAttr>().filter(|it| it.element_count() <= most as u64)?;
        (0..elements.element_count()).map(|index| elements.integer(index)).collect()
    }

    pub fn attribute(&self, name: &str) -> Option<Attribute<'c>> {
        self.attributes.iter().find(|entry| entry.name.as_str() == name).map(|entry| entry.value)
    }

    pub fn optional<V: View<Base = Attribute<'c>>>(&self, name: &str) -> Result<Option<V>> {
        let wrong = |value| failure(format_args!("needs '{name}' to be {}, but got '{value}'", V::NAME));
        self.attribute(name).map(|value| value.dyn_cast().ok_or_else(|| wrong(value))).transpose()
    }

    pub fn get<V: View<Base = Attribute<'c>>>(&self, name: &str) -> Result<V> {
        self.optional(name)?.ok_or_else(|| failure(format_args!("requires attribute '{name}'")))
    }

    pub fn integer(&self, name: &str) -> Result<i64> {
        self.get::<IntegerAttr>(name)?.to_i64().ok_or_else(|| failure(format_args!("needs '{name}' to fit 64 bits")))
    }

    pub fn numbers(&self, name: &str) -> Result<&'c [i64]> {
        self.get::<DenseArrayAttr>(name)?.as_i64().ok_or_else(|| failure(format_args!("needs '{name}' to hold i64")))
    }

    pub fn optional_numbers(&self, name: &str) -> Result<Option<&'c [i64]>> {
        self.attribute(name).map(|_| self.numbers(name)).transpose()
    }

    /// An attribute that has one number for each of `rank` dimensions.
    pub fn numbers_for(&self, name: &str, rank: usize) -> Result<&'c [i64]> {
        let numbers = self.numbers(name)?;
        ensure!(numbers.len() == rank, "needs {rank} numbers in '{name}', but got {numbers:?}");
        Ok(numbers)
    }

    /// An attribute that is one of `rank` dimensions.
    pub fn axis(&self, name: &str, rank: usize) -> Result<usize> {
        let axis = self.integer(name)?;
        ensure!((0..rank as i64).contains(&axis), "needs '{name}' to be one of {rank} dimensions, but got {axis}");
        Ok(axis as usize)
    }

    /// Whether a unit attribute is there, or a boolean one is true.
    pub fn flag(&self, name: &str) -> bool {
        self.attribute(name).is_some_and(|value| value.dyn_cast().is_none_or(BoolAttr::value))
    }

    pub fn boolean(&self) -> Type<'c> {
        IntegerType::i1(self.context).into()
    }

    /// Fails unless an op that is checked has this many results.
    pub fn expect_results(&self, count: usize) -> Result<()> {
        let found = self.results.len();
        ensure!(
            found == count || matches!(self.role, Role::Inferring { .. }),
            "needs {count} results, but has {found}"
        );
        Ok(())
    }

    /// Gives the type of the next result, with which the op's own must agree.
    pub fn give(&mut self, ty: Type<'c>) -> Result<()> {
        match &mut self.role {
            Role::Inferring { types, .. } => types.push(ty),
            Role::Checking { given, .. } => {
                let index = std::mem::replace(given, *given + 1);
                if let Some(&found) = self.results.get(index) {
                    ensure!(types_agree(ty, found), "needs result #{index} to be '{ty}', but it is '{found}'");
                }
            }
        }
        Ok(())
    }

    /// As [`Self::give`], and makes no type where the op's own agrees.
    pub fn give_tensor(&mut self, dims: &[Dim], element: Type<'c>) -> Result<()> {
        if let Role::Checking { given, .. } = &mut self.role
            && let Some(&found) = self.results.get(*given).filter(|found| found.isa::<RankedTensorType>())
            && let found = Tensor::of(found)?
            && found.has_dims(dims.iter().copied())
            && elements_agree(found.element, element)
        {
            *given += 1;
            return Ok(());
        }
        self.give(build(dims, element)?)
    }

    /// Gives the types of all results.
    pub fn give_all(&mut self, types: impl IntoIterator<Item = Type<'c>, IntoIter: ExactSizeIterator>) -> Result<()> {
        let mut types = types.into_iter();
        self.expect_results(types.len())?;
        types.try_for_each(|ty| self.give(ty))
    }
}

/// The dimensions of a tensor that attributes have named so far. None may be named twice.
pub(crate) struct Axes(Few<bool>);

impl Axes {
    pub fn new(rank: usize) -> Self {
        Self(smallvec::smallvec![false; rank])
    }

    pub fn with(mut self, name: &str, axes: &[i64]) -> Result<Self> {
        let rank = self.0.len();
        for &axis in axes {
            let taken = usize::try_from(axis).ok().and_then(|axis| self.0.get_mut(axis));
            let taken =
                taken.ok_or_else(|| failure(format_args!("has {axis} in '{name}', for a tensor of rank {rank}")))?;
            ensure!(!std::mem::replace(taken, true), "names dimension {axis} a second time in '{name}'");
        }
        Ok(self)
    }

    /// As [`Self::with`], for a list that must ascend.
    pub fn with_sorted(self, name: &str, axes: &[i64]) -> Result<Self> {
        ensure!(axes.is_sorted(), "needs '{name}' to be sorted, but got {axes:?}");
        self.with(name, axes)
    }

    pub fn has(&self, axis: usize) -> bool {
        self.0.get(axis) == Some(&true)
    }

    /// Those that were not named, in order.
    pub fn rest(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.0.len()).filter(|&axis| !self.0[axis])
    }
}
