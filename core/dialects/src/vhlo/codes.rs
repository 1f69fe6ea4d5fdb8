//! The codes of stored types and attributes, beside those in `vhlo.toml`, and the versions that brought them.

use ferrule_ir::{FloatKind, Signedness, TypeData};

use super::version::{Version, v};

pub(super) mod attribute {
    pub const ARRAY: u64 = 1;
    pub const BOOL: u64 = 2;
    pub const API_VERSION: u64 = 5;
    pub const DICTIONARY: u64 = 6;
    pub const FLOAT: u64 = 8;
    pub const INTEGER: u64 = 9;
    pub const STRING: u64 = 14;
    pub const TENSOR: u64 = 15;
    pub const TYPE: u64 = 17;
    pub const AXIS_REF: u64 = 22;
    pub const MESH_AXES: u64 = 23;
}

pub(super) mod ty {
    pub const COMPLEX: u64 = 1;
    pub const FUNCTION: u64 = 8;
    pub const TENSOR: u64 = 20;
    pub const ENCODED_TENSOR: u64 = 21;
    pub const TUPLE: u64 = 23;
    pub const UNRANKED_TENSOR: u64 = 25;
    pub const WITNESS: u64 = 26;
    pub const BUFFER: u64 = 41;
}

pub(super) const FIRST: Version = Version::MINIMUM;
pub(super) const PER_AXIS_QUANTIZATION: Version = v(0, 18);
pub(super) const LOCATION_RANGES: Version = v(1, 9);
pub(super) const BUFFERS: Version = v(1, 13);
pub(super) const WEAK_ORDER: Version = v(1, 22);

const fn signless(width: u32) -> TypeData<'static> {
    TypeData::Integer { width, signedness: Signedness::Signless }
}

const fn unsigned(width: u32) -> TypeData<'static> {
    TypeData::Integer { width, signedness: Signedness::Unsigned }
}

/// The types that are a code and nothing else.
pub(super) const SCALARS: &[(u64, TypeData<'static>, Version)] = {
    use FloatKind::*;
    use TypeData::Float;
    &[
        (0, signless(1), FIRST),
        (2, Float(BF16), FIRST),
        (3, Float(F16), FIRST),
        (4, Float(F32), FIRST),
        (5, Float(F64), FIRST),
        (6, Float(F8E4M3FN), FIRST),
        (7, Float(F8E5M2), FIRST),
        (9, TypeData::Index, FIRST),
        (10, signless(4), FIRST),
        (11, signless(8), FIRST),
        (12, signless(16), FIRST),
        (13, signless(32), FIRST),
        (14, signless(64), FIRST),
        (15, unsigned(4), FIRST),
        (16, unsigned(8), FIRST),
        (17, unsigned(16), FIRST),
        (18, unsigned(32), FIRST),
        (19, unsigned(64), FIRST),
        (27, Float(F8E4M3FNUZ), v(0, 10)),
        (28, Float(F8E5M2FNUZ), v(0, 10)),
        (29, Float(F8E4M3B11FNUZ), v(0, 11)),
        (31, signless(2), v(1, 2)),
        (32, unsigned(2), v(1, 2)),
        (33, TypeData::None, v(1, 6)),
        (34, Float(TF32), v(1, 6)),
        (35, Float(F8E4M3), v(1, 7)),
        (36, Float(F8E3M4), v(1, 7)),
        (37, Float(F4E2M1FN), v(1, 8)),
        (38, Float(F6E2M3FN), v(1, 8)),
        (39, Float(F6E3M2FN), v(1, 8)),
        (40, Float(F8E8M0FNU), v(1, 8)),
    ]
};

/// The kinds of `stablehlo` that can be stored. The others exist only as the properties of their ops.
pub(super) const KINDS: &[(&str, Version)] = &[
    ("token", FIRST),
    ("bounds", FIRST),
    ("comparison_direction", FIRST),
    ("comparison_type", FIRST),
    ("fft_type", FIRST),
    ("output_operand_alias", FIRST),
    ("precision", FIRST),
    ("rng_algorithm", FIRST),
    ("rng_distribution", FIRST),
    ("transpose", FIRST),
    ("result_accuracy", v(1, 9)),
    ("result_accuracy_mode", v(1, 9)),
    ("future", v(1, 15)),
    ("axis_ref", v(1, 16)),
    ("mesh", v(1, 16)),
    ("mesh_axis", v(1, 16)),
    ("replica_group_mesh_axes", v(1, 16)),
    ("sub_axis_info", v(1, 16)),
];
