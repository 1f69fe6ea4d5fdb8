//! The predicates that the constraint language knows by name.

use super::{Constraint, Sort};
use crate::*;

pub(in crate::dialect) struct Primitive {
    pub name: &'static str,
    pub takes: Takes,
    /// Its arguments follow this in a summary.
    pub summary: &'static str,
    /// Whether a type or attribute of a dialect that is not loaded might satisfy it.
    pub open: bool,
    pub test: Test,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::dialect) enum Takes {
    Nothing,
    Number,
    Numbers,
    /// One constraint, which may be left out.
    Constraint(Sort),
}

pub(in crate::dialect) enum Test {
    Type(for<'c> fn(Type<'c>, &Arguments<'_, 'c>) -> bool),
    Attribute(for<'c> fn(Attribute<'c>, &Arguments<'_, 'c>) -> bool),
}

pub(in crate::dialect) struct Arguments<'a, 'c> {
    pub numbers: &'a [i64],
    pub inner: &'a Constraint<'c>,
    /// The answer for what depends on an unloaded dialect.
    pub unknown: bool,
}

impl<'c> Arguments<'_, 'c> {
    fn accepts(&self, part: impl Into<Element<'c>>) -> bool {
        self.inner.test(part.into(), self.unknown)
    }

    fn element_of(&self, ty: Type<'c>, kind: TypeId) -> bool {
        ty.is_kind(kind) && self.accepts(ty.element_or_self())
    }

    fn typed(&self, attribute: Attribute<'c>, kind: TypeId) -> bool {
        attribute.is_kind(kind) && attribute.value_type().is_some_and(|ty| self.accepts(ty))
    }
}

fn signedness(ty: Type<'_>) -> Option<Signedness> {
    ty.dyn_cast::<IntegerType>().map(|integer| integer.signedness())
}

fn width(ty: Type<'_>) -> Option<i64> {
    let integer = ty.dyn_cast::<IntegerLikeType>().filter(|_| !ty.isa::<IndexType>());
    let width = integer.map(|it| it.width()).or_else(|| Some(ty.dyn_cast::<FloatType>()?.width()));
    width.map(i64::from)
}

fn rank(ty: Type<'_>) -> Option<i64> {
    Some(ty.dyn_cast::<ShapedType>()?.shape()?.len() as i64)
}

fn count(ty: Type<'_>) -> Option<i64> {
    let shape = ty.dyn_cast::<ShapedType>()?.shape()?;
    shape.iter().try_fold(1i64, |count, &size| (size != DYNAMIC).then(|| count.saturating_mul(size)))
}

fn length(attribute: Attribute<'_>) -> Option<i64> {
    Some(match *attribute.data() {
        AttributeData::Array(items) => items.len(),
        AttributeData::String { bytes, .. } => bytes.len(),
        _ => attribute.dyn_cast::<DenseArrayAttr>()?.len(),
    } as i64)
}

/// Whether an integer, or each of a dense array, satisfies `test`. Huge values saturate.
fn each_integer(attribute: Attribute<'_>, test: impl Fn(i128) -> bool) -> bool {
    if let Some(integer) = attribute.dyn_cast::<IntegerAttr>() {
        return test(integer.to_i64().map_or_else(
            || {
                let value = integer.to_bigint();
                let beyond = if value.sign() == num_bigint::Sign::Minus { i128::MIN } else { i128::MAX };
                i128::try_from(value).unwrap_or(beyond)
            },
            i128::from,
        ));
    }
    let array = attribute.dyn_cast::<DenseArrayAttr>().filter(|it| it.element_type().isa::<IntegerLikeType>());
    array.is_some_and(|array| array.bits().all(|bits| bits.to_i64().is_some_and(|value| test(value.into()))))
}

macro_rules! primitives {
    ($sort:ident: $($name:literal $takes:expr, $summary:literal $($open:ident)? => $test:expr;)*) => {
        &[$(Primitive {
            name: $name,
            takes: $takes,
            summary: $summary,
            open: !stringify!($($open)?).is_empty(),
            test: Test::$sort($test),
        }),*]
    };
}

use Takes::{Nothing, Number, Numbers};
const TYPE: Takes = Takes::Constraint(Sort::Type);
const ATTRIBUTE: Takes = Takes::Constraint(Sort::Attribute);

pub(super) const ON_TYPES: &[Primitive] = primitives! { Type:
    "integer" Nothing, "integer" => |ty, _| ty.isa::<IntegerType>();
    "signless" Nothing, "signless integer" => |ty, _| signedness(ty) == Some(Signedness::Signless);
    "signed" Nothing, "signed integer" => |ty, _| signedness(ty) == Some(Signedness::Signed);
    "unsigned" Nothing, "unsigned integer" => |ty, _| signedness(ty) == Some(Signedness::Unsigned);
    "float" Nothing, "floating-point" open => |ty, _| ty.isa::<FloatType>();
    "integer_like" Nothing, "integer-like" open => |ty, _| ty.isa::<IntegerLikeType>();
    "width" Numbers, "of width" open => |ty, it| width(ty).is_some_and(|width| it.numbers.contains(&width));
    "min_width" Number, "of width at least" open => |ty, it| width(ty) >= Some(it.numbers[0]);
    "complex" TYPE, "complex" => |ty, it| ty.dyn_cast::<ComplexType>().is_some_and(|ty| it.accepts(ty.element_type()));
    "tuple" TYPE, "tuple" => |ty, it| ty.dyn_cast::<TupleType>().is_some_and(|ty| ty.types().iter().all(|&ty| it.accepts(ty)));
    "function" Nothing, "function type" => |ty, _| ty.isa::<FunctionType>();
    "vector" TYPE, "vector" => |ty, it| it.element_of(ty, TypeId::VECTOR_TYPE);
    "tensor" TYPE, "tensor" => |ty, it| it.element_of(ty, TypeId::TENSOR_TYPE);
    "memref" TYPE, "memref" => |ty, it| it.element_of(ty, TypeId::BASE_MEMREF_TYPE);
    "shaped" TYPE, "shaped" open => |ty, it| it.element_of(ty, TypeId::SHAPED_LIKE);
    "like" TYPE, "scalar, vector or tensor" => |ty, it| {
        it.accepts(if ty.isa::<(VectorType, TensorType)>() { ty.element_or_self() } else { ty })
    };
    "ranked" Nothing, "ranked" open => |ty, _| rank(ty).is_some();
    "unranked" Nothing, "unranked" open => |ty, _| ty.isa::<ShapedType>() && rank(ty).is_none();
    "rank" Numbers, "of rank" open => |ty, it| rank(ty).is_some_and(|rank| it.numbers.contains(&rank));
    "min_rank" Number, "of rank at least" open => |ty, it| rank(ty) >= Some(it.numbers[0]);
    "element_count" Numbers, "with a number of elements of" open => |ty, it| count(ty).is_some_and(|count| it.numbers.contains(&count));
    "min_element_count" Number, "with a number of elements of at least" open => |ty, it| count(ty) >= Some(it.numbers[0]);
    "static" Nothing, "statically shaped" open => |ty, _| ty.dyn_cast().is_some_and(ShapedType::has_static_shape);
    "scalable" Nothing, "scalable" => |ty, _| ty.dyn_cast().is_some_and(VectorType::is_scalable);
    "strided" Nothing, "strided" => |ty, it| ty.dyn_cast::<MemRefType>().is_some_and(|ty| is_strided(ty, it.unknown));
    "identity_layout" Nothing, "with the identity layout" => |ty, _| {
        ty.dyn_cast::<MemRefType>().is_some_and(|memref| memref.layout().is_none())
    };
};

pub(super) const ON_ATTRIBUTES: &[Primitive] = primitives! { Attribute:
    "unit" Nothing, "unit attribute" => |value, _| value.isa::<UnitAttr>();
    "bool" Nothing, "bool attribute" => |value, _| value.isa::<BoolAttr>();
    "string" Nothing, "string attribute" => |value, _| value.isa::<StringAttr>();
    "symbol_name" Nothing, "string attribute" => |value, _| value.isa::<StringAttr>();
    "dictionary" Nothing, "dictionary of named attribute values" => |value, _| value.isa::<DictionaryAttr>();
    "affine_map" Nothing, "affine map attribute" => |value, _| value.isa::<AffineMap>();
    "integer_set" Nothing, "integer set attribute" => |value, _| value.isa::<IntegerSet>();
    "location" Nothing, "location attribute" open => |value, _| value.isa::<Location>();
    "int" TYPE, "integer attribute" => |value, it| it.typed(value, TypeId::INTEGER_ATTR);
    "real" TYPE, "float attribute" => |value, it| it.typed(value, TypeId::FLOAT_ATTR);
    "type" TYPE, "type attribute" => |value, it| value.dyn_cast::<TypeAttr>().is_some_and(|ty| it.accepts(ty.value()));
    "typed" TYPE, "typed attribute" open => |value, it| crate::dialect::type_of(value).is_some_and(|ty| it.accepts(ty));
    "array" ATTRIBUTE, "array attribute" => |value, it| {
        value.dyn_cast::<ArrayAttr>().is_some_and(|array| array.items().iter().all(|&item| it.accepts(item)))
    };
    "dense_array" TYPE, "dense array attribute" => |value, it| {
        value.dyn_cast::<DenseArrayAttr>().is_some_and(|array| it.accepts(array.element_type()))
    };
    "elements" TYPE, "elements attribute" open => |value, it| it.typed(value, TypeId::ELEMENTS);
    "dense_elements" TYPE, "dense elements attribute" => |value, it| it.typed(value, TypeId::DENSE_ELEMENTS_ATTR);
    "symbol_ref" Nothing, "symbol reference attribute" => |value, _| value.isa::<SymbolRefAttr>();
    "flat_symbol_ref" Nothing, "flat symbol reference attribute" => |value, _| value.dyn_cast().is_some_and(SymbolRefAttr::is_flat);
    "min" Number, "whose minimum value is" => |value, it| each_integer(value, |number| number >= it.numbers[0].into());
    "max" Number, "whose maximum value is" => |value, it| each_integer(value, |number| number <= it.numbers[0].into());
    "power_of_two" Nothing, "whose value is a power of two" => |value, _| each_integer(value, |number| number > 0 && number.count_ones() == 1);
    "length" Numbers, "of length" => |value, it| length(value).is_some_and(|length| it.numbers.contains(&length));
    "min_length" Number, "of length at least" => |value, it| length(value) >= Some(it.numbers[0]);
};

fn is_strided(memref: MemRefType<'_>, unknown: bool) -> bool {
    match memref.layout() {
        Some(layout) if layout.isa::<OpaqueAttr>() => unknown,
        Some(layout) if !layout.isa::<StridedLayoutAttr>() => memref.strides_and_offset().is_ok(),
        _ => true,
    }
}
