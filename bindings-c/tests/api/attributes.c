/* Builtin attributes, locations and affine maps. */

#include "check.h"

#define WORDS(...) ((FrlUInt64List){ARRAY(uint64_t, __VA_ARGS__)})
#define EXPRS(...) ((FrlAffineExprList){ARRAY(FrlAffineExpr, __VA_ARGS__)})

static void integers_are_exact(void) {
    FrlAttribute wide = frl_integer_attr_get_bits(type("ui65"), WORDS(1, 1), &error);
    SAME(attribute_text(wide), "18446744073709551617 : ui65");
    uint64_t words[2] = {0};
    CHECK(frl_integer_attr_bits(attribute("-1 : i65"), NULL, 0, &error) == 2);
    CHECK(frl_integer_attr_bits(attribute("-1 : i65"), words, 2, &error) == 2 && words[0] == UINT64_MAX &&
          words[1] == 1);
    CHECK(frl_integer_attr_value(frl_integer_attr_get(type("i8"), -5, &error), &error) == -5);
    CHECK(frl_integer_attr_unsigned_value(attribute("-1 : i8"), &error) == 255);
    CHECK(frl_attribute_is_bool(attribute("1 : i1")) && !frl_attribute_is_bool(attribute("1 : i2")));
    CHECK(frl_bool_attr_value(frl_bool_attr_get(context, true, &error), &error));

    FAILS(frl_integer_attr_value(wide, &error), FRL_ERROR_OVERFLOW, "does not fit int64_t");
    FAILS(frl_integer_attr_unsigned_value(attribute("-1 : si8"), &error), FRL_ERROR_OVERFLOW, "does not fit uint64_t");
    FAILS(frl_integer_attr_get(type("i8"), 300, &error), FRL_ERROR_OVERFLOW, "300");
    FAILS(frl_integer_attr_get_bits(type("i65"), WORDS(1), &error), FRL_ERROR_INVALID_ARGUMENT, "take 2 words");
    FAILS(frl_integer_attr_get_bits(type("i65"), WORDS(0, 2), &error), FRL_ERROR_OVERFLOW, "beyond the first 65");
}

static void floats_are_exact(void) {
    uint64_t words[2];
    FrlAttribute tenth = frl_attribute_parse_as(type("f128"), S("0.1"), &error);
    CHECK(frl_float_attr_bits(tenth, words, 2, &error) == 2);
    CHECK(words[1] == 0x3FFB999999999999 && words[0] == 0x999999999999999A);
    CHECK(frl_float_attr_get_bits(type("f128"), WORDS(words[0], words[1]), &error).ptr == tenth.ptr);
    CHECK(frl_float_attr_get(type("f128"), 0.1, &error).ptr != tenth.ptr && frl_float_attr_value(tenth, &error) == 0.1);
    CHECK(frl_float_attr_convert(tenth, type("f16"), &error).ptr == attribute("0.1 : f16").ptr);
    CHECK(frl_attribute_type(tenth, &error).ptr == type("f128").ptr);
}

static void strings_and_aggregates(void) {
    FrlAttribute string = frl_string_attr_get(context, (FrlString){"a\0\xff", 3}, &error);
    SAME(attribute_text(string), "\"a\\00\\FF\"");
    CHECK(frl_string_attr_value(string, &error).length == 3);
    SAME(attribute_text(frl_string_attr_get_typed(type("i8"), S("x"), &error)), "\"x\" : i8");

    FrlAttribute of_type = frl_type_attr_get(type("i3"), &error);
    FrlAttribute array = frl_array_attr_get(context, ATTRIBUTES(frl_unit_attr_get(context, &error), of_type), &error);
    SAME(attribute_text(array), "[unit, i3]");
    CHECK(frl_type_attr_value(frl_array_attr_items(array, &error).items[1], &error).ptr == type("i3").ptr);

    FrlAttribute dictionary = frl_dictionary_attr_get(context, ENTRIES(entry("b", "2"), entry("a", "true")), &error);
    FrlNamedAttributeList entries = frl_dictionary_attr_entries(dictionary, &error);
    CHECK(entries.count == 2 && entries.items[1].name.ptr == name("b").ptr &&
          entries.items[1].value.ptr == attribute("2").ptr);
    CHECK(frl_dictionary_attr_find(dictionary, S("a"), &error).ptr == attribute("true").ptr);
    CHECK(FRL_IS_NULL(frl_dictionary_attr_find(dictionary, S("c"), &error)));

    FrlAttribute symbol = frl_symbol_ref_attr_get(context, S("m"), (FrlStringList){ARRAY(FrlString, S("f"))}, &error);
    CHECK(symbol.ptr == attribute("@m::@f").ptr && frl_string_is(frl_symbol_ref_attr_root(symbol, &error), "m"));
    CHECK(frl_string_is(frl_symbol_ref_attr_leaf(symbol, &error), "f"));
    CHECK(frl_symbol_ref_attr_nested(symbol, &error).items[0].ptr == attribute("\"f\"").ptr);

    FrlAttribute strided = frl_strided_layout_attr_get(context, FRL_DYNAMIC, INTEGERS(4, 1), &error);
    SAME(attribute_text(strided), "strided<[4, 1], offset: ?>");
    CHECK(frl_strided_layout_attr_offset(strided, &error) == FRL_DYNAMIC);
    CHECK(frl_strided_layout_attr_strides(strided, &error).items[0] == 4);
    FrlAttribute distinct = frl_distinct_attr_get(array, &error);
    CHECK(distinct.ptr != frl_distinct_attr_get(array, &error).ptr);
    CHECK(frl_distinct_attr_referenced(distinct, &error).ptr == array.ptr);
    FrlAttribute opaque = frl_opaque_attr_get(context, S("x"), S("y<1>"), NO_TYPE, &error);
    CHECK(opaque.ptr == attribute("#x.y<1>").ptr && frl_string_is(frl_opaque_attr_body(opaque, &error), "y<1>"));
}

static void dense_data(void) {
    const int32_t numbers[] = {1, -2, 3, 4};
    FrlBytes data = {numbers, sizeof numbers};
    FrlAttribute array = frl_dense_array_attr_get(type("i32"), data, &error);
    SAME(attribute_text(array), "array<i32: 1, -2, 3, 4>");
    CHECK(frl_dense_array_attr_count(array, &error) == 4 && frl_dense_array_attr_data(array, &error).size == 16);
    CHECK(frl_dense_array_attr_item(array, 1, &error).ptr == attribute("-2 : i32").ptr);

    FrlType square = type("tensor<2x2xi32>");
    FrlAttribute dense = frl_dense_elements_attr_get(square, data, &error);
    SAME(attribute_text(dense), "dense<[[1, -2], [3, 4]]> : tensor<2x2xi32>");
    CHECK(memcmp(frl_dense_elements_attr_data(dense, &error).data, numbers, sizeof numbers) == 0);
    FrlAttribute splat = frl_dense_elements_attr_get_items(square, ATTRIBUTES(attribute("7 : i32")), &error);
    CHECK(frl_dense_elements_attr_is_splat(splat, &error) && frl_elements_attr_count(splat, &error) == 4);
    CHECK(frl_dense_elements_attr_item(splat, 3, &error).ptr == attribute("7 : i32").ptr);
    CHECK(frl_element_size(type("complex<f80>"), &error) == 20);

    FrlStringList strings = {ARRAY(FrlString, S("a"), S("b"))};
    FrlAttribute text = frl_dense_string_elements_attr_get(type("tensor<2x!x.s>"), strings, &error);
    CHECK(frl_string_is(frl_dense_string_elements_attr_item(text, 1, &error), "b") &&
          !frl_dense_string_elements_attr_is_splat(text, &error));

    FrlAttribute indices = attribute("dense<[[0, 1]]> : tensor<1x2xi64>"),
                 values = attribute("dense<5> : tensor<1xi32>");
    FrlAttribute sparse = frl_sparse_elements_attr_get(square, indices, values, &error);
    CHECK(frl_sparse_elements_attr_indices(sparse, &error).ptr == indices.ptr &&
          frl_attribute_isa(sparse, FRL_ELEMENTS));
    CHECK(frl_sparse_elements_attr_values(sparse, &error).ptr == values.ptr);

    FAILS(frl_dense_elements_attr_item(dense, 4, &error), FRL_ERROR_INDEX, "index 4");
    FAILS(frl_dense_elements_attr_get(square, (FrlBytes){numbers, 12}, &error), FRL_ERROR_INVALID_ARGUMENT, "12 bytes");
}

static void note_address(void *address, FrlString piece, FrlError *failure) {
    (void)failure;
    *(const void **)address = piece.data;
}

static void a_resource_may_borrow_its_data(void) {
    static const char bytes[] = "abcd";
    FrlBytes data = {bytes, 4};
    int released = 0;
    FrlContext other = frl_context_create(&error);
    FrlType ty = frl_type_parse(other, S("tensor<4xi8>"), &error);
    FrlAttribute lent = frl_dense_resource_attr_get(ty, S("blob"), data, 4, &released, count_call, &error);
    FrlAttribute copied = frl_dense_resource_attr_get(ty, S("blob"), data, 8, NULL, NULL, &error);
    CHECK(frl_string_is(frl_dense_resource_attr_name(copied, &error), "blob_1"));
    CHECK(frl_dense_resource_attr_alignment(copied, &error) == 8);

    const void *seen = NULL;
    frl_dense_resource_attr_data(lent, (FrlSink){&seen, note_address}, &error);
    CHECK(seen == bytes && released == 0);
    frl_dense_resource_attr_data(copied, (FrlSink){&seen, note_address}, &error);
    CHECK(seen != bytes);
    FAILS(frl_dense_resource_attr_get(ty, S("b"), data, 3, &released, count_call, &error), FRL_ERROR_INVALID_ARGUMENT,
          "power of two");
    CHECK(released == 1);
    frl_context_destroy(other);
    CHECK(released == 2);
}

static void weights(void) {
    static uint8_t bytes[4096] = {1, 2, 3};
    const FrlBytes data = {bytes, sizeof bytes};
    const FrlAttributeList none = {NULL, 0};
    int released = 0;
    FrlContext other = frl_context_create(&error);
    FrlType ty = frl_type_parse(other, S("tensor<4096xi8>"), &error);
    FrlAttribute dense = frl_dense_elements_attr_get(ty, data, &error);
    FrlAttribute lent = frl_dense_resource_attr_get(ty, S("w"), data, 1, &released, count_call, &error);

    CHECK(frl_context_free_weights(other, (FrlAttributeList){&dense, 1}, &error) == 4096 && released == 1);
    FAILS(frl_dense_resource_attr_name(lent, &error), FRL_ERROR_STALE, "has been freed");
    CHECK(memcmp(frl_dense_elements_attr_data(dense, &error).data, bytes, sizeof bytes) == 0);
    CHECK(frl_attribute_hold_weights(dense) && frl_context_free_weights(other, none, &error) == 0);
    frl_attribute_release_weights(dense);
    CHECK(frl_context_free_weights(other, none, &error) == 4096);
    FAILS(frl_dense_elements_attr_data(dense, &error), FRL_ERROR_STALE, "has been freed");
    dense = frl_dense_elements_attr_get(ty, data, &error);
    CHECK(memcmp(frl_dense_elements_attr_data(dense, &error).data, bytes, sizeof bytes) == 0);
    frl_context_destroy(other);
}

static void locations(void) {
    FrlLocation point = frl_file_location_get(context, S("a.c"), 3, 7, &error);
    FrlLocation range = frl_file_location_get_range(context, (FrlFileRange){S("b.c"), 1, 2, 3, 4}, &error);
    FrlLocation named = frl_name_location_get(context, S("x"), point, &error);
    FrlLocation call = frl_call_site_location_get(named, range, &error);
    FrlLocation fused =
        frl_fused_location_get(context, (FrlLocationList){ARRAY(FrlLocation, call, point)}, attribute("1"), &error);
    const char *text = "loc(fused<1 : i64>[callsite(\"x\"(\"a.c\":3:7) at \"b.c\":1:2 to 3:4), \"a.c\":3:7])";
    SAME(attribute_text(frl_location_as_attribute(fused)), text);
    CHECK(frl_location_parse(context, S(text), &error).ptr == fused.ptr);

    CHECK(frl_fused_location_locations(fused, &error).items[0].ptr == call.ptr);
    CHECK(frl_fused_location_metadata(fused, &error).ptr == attribute("1").ptr);
    CHECK(frl_name_location_child(frl_call_site_location_callee(call, &error), &error).ptr == point.ptr);
    CHECK(frl_string_is(frl_name_location_name(named, &error), "x"));
    FrlFileRange read = frl_file_location_range(frl_call_site_location_caller(call, &error), &error);
    CHECK(frl_string_is(read.file, "b.c") && read.start_line == 1 && read.start_column == 2 && read.end_column == 4);
    FAILS(frl_location_from_attribute(attribute("unit"), &error), FRL_ERROR_WRONG_KIND, "Location");
}

static void affine_maps_and_sets(void) {
    FrlAffineExpr d0 = frl_affine_dimension_get(context, 0, &error), d1 = frl_affine_dimension_get(context, 1, &error);
    FrlAffineExpr s1 = frl_affine_symbol_get(context, 1, &error), four = frl_affine_constant_get(context, 4, &error);
    FrlAffineExpr product = frl_affine_binary_get(FRL_AFFINE_MUL, four, d0, &error);
    FrlAffineExpr sum = frl_affine_binary_get(FRL_AFFINE_ADD, product, s1, &error);
    frl_affine_expr_print(frl_affine_expr_shift_dimensions(sum, 0, 1, 2, &error), capture(), &error);
    SAME(captured(), "d2 * 4 + s1");
    FrlAffineParts parts = frl_affine_expr_parts(product, &error);
    CHECK(parts.kind == FRL_AFFINE_MUL && parts.lhs.ptr == d0.ptr &&
          frl_affine_expr_parts(parts.rhs, &error).value == 4);
    CHECK(frl_affine_expr_largest_known_divisor(product, &error) == 4 && frl_affine_expr_uses_symbol(sum, 1, &error));

    FrlAttribute map = frl_affine_map_get(context, 2, 2, EXPRS(sum, d1), &error), compressed;
    FrlAttribute swap = frl_affine_map_get_permutation(context, (FrlUInt32List){ARRAY(uint32_t, 1, 0)}, &error);
    CHECK(frl_affine_map_is_permutation(swap, &error) && frl_affine_map_results(map, &error).items[0].ptr == sum.ptr);
    SAME(attribute_text(frl_affine_map_compose(map, swap, &error)),
         "affine_map<(d0, d1)[s0, s1] -> (d1 * 4 + s1, d0)>");
    CHECK(frl_affine_map_compress_unused_symbols(ATTRIBUTES(map), &compressed, 1, &error) == 1);
    CHECK(frl_affine_map_symbol_count(compressed, &error) == 1 &&
          frl_affine_map_dimension_count(compressed, &error) == 2);

    FrlAffineConstraint constraints[] = {{d0, false}, {d1, true}};
    FrlAttribute set = frl_integer_set_get(context, 2, 0, (FrlAffineConstraintList){constraints, 2}, &error);
    SAME(attribute_text(set), "affine_set<(d0, d1) : (d0 >= 0, d1 == 0)>");
    FrlAffineConstraintList read = frl_integer_set_constraints(set, &error);
    CHECK(read.count == 2 && !read.items[0].is_equality && read.items[1].is_equality &&
          read.items[1].expr.ptr == d1.ptr);
    CHECK(frl_integer_set_is_canonical_empty(frl_integer_set_get_empty(context, 1, 0, &error), &error));
    FAILS(frl_affine_binary_get(FRL_AFFINE_SYMBOL, d0, d1, &error), FRL_ERROR_INVALID_ARGUMENT, "affine operator");
}

const Test attribute_tests[] = {
    TEST(integers_are_exact),
    TEST(floats_are_exact),
    TEST(strings_and_aggregates),
    TEST(dense_data),
    TEST(a_resource_may_borrow_its_data),
    TEST(weights),
    TEST(locations),
    TEST(affine_maps_and_sets),
    {0},
};
