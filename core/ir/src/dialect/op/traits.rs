//! Checks the traits about shapes, and what makes an op a function.

use super::verify::Verdict;
use super::{FunctionParts, OpDefinition};
use crate::dialect::Trait;
use crate::{
    ArrayAttr, DYNAMIC, DictionaryAttr, FunctionType, Op, OpaqueType, RankedTensorType, ShapedType, TensorType, Type,
    VectorType,
};

const SHAPE_TRAITS: u64 = Trait::Elementwise.bit()
    | Trait::SameOperandsShape.bit()
    | Trait::SameShape.bit()
    | Trait::SameElementType.bit()
    | Trait::CompatibleTypes.bit();

impl<'c> OpDefinition<'c> {
    /// `all` is `operands` and then `results`.
    #[inline]
    pub(super) fn check_shape_traits(&self, all: &[Type<'c>], operands: &[Type<'c>], results: &[Type<'c>]) -> Verdict {
        let uniform = || !operands.is_empty() && !results.is_empty() && all.iter().all(|&ty| ty == all[0]);
        if self.traits & SHAPE_TRAITS == 0 || uniform() {
            return Ok(());
        }
        self.check_differing_shapes(all, operands, results)
    }

    fn check_differing_shapes(&self, all: &[Type<'c>], operands: &[Type<'c>], results: &[Type<'c>]) -> Verdict {
        if self.has_trait(Trait::Elementwise) {
            check_elementwise(all, operands, results)?;
        }
        let same_element = || all_equal(loaded(all).map(Type::element_or_self));
        let same_encoding = || all_equal(all.iter().filter_map(|ty| ty.dyn_cast()).map(RankedTensorType::encoding));
        let cause = if self.has_trait(Trait::SameOperandsShape) && !compatible_shapes(loaded(operands)) {
            "shape for all operands"
        } else if self.has_trait(Trait::SameShape) && !compatible_shapes(loaded(all)) {
            "shape for all operands and results"
        } else if self.has_trait(Trait::SameElementType) && !same_element() {
            "element type for all operands and results"
        } else if !self.has_trait(Trait::CompatibleTypes) {
            return Ok(());
        } else if !same_element() || !compatible_shapes(loaded(all)) {
            "type for all operands and results"
        } else if !same_encoding() {
            "encoding for all operands and results"
        } else {
            return Ok(());
        };
        Err(format!("requires the same {cause}"))
    }

    pub(super) fn check_function(&self, op: Op<'_, 'c>, parts: FunctionParts) -> Verdict {
        let signature = self.function_type(op).and_then(Type::dyn_cast::<FunctionType>);
        let lists = [
            ("argument", parts.argument_attributes, signature.map(|it| it.inputs().len())),
            ("result", parts.result_attributes, signature.map(|it| it.results().len())),
        ];
        for (role, attribute, count) in lists {
            let Some(list) = attribute.and_then(|index| op.inherent(index)?.dyn_cast::<ArrayAttr>()) else { continue };
            let found = list.items().len();
            if let Some(count) = count.filter(|&count| count != found) {
                return Err(format!(
                    "expects {role} attribute array to have the same number of elements as the number of function {role}s, got {found}, but expected {count}"
                ));
            }
            for item in list.items() {
                let not_dictionary =
                    || format!("expects {role} attribute dictionary to be a DictionaryAttr, but got `{item}`");
                let entries = item.dyn_cast::<DictionaryAttr>().ok_or_else(not_dictionary)?.entries();
                if entries.iter().any(|entry| entry.name.prefix().is_none()) {
                    return Err(format!("{role}s may only have dialect attributes"));
                }
            }
        }
        let entry = op.regions().next().and_then(|body| body.entry_block());
        let (Some(signature), Some(entry)) = (signature, entry) else { return Ok(()) };
        let inputs = signature.inputs();
        if entry.arguments().len() != inputs.len() {
            return Err(format!("entry block must have {} arguments to match function signature", inputs.len()));
        }
        let mut pairs = entry.arguments().types().zip(inputs).enumerate();
        match pairs.find(|(_, (found, wanted))| found != *wanted) {
            None => Ok(()),
            Some((index, (found, wanted))) => Err(format!(
                "type of entry block argument #{index}('{found}') must match the type of the corresponding argument in function signature('{wanted}')"
            )),
        }
    }
}

/// The types whose shape and element type are known.
fn loaded<'a, 'c>(types: &'a [Type<'c>]) -> impl Iterator<Item = Type<'c>> + Clone + 'a {
    types.iter().copied().filter(|ty| !ty.isa::<OpaqueType>())
}

fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

/// Whether all are scalars, or all could have one shape at run time.
fn compatible_shapes<'c>(types: impl Iterator<Item = Type<'c>> + Clone) -> bool {
    let scalable = |ty: Type<'c>| ty.dyn_cast::<VectorType>().is_some_and(VectorType::is_scalable);
    let shapes = types.clone().filter_map(|ty| ty.dyn_cast::<ShapedType>()?.shape());
    let rank = shapes.clone().next().map_or(0, <[i64]>::len);
    all_equal(types.map(|ty| (ty.isa::<ShapedType>(), scalable(ty))))
        && shapes.clone().all(|shape| shape.len() == rank)
        && (0..rank).all(|axis| all_equal(shapes.clone().map(|shape| shape[axis]).filter(|&size| size != DYNAMIC)))
}

fn check_elementwise<'c>(all: &[Type<'c>], operands: &[Type<'c>], results: &[Type<'c>]) -> Verdict {
    let maps = |ty: &Type<'c>| ty.isa::<(VectorType, TensorType)>();
    let mapped = all.iter().copied().filter(maps);
    Err(match (operands.iter().any(maps), results.iter().any(maps)) {
        (false, false) => return Ok(()),
        (false, true) => "if a result is non-scalar, then at least one operand must be non-scalar",
        (true, false) => "if an operand is non-scalar, then there must be at least one non-scalar result",
        _ if !results.iter().all(maps) => "if an operand is non-scalar, then all results must be non-scalar",
        _ if all_equal(mapped.clone().map(Type::type_id)) && compatible_shapes(mapped) => return Ok(()),
        _ => "all non-scalar operands/results must have the same shape and base type",
    }
    .to_owned())
}
