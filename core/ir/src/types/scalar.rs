//! Integer, index, float, complex and none types.

use super::Nature;
use crate::cast::field;
use crate::number::FloatFormat;
use crate::{Context, Result, Type, TypeData, TypeId};

/// How the bits of an integer type are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`: each op decides.
    Signless,
    /// `si32`.
    Signed,
    /// `ui32`.
    Unsigned,
}

crate::view! {
    /// A type that an [`IntegerAttr`](crate::IntegerAttr) can have: an integer, `index`, or a
    /// dialect's integer-like type.
    pub struct IntegerLikeType(Type): Type if |ty| matches!(ty.nature(), Nature::Integer { .. });

    /// `i32`, `si8` or `ui1`, of any width.
    pub struct IntegerType(IntegerLikeType): Type if |ty| ty.type_id() == TypeId::INTEGER_TYPE;

    /// `index`. Its constants have 64 bits.
    pub struct IndexType(IntegerLikeType): Type if |ty| ty.type_id() == TypeId::INDEX_TYPE;

    /// A type that states a float format: a builtin float, or a dialect's float-like type.
    pub struct FloatType(Type): Type if |ty| matches!(ty.nature(), Nature::Float(_));

    /// `complex<f32>`.
    pub struct ComplexType(Type): Type if |ty| ty.type_id() == TypeId::COMPLEX_TYPE;

    /// `none`.
    pub struct NoneType(Type): Type if |ty| ty.type_id() == TypeId::NONE_TYPE;
}

impl IntegerLikeType<'_> {
    #[inline]
    fn layout(self) -> (u32, Signedness) {
        match *self.nature() {
            Nature::Integer { width, signedness } => (width, signedness),
            _ => unreachable!("a view holds a value of its own kind"),
        }
    }

    /// The number of bits.
    #[inline]
    pub fn width(self) -> u32 {
        self.layout().0
    }

    /// How the bits are read.
    #[inline]
    pub fn signedness(self) -> Signedness {
        self.layout().1
    }
}

impl<'c> IntegerType<'c> {
    /// The integer type of `width` bits, up to [`MAX_INTEGER_WIDTH`](crate::limits::MAX_INTEGER_WIDTH).
    #[inline]
    pub fn new(context: &'c Context, width: u32, signedness: Signedness) -> Result<Self> {
        let data = TypeData::Integer { width, signedness };
        let ty = match context.state().common_types.signless.get(width as usize) {
            Some(common) if signedness == Signedness::Signless => {
                *common.get_or_init(|| Type::intern_valid(context, data))
            }
            _ => Type::intern(context, data)?,
        };
        Ok(Self(IntegerLikeType(ty)))
    }

    /// The signless integer type of `width` bits.
    #[inline]
    pub fn signless(context: &'c Context, width: u32) -> Result<Self> {
        Self::new(context, width, Signedness::Signless)
    }

    /// `i1`.
    #[inline]
    pub fn i1(context: &'c Context) -> Self {
        Self::common(context, 1)
    }

    /// `i32`.
    #[inline]
    pub fn i32(context: &'c Context) -> Self {
        Self::common(context, 32)
    }

    /// `i64`.
    #[inline]
    pub fn i64(context: &'c Context) -> Self {
        Self::common(context, 64)
    }

    #[inline]
    fn common(context: &'c Context, width: u8) -> Self {
        Self::signless(context, width.into()).expect("the width is within the limit")
    }

    /// Whether it is neither signed nor unsigned.
    #[inline]
    pub fn is_signless(self) -> bool {
        self.signedness() == Signedness::Signless
    }
}

impl Type<'_> {
    /// Whether it is the signless integer type of `width` bits.
    #[inline]
    pub fn is_signless_integer(self, width: u32) -> bool {
        *self.data() == TypeData::Integer { width, signedness: Signedness::Signless }
    }
}

impl<'c> IndexType<'c> {
    /// `index`.
    #[inline]
    pub fn new(context: &'c Context) -> Self {
        let common = &context.state().common_types.index;
        Self(IntegerLikeType(*common.get_or_init(|| Type::intern_valid(context, TypeData::Index))))
    }
}

macro_rules! float_kinds {
    ($($kind:ident $keyword:literal $format:ident $type_id:ident;)*) => {
        /// The builtin float types.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum FloatKind {
            $(#[doc = concat!("`", $keyword, "`.")] $kind,)*
        }

        impl FloatKind {
            /// Every builtin float type.
            pub const ALL: &'static [Self] = &[$(Self::$kind),*];

            /// The kind that `keyword` names, such as `bf16`.
            pub fn from_keyword(keyword: &str) -> Option<Self> {
                match keyword {
                    $($keyword => Some(Self::$kind),)*
                    _ => None,
                }
            }

            /// Its name in text.
            pub fn keyword(self) -> &'static str {
                match self { $(Self::$kind => $keyword,)* }
            }

            /// Its format.
            pub fn format(self) -> &'static FloatFormat {
                match self { $(Self::$kind => &FloatFormat::$format,)* }
            }

            /// Its `TypeId`.
            #[inline]
            pub fn type_id(self) -> TypeId {
                match self { $(Self::$kind => TypeId::$type_id,)* }
            }
        }
    };
}

float_kinds! {
    F4E2M1FN "f4E2M1FN" F4E2M1FN F4E2M1FN_TYPE;
    F6E2M3FN "f6E2M3FN" F6E2M3FN F6E2M3FN_TYPE;
    F6E3M2FN "f6E3M2FN" F6E3M2FN F6E3M2FN_TYPE;
    F8E3M4 "f8E3M4" F8E3M4 F8E3M4_TYPE;
    F8E4M3 "f8E4M3" F8E4M3 F8E4M3_TYPE;
    F8E4M3FN "f8E4M3FN" F8E4M3FN F8E4M3FN_TYPE;
    F8E4M3FNUZ "f8E4M3FNUZ" F8E4M3FNUZ F8E4M3FNUZ_TYPE;
    F8E4M3B11FNUZ "f8E4M3B11FNUZ" F8E4M3B11FNUZ F8E4M3B11FNUZ_TYPE;
    F8E5M2 "f8E5M2" F8E5M2 F8E5M2_TYPE;
    F8E5M2FNUZ "f8E5M2FNUZ" F8E5M2FNUZ F8E5M2FNUZ_TYPE;
    F8E5M3FNU "f8E5M3FNU" F8E5M3FNU F8E5M3FNU_TYPE;
    F8E8M0FNU "f8E8M0FNU" F8E8M0FNU F8E8M0FNU_TYPE;
    BF16 "bf16" BF16 BF16_TYPE;
    F16 "f16" F16 F16_TYPE;
    TF32 "tf32" TF32 TF32_TYPE;
    F32 "f32" F32 F32_TYPE;
    F64 "f64" F64 F64_TYPE;
    F80 "f80" F80 F80_TYPE;
    F128 "f128" F128 F128_TYPE;
}

impl<'c> FloatType<'c> {
    /// A builtin float type.
    #[inline]
    pub fn new(context: &'c Context, kind: FloatKind) -> Self {
        let common = &context.state().common_types.floats[kind as usize];
        Self(*common.get_or_init(|| Type::intern_valid(context, TypeData::Float(kind))))
    }

    /// How its values are encoded.
    #[inline]
    pub fn format(self) -> FloatFormat {
        match *self.nature() {
            Nature::Float(format) => *format,
            _ => unreachable!("a view holds a value of its own kind"),
        }
    }

    /// The number of bits.
    #[inline]
    pub fn width(self) -> u32 {
        self.format().width()
    }

    /// Which builtin float it is. A dialect's type is none of them.
    pub fn builtin_kind(self) -> Option<FloatKind> {
        match *self.data() {
            TypeData::Float(kind) => Some(kind),
            _ => None,
        }
    }
}

impl<'c> ComplexType<'c> {
    /// The complex type with two parts of `element`, an integer or a float.
    pub fn new(element: Type<'c>) -> Result<Self> {
        Type::intern(element.context(), TypeData::Complex(element)).map(Self)
    }

    /// The type of each part.
    pub fn element_type(self) -> Type<'c> {
        field!(self, TypeData::Complex(element) => element)
    }
}

impl<'c> NoneType<'c> {
    /// `none`.
    pub fn new(context: &'c Context) -> Self {
        Self(Type::intern_valid(context, TypeData::None))
    }
}
