//! Every stored op: its revisions, its properties, and what older versions do not allow.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::codes::FIRST;
use super::field::{Absent, Field, Form, Group, field};
use super::version::{Version, v};

/// Ops that are stored alike: `name` as `vhlo.name_v1`, `vhlo.name_v2` and so on.
pub(super) struct Family {
    names: &'static str,
    /// The version that brought each revision.
    pub revisions: &'static [Version],
    fields: &'static [&'static [Field]],
    /// What it may have only from some version on.
    pub features: &'static [(Feature, Version)],
}

#[derive(Clone, Copy)]
pub(super) enum Feature {
    SeveralOperands,
    Promotion,
    Regions,
    TypedFfi,
    FutureOperands,
}

impl Family {
    pub fn find(name: &str) -> Option<&'static Self> {
        static BY_NAME: LazyLock<HashMap<&str, &Family>> = LazyLock::new(|| {
            FAMILIES.iter().flat_map(|family| family.names.split_whitespace().map(move |name| (name, family))).collect()
        });
        BY_NAME.get(name).copied()
    }

    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        self.fields.iter().copied().flatten()
    }

    const fn revised(self, revisions: &'static [Version]) -> Self {
        Self { revisions, ..self }
    }

    const fn gained(self, features: &'static [(Feature, Version)]) -> Self {
        Self { features, ..self }
    }
}

const fn ops(names: &'static str, fields: &'static [&'static [Field]]) -> Family {
    Family { names, revisions: &[FIRST], fields, features: &[] }
}

const fn same(name: &'static str) -> Field {
    field(name, Form::Same)
}

const fn list(name: &'static str) -> Field {
    field(name, Form::List)
}

const fn flag(name: &'static str) -> Field {
    same(name).or("false")
}

const fn unit(name: &'static str) -> Field {
    field(name, Form::Unit).or("false")
}

const fn ones(name: &'static str) -> Field {
    list(name).or("dense<1> : tensor<Nxi64>")
}

const fn algorithm(name: &'static str) -> Field {
    same(name).of(("algorithm", "dot_algorithm")).or("none").since(2)
}

const NO_NUMBERS: &str = "dense<> : tensor<0xi64>";
const CHANNEL: Group = ("channel_handle", "channel_handle");
const CONV: Group = ("dimension_numbers", "conv");
const DOT: Group = ("dot_dimension_numbers", "dot");
const GATHER: Group = ("dimension_numbers", "gather");
const SCATTER: Group = ("scatter_dimension_numbers", "scatter");

const PADDING: Field = same("padding").or("dense<0> : tensor<Nx2xi64>");
const PRECISION: Field = same("precision_config").or("[#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]");
const ACCURACY: Field =
    same("result_accuracy").or("#stablehlo.result_accuracy<mode = #stablehlo.result_accuracy_mode<DEFAULT>>");
const GLOBAL_IDS: Field = unit("use_global_device_ids");
const GROUPS: Field = same("replica_groups");

/// A collective's channel has an id, and no type that matters.
const CHANNEL_ID: &[Field] = &[
    same("channel_id").parameter(CHANNEL, "handle").or("0"),
    same("channel_type").parameter(CHANNEL, "type").or("0").hint_until(0),
];

const CONVOLUTION: &[Field] = &[
    ones("window_strides"),
    ones("lhs_dilation"),
    ones("rhs_dilation"),
    list("window_reversal").or("dense<false> : tensor<Nxi1>"),
    same("input_batch_dimension").of(CONV),
    same("input_feature_dimension").of(CONV),
    list("input_spatial_dimensions").of(CONV),
    same("kernel_input_feature_dimension").of(CONV),
    same("kernel_output_feature_dimension").of(CONV),
    list("kernel_spatial_dimensions").of(CONV),
    same("output_batch_dimension").of(CONV),
    same("output_feature_dimension").of(CONV),
    list("output_spatial_dimensions").of(CONV),
    same("feature_group_count"),
    same("batch_group_count"),
    PRECISION,
];

const CUSTOM_CALL: &[Field] = &[
    same("call_target_name"),
    flag("has_side_effect"),
    same("backend_config").when_absent(Absent::EmptyConfig),
    field("api_version", Form::ApiVersion).or("1 : i32"),
    field("called_computations", Form::Symbol).or("[]"),
    same("operand_layouts").when_absent(Absent::EmptyWith("result_layouts")),
    same("result_layouts").when_absent(Absent::EmptyWith("operand_layouts")),
    same("output_operand_aliases").or("[]"),
    same("result_tilings").or("[]").since(2),
];

const DOT_GENERAL: &[Field] = &[
    list("lhs_batching_dimensions").of(DOT),
    list("rhs_batching_dimensions").of(DOT),
    list("lhs_contracting_dimensions").of(DOT),
    list("rhs_contracting_dimensions").of(DOT),
    PRECISION,
    algorithm("lhs_precision_type"),
    algorithm("rhs_precision_type"),
    algorithm("accumulation_type"),
    algorithm("lhs_component_count"),
    algorithm("rhs_component_count"),
    algorithm("num_primitive_operations"),
    algorithm("allow_imprecise_accumulation"),
];

const GATHERING: &[Field] = &[
    list("offset_dims").of(GATHER),
    list("collapsed_slice_dims").of(GATHER),
    list("operand_batching_dims").of(GATHER).or(NO_NUMBERS).since(2),
    list("start_indices_batching_dims").of(GATHER).or(NO_NUMBERS).since(2),
    list("start_index_map").of(GATHER),
    same("index_vector_dim").of(GATHER),
    flag("indices_are_sorted"),
];

const SCATTERING: &[Field] = &[
    list("update_window_dims").of(SCATTER),
    list("inserted_window_dims").of(SCATTER),
    list("input_batching_dims").of(SCATTER).or(NO_NUMBERS).since(2),
    list("scatter_indices_batching_dims").of(SCATTER).or(NO_NUMBERS).since(2),
    list("scatter_dims_to_operand_dims").of(SCATTER),
    same("index_vector_dim").of(SCATTER),
    flag("indices_are_sorted"),
    flag("unique_indices"),
];

const TRANSFER: &[Field] = &[
    same("channel_id").parameter(CHANNEL, "handle"),
    same("channel_type").parameter(CHANNEL, "type"),
    flag("is_host_transfer"),
    same("source_target_pairs").or(NO_NUMBERS).since(2),
];

const WINDOW: &[Field] = &[list("window_dimensions"), ones("window_strides"), PADDING];

const PROMOTION: (Feature, Version) = (Feature::Promotion, v(0, 17));
const VARIADIC: (Feature, Version) = (Feature::SeveralOperands, v(1, 5));

#[rustfmt::skip]
static FAMILIES: &[Family] = &[
    ops("func", &[&[same("sym_name"), same("function_type"), same("sym_visibility").or("\"\""),
        same("arg_attrs").or("[]"), same("res_attrs").or("[]")]]),
    ops("call", &[&[field("callee", Form::Symbol)]]),
    ops("abs add after_all and atan2 bitcast_convert case ceil clamp complex convert count_leading_zeros create_token
        divide dynamic_pad dynamic_reshape dynamic_update_slice floor if imag is_finite maximum minimum multiply negate
        not optimization_barrier or partition_id popcnt power real real_dynamic_slice remainder replica_id reshape
        return round_nearest_afz round_nearest_even select shift_left shift_right_arithmetic shift_right_logical sign
        subtract tuple uniform_dequantize uniform_quantize while xor", &[]),
    ops("async_start async_done", &[]).revised(&[v(1, 15)]),
    ops("fma", &[]).revised(&[v(1, 24)]),

    ops("exponential", &[&[ACCURACY.since(2)]]).revised(&[FIRST, v(1, 9)]),
    ops("cbrt cosine exponential_minus_one log log_plus_one logistic rsqrt sine sqrt tanh", &[&[ACCURACY.since(2)]])
        .revised(&[FIRST, v(1, 10)]),
    ops("tan", &[&[ACCURACY.since(2)]]).revised(&[v(1, 4), v(1, 10)]),
    ops("exp2 log2", &[&[ACCURACY]]).revised(&[v(1, 23)]),
    ops("compare", &[&[same("comparison_direction"), same("compare_type").or("#stablehlo<comparison_type NOTYPE>")]]),
    ops("reduce_precision", &[&[same("exponent_bits"), same("mantissa_bits")]]),

    ops("constant", &[&[same("value")]]),
    ops("iota dynamic_iota", &[&[same("iota_dimension")]]),
    ops("rng", &[&[same("rng_distribution")]]),
    ops("rng_bit_generator", &[&[same("rng_algorithm")]]),

    ops("broadcast", &[&[list("broadcast_sizes")]]),
    ops("broadcast_in_dim", &[&[list("broadcast_dimensions")]]),
    ops("dynamic_broadcast_in_dim", &[&[list("broadcast_dimensions"), list("known_expanding_dimensions").or(NO_NUMBERS),
        list("known_nonexpanding_dimensions").or(NO_NUMBERS)]]),
    ops("concatenate get_dimension_size set_dimension_size", &[&[same("dimension")]]),
    ops("dynamic_slice", &[&[list("slice_sizes")]]),
    ops("slice", &[&[list("start_indices"), list("limit_indices"), list("strides")]]),
    ops("pad", &[&[list("edge_padding_low"), list("edge_padding_high"), list("interior_padding")]]),
    ops("map reverse", &[&[list("dimensions")]]),
    ops("transpose", &[&[list("permutation")]]),
    ops("get_tuple_element", &[&[same("index")]]),
    ops("gather", &[GATHERING, &[list("slice_sizes")]]).revised(&[FIRST, v(1, 1)]),
    ops("dynamic_gather", &[GATHERING]).revised(&[FIRST, v(1, 1)]),
    ops("torch_index_select", &[&[same("dim"), same("batch_dims")]]),
    ops("scatter", &[SCATTERING]).revised(&[FIRST, v(1, 1)]).gained(&[PROMOTION]),
    ops("sort", &[&[same("dimension").or("-1"), flag("is_stable")]]),

    ops("reduce", &[&[list("dimensions")]]).gained(&[PROMOTION]),
    ops("reduce_window", &[WINDOW, &[ones("base_dilations"), ones("window_dilations")]]).gained(&[PROMOTION]),
    ops("select_and_scatter", &[WINDOW]).gained(&[PROMOTION]),
    ops("batch_norm_grad batch_norm_inference batch_norm_training", &[&[same("epsilon"), same("feature_index")]]),
    ops("convolution", &[CONVOLUTION, &[PADDING]]),
    ops("dynamic_conv", &[CONVOLUTION, &[PADDING.hint_until(1)]]).revised(&[FIRST, v(0, 20)]),
    ops("dot", &[&[PRECISION]]),
    ops("dot_general", &[DOT_GENERAL]).revised(&[FIRST, v(1, 6)]),
    ops("einsum unary_einsum", &[&[same("einsum_config")]]),
    ops("cholesky", &[&[flag("lower")]]),
    ops("triangular_solve", &[&[same("left_side"), same("lower"), same("unit_diagonal"), same("transpose_a")]]),
    ops("fft", &[&[same("fft_type"), list("fft_length")]]),

    ops("all_gather", &[CHANNEL_ID, &[same("all_gather_dim"), GROUPS, GLOBAL_IDS]])
        .revised(&[FIRST, v(1, 5)]).gained(&[VARIADIC]),
    ops("all_reduce", &[CHANNEL_ID, &[GROUPS, GLOBAL_IDS]]).revised(&[FIRST, v(1, 5)]).gained(&[VARIADIC, PROMOTION]),
    ops("all_to_all", &[CHANNEL_ID, &[same("split_dimension"), same("concat_dimension"), same("split_count"), GROUPS]])
        .revised(&[FIRST, v(1, 5)]).gained(&[VARIADIC]),
    ops("collective_broadcast", &[CHANNEL_ID, &[GROUPS, unit("has_dynamic_root").since(2)]])
        .revised(&[v(0, 16), v(1, 20)]).gained(&[(Feature::SeveralOperands, v(1, 20))]),
    ops("collective_permute", &[CHANNEL_ID, &[same("source_target_pairs")]]),
    ops("collective_reduce", &[CHANNEL_ID, &[GROUPS, GLOBAL_IDS, unit("has_dynamic_root")]]).revised(&[v(1, 19)]),
    ops("cross-replica-sum", &[&[GROUPS]]),
    ops("reduce_scatter", &[CHANNEL_ID, &[same("scatter_dimension"), GROUPS, GLOBAL_IDS]]).gained(&[PROMOTION]),
    ops("send recv", &[TRANSFER]).revised(&[FIRST, v(1, 12)]),
    ops("infeed", &[&[same("infeed_config").or("\"\""), same("layout").or("[]")]]),
    ops("outfeed", &[&[same("outfeed_config").or("\"\"")]]),

    ops("composite", &[&[same("name"), same("composite_attributes").or("{}"), field("decomposition", Form::Symbol),
        same("version").or("0")]])
        .revised(&[v(0, 19), v(1, 14)]).gained(&[(Feature::Regions, v(1, 14))]),
    ops("custom_call", &[CUSTOM_CALL])
        .revised(&[FIRST, v(1, 18)]).gained(&[(Feature::TypedFfi, v(1, 3)), (Feature::FutureOperands, v(1, 17))]),
];
