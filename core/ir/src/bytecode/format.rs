//! The numbers that the format fixes.

use crate::{FloatKind, Signedness};

pub const MAGIC: &[u8] = b"ML\xEFR";
pub const PADDING: u8 = 0xCB;

/// Starts a last entry of the properties section, which no op refers to and so MLIR ignores. Pairs follow:
/// the index of a dictionary, and how many of its first entries are properties.
pub const PROPERTY_COUNTS: &[u8] = b"\0Ferrule1";

/// The dialects that `mlir-opt-22` or jaxlib 0.12.1 has.
pub const PEER_DIALECTS: &str = "\
    acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf check chlo complex dlti \
    emitc func gpu ifrt index interpreter irdl linalg llvm math memref mhlo ml_program mosaic_gpu mpi mpmd nvgpu \
    nvvm omp pdl pdl_interp ptr quant rocdl scf sdy shape shard smt sparse_tensor spirv stablehlo tensor test \
    test_dyn test_irdl_to_cpp thunky tosa tpu transform tt ttg ttng ub vector vhlo vifrt wasmssa x86vector xegpu \
    xevm xla xla_cpu xla_gpu xtile";

pub const CAST: &str = "builtin.unrealized_conversion_cast";

/// The version that brought each feature.
pub mod since {
    pub const DIALECT_VERSIONS: u32 = 1;
    pub const NESTED_SECTIONS: u32 = 2;
    pub const USE_LIST_ORDERS: u32 = 3;
    pub const OPTIONAL_ARGUMENT_LOCATIONS: u32 = 4;
    pub const OP_NAME_COUNT: u32 = 4;
    pub const PROPERTIES: u32 = 5;
    pub const NATIVE_SEGMENTS: u32 = 6;
}

pub mod section {
    pub const STRINGS: u8 = 0;
    pub const DIALECTS: u8 = 1;
    pub const ELEMENTS: u8 = 2;
    pub const ELEMENT_OFFSETS: u8 = 3;
    pub const IR: u8 = 4;
    pub const RESOURCES: u8 = 5;
    pub const RESOURCE_OFFSETS: u8 = 6;
    pub const DIALECT_VERSION: u8 = 7;
    pub const PROPERTIES: u8 = 8;
    /// Set in a section's first byte if an alignment follows its length.
    pub const ALIGNED: u8 = 0x80;

    pub const NAMES: [&str; 9] = [
        "string",
        "dialect",
        "attribute and type",
        "attribute and type offset",
        "IR",
        "resource",
        "resource offset",
        "dialect version",
        "properties",
    ];
}

/// The bits that say which parts an op has.
pub mod has {
    pub const ATTRIBUTES: u8 = 1;
    pub const RESULTS: u8 = 1 << 1;
    pub const OPERANDS: u8 = 1 << 2;
    pub const SUCCESSORS: u8 = 1 << 3;
    pub const REGIONS: u8 = 1 << 4;
    pub const USE_LIST_ORDERS: u8 = 1 << 5;
    pub const PROPERTIES: u8 = 1 << 6;
}

pub mod resource {
    pub const BLOB: u8 = 0;
    pub const BOOL: u8 = 1;
    pub const STRING: u8 = 2;
}

/// The codes of builtin attributes. The others are stored as text.
pub mod attribute {
    pub const ARRAY: u64 = 0;
    pub const DICTIONARY: u64 = 1;
    pub const STRING: u64 = 2;
    pub const TYPED_STRING: u64 = 3;
    pub const FLAT_SYMBOL: u64 = 4;
    pub const SYMBOL: u64 = 5;
    pub const TYPE: u64 = 6;
    pub const UNIT: u64 = 7;
    pub const INTEGER: u64 = 8;
    pub const FLOAT: u64 = 9;
    pub const CALL_SITE: u64 = 10;
    pub const FILE_POINT: u64 = 11;
    pub const FUSED: u64 = 12;
    pub const FUSED_WITH_METADATA: u64 = 13;
    pub const NAME: u64 = 14;
    pub const UNKNOWN: u64 = 15;
    pub const DENSE_RESOURCE: u64 = 16;
    pub const DENSE_ARRAY: u64 = 17;
    pub const DENSE_NUMBERS: u64 = 18;
    pub const DENSE_STRINGS: u64 = 19;
    pub const SPARSE: u64 = 20;
    pub const DISTINCT: u64 = 21;
    pub const FILE_RANGE: u64 = 22;
    // MLIR 22 lacks the rest, so they are only read.
    pub const AFFINE_MAP: u64 = 23;
    pub const INTEGER_SET: u64 = 24;
    pub const STRIDED_LAYOUT: u64 = 25;
}

pub mod affine {
    use crate::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};

    // The low bits of a map's first number. The fourth form lists the dimensions of a projection.
    pub const IDENTITY: u32 = 0;
    pub const PERMUTATION: u32 = 1;
    pub const GENERAL: u32 = 3;

    pub const DIMENSION: u64 = 0;
    pub const SYMBOL: u64 = 1;
    pub const CONSTANT: u64 = 2;
    pub const FIRST_OPERATOR: u64 = 3;
    pub const OPERATORS: [AffineOperator; 5] = [Add, Mul, Mod, FloorDiv, CeilDiv];
}

/// The codes of builtin types. The others are stored as text.
pub mod ty {
    pub const INTEGER: u64 = 0;
    pub const INDEX: u64 = 1;
    pub const FUNCTION: u64 = 2;
    pub const FIRST_FLOAT: u64 = 3;
    pub const COMPLEX: u64 = 9;
    pub const MEMREF: u64 = 10;
    pub const MEMREF_IN_SPACE: u64 = 11;
    pub const NONE: u64 = 12;
    pub const TENSOR: u64 = 13;
    pub const ENCODED_TENSOR: u64 = 14;
    pub const TUPLE: u64 = 15;
    pub const UNRANKED_MEMREF: u64 = 16;
    pub const UNRANKED_MEMREF_IN_SPACE: u64 = 17;
    pub const UNRANKED_TENSOR: u64 = 18;
    pub const VECTOR: u64 = 19;
    pub const SCALABLE_VECTOR: u64 = 20;
    pub const FIRST_LATER_FLOAT: u64 = 21;
    pub const TOKEN: u64 = 33;
}

/// The floats with codes, from [`ty::FIRST_FLOAT`] on.
pub const FLOATS: [FloatKind; 6] =
    [FloatKind::BF16, FloatKind::F16, FloatKind::F32, FloatKind::F64, FloatKind::F80, FloatKind::F128];

/// Those from [`ty::FIRST_LATER_FLOAT`] on, which are only read: MLIR 22 needs them as text.
pub const LATER_FLOATS: [FloatKind; 12] = {
    use FloatKind::*;
    [
        TF32,
        F8E5M2,
        F8E4M3,
        F8E4M3FN,
        F8E5M2FNUZ,
        F8E4M3FNUZ,
        F8E4M3B11FNUZ,
        F8E3M4,
        F4E2M1FN,
        F6E2M3FN,
        F6E3M2FN,
        F8E8M0FNU,
    ]
};

pub const SIGNEDNESSES: [Signedness; 3] = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];
