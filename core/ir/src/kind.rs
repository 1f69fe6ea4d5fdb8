//! `TypeId`: the process-wide name of a kind of type or attribute, or of an interface.

use std::collections::HashMap;
use std::fmt;
use std::num::NonZeroU32;

use once_cell::sync::Lazy;
use parking_lot::Mutex;

/// Names a kind of type or attribute, or an interface. It is the same in every context.
///
/// Builtin kinds have fixed numbers, which are part of the C ABI. The others are numbered as the
/// process meets them, so they must not be stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub struct TypeId(NonZeroU32);

pub(crate) struct KindInfo {
    pub id: TypeId,
    name: String,
    parent: Option<TypeId>,
    /// Its own and those that it inherits.
    interfaces: Vec<TypeId>,
    pub builtin_ancestors: u128,
}

/// Numbers below this are reserved for builtin kinds, so that a `u128` can hold a set of them.
const FIRST_DYNAMIC: u32 = 128;

macro_rules! builtin_kinds {
    ($($number:literal $constant:ident $name:literal $(: $parent:ident)? $(+ $interface:ident)*;)*) => {
        impl TypeId {
            $(
                #[doc = concat!("The kind `", $name, "`.")]
                pub const $constant: Self = Self(NonZeroU32::new($number).unwrap());
            )*
        }

        const BUILTIN_COUNT: u32 = [$($number),*].len() as u32;

        static BUILTINS: Lazy<Vec<KindInfo>> = Lazy::new(|| {
            let mut all: Vec<KindInfo> = Vec::new();
            $(
                let parent = None $(.or(Some(&all[TypeId::$parent.index() - 1])))?;
                let interfaces = &[$(TypeId::$interface),*];
                all.push(KindInfo::new(TypeId::$constant, $name, parent, interfaces));
            )*
            all
        });
    };
}

// Append only, without gaps.
builtin_kinds! {
    1 TYPE "type";
    2 ATTRIBUTE "attribute";
    3 IDENTIFIER "identifier";
    4 AFFINE_EXPR "affine_expr";
    5 FLOAT_LIKE "float_like";
    6 INTEGER_LIKE "integer_like";
    7 SHAPED_LIKE "shaped_like";
    8 VECTOR_ELEMENT "vector_element";
    9 MEMREF_ELEMENT "memref_element";
    10 MEMREF_LAYOUT "memref_layout";
    11 ELEMENTS "elements";
    12 INTEGER_TYPE "builtin.integer": TYPE + INTEGER_LIKE;
    13 INDEX_TYPE "builtin.index": TYPE + INTEGER_LIKE;
    14 F4E2M1FN_TYPE "builtin.f4E2M1FN": TYPE + FLOAT_LIKE;
    15 F6E2M3FN_TYPE "builtin.f6E2M3FN": TYPE + FLOAT_LIKE;
    16 F6E3M2FN_TYPE "builtin.f6E3M2FN": TYPE + FLOAT_LIKE;
    17 F8E3M4_TYPE "builtin.f8E3M4": TYPE + FLOAT_LIKE;
    18 F8E4M3_TYPE "builtin.f8E4M3": TYPE + FLOAT_LIKE;
    19 F8E4M3FN_TYPE "builtin.f8E4M3FN": TYPE + FLOAT_LIKE;
    20 F8E4M3FNUZ_TYPE "builtin.f8E4M3FNUZ": TYPE + FLOAT_LIKE;
    21 F8E4M3B11FNUZ_TYPE "builtin.f8E4M3B11FNUZ": TYPE + FLOAT_LIKE;
    22 F8E5M2_TYPE "builtin.f8E5M2": TYPE + FLOAT_LIKE;
    23 F8E5M2FNUZ_TYPE "builtin.f8E5M2FNUZ": TYPE + FLOAT_LIKE;
    24 F8E5M3FNU_TYPE "builtin.f8E5M3FNU": TYPE + FLOAT_LIKE;
    25 F8E8M0FNU_TYPE "builtin.f8E8M0FNU": TYPE + FLOAT_LIKE;
    26 BF16_TYPE "builtin.bf16": TYPE + FLOAT_LIKE;
    27 F16_TYPE "builtin.f16": TYPE + FLOAT_LIKE;
    28 TF32_TYPE "builtin.tf32": TYPE + FLOAT_LIKE;
    29 F32_TYPE "builtin.f32": TYPE + FLOAT_LIKE;
    30 F64_TYPE "builtin.f64": TYPE + FLOAT_LIKE;
    31 F80_TYPE "builtin.f80": TYPE + FLOAT_LIKE;
    32 F128_TYPE "builtin.f128": TYPE + FLOAT_LIKE;
    33 COMPLEX_TYPE "builtin.complex": TYPE + MEMREF_ELEMENT;
    34 FUNCTION_TYPE "builtin.function": TYPE;
    35 TUPLE_TYPE "builtin.tuple": TYPE;
    36 NONE_TYPE "builtin.none": TYPE;
    37 VECTOR_TYPE "builtin.vector": TYPE + SHAPED_LIKE + MEMREF_ELEMENT;
    38 TENSOR_TYPE "builtin.any_tensor": TYPE + SHAPED_LIKE;
    39 RANKED_TENSOR_TYPE "builtin.tensor": TENSOR_TYPE;
    40 UNRANKED_TENSOR_TYPE "builtin.unranked_tensor": TENSOR_TYPE;
    41 BASE_MEMREF_TYPE "builtin.any_memref": TYPE + SHAPED_LIKE + MEMREF_ELEMENT;
    42 MEMREF_TYPE "builtin.memref": BASE_MEMREF_TYPE;
    43 UNRANKED_MEMREF_TYPE "builtin.unranked_memref": BASE_MEMREF_TYPE;
    44 OPAQUE_TYPE "builtin.opaque": TYPE;
    45 UNIT_ATTR "builtin.unit": ATTRIBUTE;
    46 INTEGER_ATTR "builtin.integer": ATTRIBUTE;
    47 FLOAT_ATTR "builtin.float": ATTRIBUTE;
    48 STRING_ATTR "builtin.string": ATTRIBUTE;
    49 TYPE_ATTR "builtin.type": ATTRIBUTE;
    50 ARRAY_ATTR "builtin.array": ATTRIBUTE;
    51 DICTIONARY_ATTR "builtin.dictionary": ATTRIBUTE;
    52 SYMBOL_REF_ATTR "builtin.symbol_ref": ATTRIBUTE;
    53 DENSE_ARRAY_ATTR "builtin.dense_array": ATTRIBUTE;
    54 DENSE_ELEMENTS_ATTR "builtin.dense_int_or_fp_elements": ATTRIBUTE + ELEMENTS;
    55 DENSE_STRING_ELEMENTS_ATTR "builtin.dense_string_elements": ATTRIBUTE + ELEMENTS;
    56 SPARSE_ELEMENTS_ATTR "builtin.sparse_elements": ATTRIBUTE + ELEMENTS;
    57 DENSE_RESOURCE_ATTR "builtin.dense_resource_elements": ATTRIBUTE + ELEMENTS;
    58 STRIDED_LAYOUT_ATTR "builtin.strided_layout": ATTRIBUTE + MEMREF_LAYOUT;
    59 DISTINCT_ATTR "builtin.distinct": ATTRIBUTE;
    60 AFFINE_MAP_ATTR "builtin.affine_map": ATTRIBUTE + MEMREF_LAYOUT;
    61 INTEGER_SET_ATTR "builtin.integer_set": ATTRIBUTE;
    62 OPAQUE_ATTR "builtin.opaque": ATTRIBUTE;
    63 LOCATION "builtin.location": ATTRIBUTE;
    64 UNKNOWN_LOCATION "builtin.unknown_loc": LOCATION;
    65 FILE_LOCATION "builtin.file_line_range": LOCATION;
    66 NAME_LOCATION "builtin.name_loc": LOCATION;
    67 CALL_SITE_LOCATION "builtin.call_site_loc": LOCATION;
    68 FUSED_LOCATION "builtin.fused_loc": LOCATION;
}

static DYNAMIC: boxcar::Vec<KindInfo> = boxcar::Vec::new();
type Identity = (String, Option<TypeId>, Vec<TypeId>, String);
static BY_IDENTITY: Lazy<Mutex<HashMap<Identity, TypeId>>> = Lazy::new(Mutex::default);

impl KindInfo {
    fn new(id: TypeId, name: &str, parent: Option<&KindInfo>, own: &[TypeId]) -> Self {
        let inherited = parent.map_or(&[][..], |parent| &parent.interfaces);
        let mut interfaces = own.to_vec();
        interfaces.extend(inherited.iter().filter(|interface| !own.contains(interface)));
        let own_bits = own.iter().chain([&id]).filter_map(|kind| kind.builtin_bit());
        let inherited_bits = parent.map_or(0, |parent| parent.builtin_ancestors);
        Self {
            id,
            name: name.to_owned(),
            parent: parent.map(|parent| parent.id),
            interfaces,
            builtin_ancestors: own_bits.fold(inherited_bits, |all, bit| all | bit),
        }
    }

    pub fn builtins() -> &'static [KindInfo] {
        &BUILTINS
    }
}

impl TypeId {
    /// The kind with this name, ancestry and `definition`, made on first sight.
    pub(crate) fn intern(name: &str, parent: Option<TypeId>, interfaces: &[TypeId], definition: &str) -> Self {
        let identity = (name.to_owned(), parent, interfaces.to_vec(), definition.to_owned());
        *BY_IDENTITY.lock().entry(identity).or_insert_with(|| {
            let number = NonZeroU32::MIN.saturating_add(FIRST_DYNAMIC - 1 + DYNAMIC.count() as u32);
            DYNAMIC.push(KindInfo::new(Self(number), name, parent.map(Self::info), interfaces));
            Self(number)
        })
    }

    /// The interface with this name: a builtin one such as `float_like`, or a dialect's own.
    pub fn interface(name: &str) -> Self {
        let builtin = &BUILTINS[Self::FLOAT_LIKE.index() - 1..Self::ELEMENTS.index()];
        let found = builtin.iter().find(|info| info.name == name);
        found.map_or_else(|| Self::intern(name, None, &[], ""), |info| info.id)
    }

    /// The `TypeId` with this number, if there is one.
    #[inline]
    #[doc(hidden)]
    pub fn from_raw(number: u32) -> Option<Self> {
        if number <= BUILTIN_COUNT { NonZeroU32::new(number).map(Self) } else { Self::from_dynamic(number) }
    }

    fn from_dynamic(number: u32) -> Option<Self> {
        Some(DYNAMIC.get(number.checked_sub(FIRST_DYNAMIC)? as usize)?.id)
    }

    /// Its number. Numbers are small and dense, and never zero.
    #[inline]
    #[doc(hidden)]
    pub const fn to_raw(self) -> u32 {
        self.0.get()
    }

    /// Its name, such as `builtin.integer` or `ex.real`.
    pub fn name(self) -> &'static str {
        &self.info().name
    }

    /// The kind above it. Types end in [`TypeId::TYPE`] and attributes in [`TypeId::ATTRIBUTE`].
    pub fn parent(self) -> Option<Self> {
        self.info().parent
    }

    /// The interfaces that it implements, inherited ones too.
    pub fn interfaces(self) -> &'static [Self] {
        &self.info().interfaces
    }

    /// Whether it is `other`, lies under it or implements it.
    pub fn is_a(self, other: Self) -> bool {
        match other.builtin_bit() {
            Some(bit) => self.info().builtin_ancestors & bit != 0,
            None => self.lineage().any(|kind| kind == other) || self.interfaces().contains(&other),
        }
    }

    /// This kind, then each kind above it.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |kind| kind.parent())
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize
    }

    /// Whether the kind is the builtin dialect's, and not one that a description declares.
    #[inline]
    pub const fn is_builtin(self) -> bool {
        self.0.get() < FIRST_DYNAMIC
    }

    #[inline]
    #[doc(hidden)]
    pub fn builtin_bit(self) -> Option<u128> {
        1u128.checked_shl(self.0.get())
    }

    pub(crate) fn info(self) -> &'static KindInfo {
        match self.0.get().checked_sub(FIRST_DYNAMIC) {
            Some(index) => &DYNAMIC[index as usize],
            None => &BUILTINS[self.index() - 1],
        }
    }
}

impl fmt::Debug for TypeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TypeId({})", self.name())
    }
}
