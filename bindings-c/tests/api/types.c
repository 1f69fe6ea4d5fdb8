/* Contexts, kinds and builtin types. */

#include "check.h"

static void a_context_lives_until_its_last_owner(void) {
    CHECK(frl_abi_version() == FRL_ABI_VERSION && frl_version().length >= 5);
    FrlContext other = frl_context_create_bare(&error);
    FrlType index = frl_index_type_get(other, &error);
    FrlContext second = frl_context_retain(frl_type_context(index, &error));
    frl_context_destroy(other);
    SAME(type_text(index), "index");
    CHECK(frl_context_number(second, &error) != frl_context_number(context, &error));
    CHECK(!frl_context_allows_unregistered(second, &error) && !frl_context_defines_op(second, S("arith.addi"), &error));
    frl_context_destroy(second);
}

static void scalar_types(void) {
    FrlType si42 = frl_integer_type_get(context, 42, FRL_SIGNED, &error);
    CHECK(si42.ptr == type("si42").ptr && frl_type_id(si42) == FRL_INTEGER_TYPE);
    CHECK(frl_integer_type_width(si42, &error) == 42 && frl_integer_type_signedness(si42, &error) == FRL_SIGNED);
    CHECK(frl_integer_type_width(type("index"), &error) == 64);
    CHECK(frl_none_type_get(context, &error).ptr == type("none").ptr);
    FrlType complex = frl_complex_type_get(type("f16"), &error);
    CHECK(complex.ptr == type("complex<f16>").ptr && frl_complex_type_element(complex, &error).ptr == type("f16").ptr);

    for (FrlTypeId id = FRL_F4E2M1FN_TYPE; id <= FRL_F128_TYPE; id++) {
        FrlType each = frl_float_type_get(context, id, &error);
        CHECK(frl_type_id(each) == id && frl_type_isa(each, FRL_FLOAT_LIKE));
    }
    FrlFloatFormat f80 = frl_float_type_format(type("f80"), &error);
    CHECK(f80.width == 80 && f80.precision == 64 && f80.exponent_bits == 15 && f80.has_explicit_integer_bit);
    CHECK(frl_float_type_format(type("f8E5M2FNUZ"), &error).non_finite == FRL_NON_FINITE_NAN_NEGATIVE_ZERO);
}

static void aggregate_types(void) {
    FrlType function = frl_function_type_get(context, TYPES(type("i1"), type("f32")), TYPES(type("index")), &error);
    SAME(type_text(function), "(i1, f32) -> index");
    FrlTypeList inputs = frl_function_type_inputs(function, &error);
    CHECK(inputs.count == 2 && inputs.items[1].ptr == type("f32").ptr);
    CHECK(frl_function_type_results(function, &error).count == 1);
    FrlType tuple = frl_tuple_type_get(context, inputs, &error);
    CHECK(tuple.ptr == type("tuple<i1, f32>").ptr && frl_tuple_type_types(tuple, &error).count == 2);

    FrlType opaque = frl_opaque_type_get(context, S("mhlo"), S("token"), &error);
    CHECK(opaque.ptr == type("!mhlo.token").ptr && frl_string_is(frl_opaque_type_body(opaque, &error), "token"));
    CHECK(frl_string_is(frl_type_dialect_name(opaque, &error), "mhlo"));
}

static void shaped_types(void) {
    FrlType f32 = type("f32");
    FrlType tensor = frl_ranked_tensor_type_get(INTEGERS(4, FRL_DYNAMIC), f32, attribute("\"e\""), &error);
    SAME(type_text(tensor), "tensor<4x?xf32, \"e\">");
    CHECK(frl_shaped_type_shape(tensor, &error).items[1] == FRL_DYNAMIC &&
          frl_shaped_type_dimension(tensor, 0, &error) == 4);
    CHECK(!frl_shaped_type_has_static_shape(tensor, &error) && frl_shaped_type_element(tensor, &error).ptr == f32.ptr);
    CHECK(frl_ranked_tensor_type_encoding(tensor, &error).ptr == attribute("\"e\"").ptr);
    SAME(type_text(frl_shaped_type_with_element(tensor, type("i8"), &error)), "tensor<4x?xi8, \"e\">");
    CHECK(!frl_shaped_type_has_rank(frl_unranked_tensor_type_get(f32, &error), &error));

    FrlType vector = frl_vector_type_get(INTEGERS(2, 4), (FrlBoolList){ARRAY(bool, false, true)}, f32, &error);
    SAME(type_text(vector), "vector<2x[4]xf32>");
    CHECK(frl_vector_type_scalable_dimensions(vector, &error).items[1]);
    CHECK(frl_shaped_type_element_count(frl_vector_type_get(INTEGERS(2, 4), (FrlBoolList){0}, f32, &error), &error) ==
          8);

    FrlType memref = frl_memref_type_get(INTEGERS(2, 3), f32, NO_ATTRIBUTE, attribute("1"), &error);
    SAME(type_text(memref), "memref<2x3xf32, 1>");
    CHECK(FRL_IS_NULL(frl_memref_type_layout(memref, &error)));
    SAME(attribute_text(frl_memref_type_strided_layout(memref, &error)), "strided<[3, 1]>");
    CHECK(frl_affine_map_is_identity(frl_memref_type_layout_map(memref, &error), &error));
    FrlType unranked = frl_unranked_memref_type_get(f32, frl_memref_type_memory_space(memref, &error), &error);
    SAME(type_text(unranked), "memref<*xf32, 1>");
}

static void kinds_form_hierarchies(void) {
    FrlType tensor = type("tensor<2xi1>");
    CHECK(frl_type_isa(tensor, FRL_RANKED_TENSOR_TYPE) && frl_type_isa(tensor, FRL_TENSOR_TYPE));
    CHECK(frl_type_isa(tensor, FRL_SHAPED_LIKE) && frl_type_isa(tensor, FRL_TYPE));
    CHECK(!frl_type_isa(tensor, FRL_VECTOR_TYPE) && !frl_type_isa(tensor, 0) && !frl_type_isa(tensor, 4000000000u));
    CHECK(!frl_type_isa(NO_TYPE, FRL_TYPE) && frl_type_id(NO_TYPE) == 0);
    CHECK(frl_type_id_parent(FRL_RANKED_TENSOR_TYPE, &error) == FRL_TENSOR_TYPE);
    CHECK(frl_type_id_isa(FRL_FILE_LOCATION, FRL_ATTRIBUTE) && !frl_type_id_isa(FRL_ATTRIBUTE, FRL_LOCATION));
    CHECK(frl_string_is(frl_type_id_name(FRL_INDEX_TYPE, &error), "builtin.index"));
    CHECK(frl_type_id_of_interface(S("float_like"), &error) == FRL_FLOAT_LIKE);
}

static void a_packed_type_outlives_its_context(void) {
    CHECK(frl_type_unpack(context, frl_type_pack(type("i7")), &error).ptr == type("i7").ptr);
    CHECK(frl_attribute_unpack(context, frl_attribute_pack(attribute("7")), &error).ptr == attribute("7").ptr);
    FrlContext other = frl_context_create(&error);
    uint64_t word = frl_type_pack(frl_index_type_get(other, &error));
    frl_context_destroy(other);
    FAILS(frl_type_unpack(context, word, &error), FRL_ERROR_FOREIGN, "another context");
}

static void mistakes_with_types(void) {
    FAILS(frl_integer_type_width(type("f32"), &error), FRL_ERROR_WRONG_KIND, "cannot cast f32");
    FAILS(frl_integer_type_width((FrlType){attribute("unit").ptr}, &error), FRL_ERROR_WRONG_KIND, "not that of a type");
    FAILS(frl_integer_type_width(NO_TYPE, &error), FRL_ERROR_INVALID_ARGUMENT, "the type handle is null");
    FAILS(frl_integer_type_get(context, 8, 3, &error), FRL_ERROR_INVALID_ARGUMENT, "3 is not a valid signedness");
    FAILS(frl_integer_type_get(context, 1u << 24, FRL_SIGNLESS, &error), FRL_ERROR_LIMIT, "16777215");
    FAILS(frl_float_type_get(context, FRL_INDEX_TYPE, &error), FRL_ERROR_WRONG_KIND, "not a builtin float");
    FAILS(frl_shaped_type_dimension(type("tensor<2xi1>"), 1, &error), FRL_ERROR_INDEX, "out of range");
    FAILS(frl_tuple_type_get(context, (FrlTypeList){NULL, 2}, &error), FRL_ERROR_INVALID_ARGUMENT, "is null");
    FAILS(frl_type_parse(context, S("i\xff"), &error), FRL_ERROR_INVALID_ARGUMENT, "not UTF-8");
    FAILS(frl_identifier_get(context, (FrlString){"a\0b", 3}, &error), FRL_ERROR_INVALID_ARGUMENT, "NUL");

    FrlContext other = frl_context_create(&error);
    FAILS(frl_tuple_type_get(other, TYPES(type("i1")), &error), FRL_ERROR_FOREIGN, "another context");
    frl_context_destroy(other);
}

static void an_error_keeps_its_first_cause(void) {
    FrlType element = frl_integer_type_get(context, 8, 99, &error);
    FrlType tensor = frl_unranked_tensor_type_get(element, &error);
    FAILS(tensor, FRL_ERROR_INVALID_ARGUMENT, "signedness");
    CHECK(FRL_IS_NULL(tensor) && frl_error_message(&error).length == 0);
    CHECK(frl_op_verify((FrlOp){0}, NULL) == FRL_ERROR_INVALID_ARGUMENT);
}

const Test type_tests[] = {
    TEST(a_context_lives_until_its_last_owner),
    TEST(scalar_types),
    TEST(aggregate_types),
    TEST(shaped_types),
    TEST(kinds_form_hierarchies),
    TEST(a_packed_type_outlives_its_context),
    TEST(mistakes_with_types),
    TEST(an_error_keeps_its_first_cause),
    {0},
};
