//! Inherent attributes as the Rust values that typed ops take and give.

use ferrule_ir::dialect::{AttributeClass, ParameterDefinition};
use ferrule_ir::{
    AffineMap, ArrayAttr, Attribute, BoolAttr, DenseArrayAttr, DictionaryAttr, Error, ErrorKind, FloatAttr,
    IntegerAttr, Result, StringAttr, SymbolRefAttr, Type, TypeAttr, UnitAttr,
};

pub trait FromInherent<'c>: Sized {
    fn from_inherent(value: Attribute<'c>) -> Option<Self>;
}

pub trait IntoInherent<'c> {
    fn into_inherent(self, declared: &ParameterDefinition<'c>) -> Result<Attribute<'c>>;
}

/// Each row: the type that is read, the one that is given, and the two conversions.
macro_rules! conversions {
    ($($read:ty, $given:ty: |$value:ident| $from:expr, |$this:ident, $declared:pat_param| $into:expr;)*) => {$(
        impl<'c> FromInherent<'c> for $read {
            fn from_inherent($value: Attribute<'c>) -> Option<Self> {
                $from
            }
        }

        impl<'c> IntoInherent<'c> for $given {
            fn into_inherent(self, $declared: &ParameterDefinition<'c>) -> Result<Attribute<'c>> {
                let $this = self;
                Ok($into.as_attribute())
            }
        }
    )*};
    ($($view:ident)*) => {
        conversions!($($view<'c>, $view<'c>: |value| value.dyn_cast(), |view, _| view;)*);
    };
}

conversions!(Attribute AffineMap ArrayAttr DenseArrayAttr DictionaryAttr FloatAttr IntegerAttr SymbolRefAttr);

conversions! {
    bool, bool: |value| value.dyn_cast().map(BoolAttr::value), |truth, it| BoolAttr::new(it.key().context(), truth);
    Type<'c>, Type<'c>: |value| value.dyn_cast().map(TypeAttr::value), |ty, _| TypeAttr::new(ty)?;
    &'c str, &str: |value| value.dyn_cast::<StringAttr>()?.to_str().ok(), |text, it| StringAttr::new(it.key().context(), text);
    &'c [i32], &[i32]: |value| value.dyn_cast::<DenseArrayAttr>()?.as_i32(), |all, it| DenseArrayAttr::i32(it.key().context(), all);
    &'c [i64], &[i64]: |value| value.dyn_cast::<DenseArrayAttr>()?.as_i64(), |all, it| DenseArrayAttr::i64(it.key().context(), all);
    i64, i64: |value| value.dyn_cast::<IntegerAttr>()?.to_i64(), |number, it| match it.class() {
        AttributeClass::Integer(Some(ty)) => IntegerAttr::new(ty, number)?,
        _ => return Err(redefined(it.name())),
    };
}

/// A kind's parameter that is left out.
impl<'c, T: IntoInherent<'c>> IntoInherent<'c> for Option<T> {
    fn into_inherent(self, declared: &ParameterDefinition<'c>) -> Result<Attribute<'c>> {
        self.map_or_else(|| Ok(UnitAttr::new(declared.key().context()).into()), |value| value.into_inherent(declared))
    }
}

/// The bits of an enum, stored as an integer or as the one parameter of a dialect's attribute.
pub fn enum_bits(value: Attribute<'_>) -> Option<u64> {
    let integer = value.parameters().first().unwrap_or(&value).dyn_cast::<IntegerAttr>()?;
    let unused = 64u32.checked_sub(integer.ty().width())?;
    Some((integer.to_i64()? as u64).checked_shl(unused)? >> unused)
}

/// The reverse of [`enum_bits`].
pub fn enum_attribute<'c>(bits: u64, declared: &ParameterDefinition<'c>) -> Result<Attribute<'c>> {
    match declared.class() {
        AttributeClass::Enum(definition) => definition.attribute(bits),
        AttributeClass::Kind(kind) => match kind.parameters() {
            [only] => kind.new_attribute(&[enum_attribute(bits, only)?]),
            _ => Err(redefined(declared.name())),
        },
        _ => Err(redefined(declared.name())),
    }
}

pub(super) fn redefined(name: impl std::fmt::Display) -> Error {
    let message = format!("'{name}' is not as in the description that its typed view was generated from");
    Error::new(ErrorKind::Dialect, message)
}
