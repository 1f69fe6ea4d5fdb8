/* Passes, patterns and conversions. */

#include "check.h"

static const char *const SQUARES = "func.func @f(%x: i32) -> i32 {\n"
                                   "  %a = arith.muli %x, %x : i32\n"
                                   "  %b = arith.muli %x, %x : i32\n"
                                   "  %c = arith.addi %a, %b : i32\n"
                                   "  return %c : i32\n"
                                   "}";

static void mark(void *data, FrlOp op, FrlStringList options, FrlError *e) {
    (void)data;
    if (frl_string_is(options.items[0], "fail"))
        frl_error_set(e, FRL_ERROR_TRANSFORM, S("told to fail"));
    else
        frl_op_set_attribute(op, S("t.mark"), frl_string_attr_get(op.context, options.items[0], e), e);
}

static void a_pipeline_mixes_passes(void) {
    int released = 0;
    FrlPass pass = {
        .size = sizeof pass,
        .data = &released,
        .destroy = count_call,
        .name = S("mark"),
        .anchor = S("func.func"),
        .options = {&(FrlPassOption){S("with"), S("plain"), S("The mark")}, 1},
        .run = mark,
    };
    FrlPassManager *manager = frl_pass_manager_create(S("builtin.module"), &error);
    frl_pass_manager_register(manager, &pass, &error);
    frl_pass_manager_add_text(manager, S("func.func(cse,mark{with=bold})"), &error);
    frl_pass_manager_print(manager, capture(), &error);
    SAME(captured(), "builtin.module(func.func(cse,mark{with=bold}))");

    FrlOp top = module(SQUARES);
    FrlRunOptions options = {.size = sizeof options, .flags = FRL_RUN_PRINT_AFTER, .report = capture()};
    frl_pass_manager_run(manager, top, &options, &error);
    HOLDS(captured(), "IR Dump After");
    HOLDS(op_text(top),
          "attributes {t.mark = \"bold\"} {\n    %0 = arith.muli %arg0, %arg0 : i32\n    %1 = arith.addi %0, %0");

    FrlPassManager *nested = frl_pass_manager_create(S("func.func"), &error);
    frl_pass_manager_add(nested, &pass, &error);
    frl_pass_manager_add_nested(manager, nested, &error);
    frl_pass_manager_destroy(nested);
    frl_pass_manager_run(manager, top, NULL, &error);
    HOLDS(op_text(top), "t.mark = \"plain\"");

    frl_pass_manager_set_pipeline(manager, S("builtin.module(func.func(mark{with=fail}))"), &error);
    FAILS(frl_pass_manager_run(manager, top, NULL, &error), FRL_ERROR_TRANSFORM, "told to fail");
    FAILS(frl_pass_manager_add_text(manager, S("no-such"), &error), FRL_ERROR_PARSE, "no-such");
    frl_pass_manager_destroy(manager);
    CHECK(released == 2);
}

static void a_table_of_a_later_version_is_refused_and_its_data_freed(void) {
    int released = 0;
    struct {
        FrlPass pass;
        size_t later;
    } grown = {{.size = sizeof grown, .data = &released, .destroy = count_call, .name = S("mark"), .run = mark}, 1};
    FrlPassManager *manager = frl_pass_manager_create(S("any"), &error);
    FAILS(frl_pass_manager_add(manager, &grown.pass, &error), FRL_ERROR_INVALID_ARGUMENT, "later version");
    CHECK(released == 1);
    frl_pass_manager_destroy(manager);
}

static FrlOp insert(FrlPosition position, const char *op_name, FrlValueList operands, FrlType ty, FrlError *e) {
    FrlOpState state = {.size = sizeof state, .name = name(op_name), .operands = operands, .results = {&ty, 1}};
    return frl_op_insert_new(position, &state, e);
}

static bool to_square(void *op_name, FrlOp op, FrlError *e) {
    FrlValue input = frl_op_operand(op, 0, e);
    if (input.id != frl_op_operand(op, 1, e).id)
        return false;
    FrlOp square = insert(frl_before(op), op_name, VALUES(input), frl_value_type(input, e), e);
    return frl_op_replace(op, VALUES(frl_op_result(square, 0, e)), e) == FRL_OK;
}

static bool never_settle(void *data, FrlOp op, FrlError *e) {
    (void)data;
    return frl_op_set_attribute(op, S("t.again"), frl_distinct_attr_get(attribute("unit"), e), e) == FRL_OK;
}

static bool destroy_own_set(void *set, FrlOp op, FrlError *e) {
    (void)op;
    frl_pattern_set_destroy(set);
    frl_error_set(e, FRL_ERROR_CALLBACK, S("gone"));
    return false;
}

static void patterns_apply_by_benefit(void) {
    FrlPattern pattern = {.size = sizeof pattern, .data = "t.worse", .root = S("arith.muli"), .rewrite = to_square};
    FrlPatternSet *set = frl_pattern_set_create();
    frl_pattern_set_add(set, &pattern, &error);
    FrlOp top = module(SQUARES);
    CHECK(frl_apply_once(top, set, &error) && find(top, "t.worse").id);

    pattern.data = "t.better";
    pattern.benefit = 2;
    frl_pattern_set_add(set, &pattern, &error);
    top = module(SQUARES);
    CHECK(frl_apply_greedily(top, set, NULL, &error) && !frl_apply_greedily(top, set, NULL, &error));
    CHECK(find(top, "t.better").id && !find(top, "t.worse").id && !find(top, "arith.muli").id);

    frl_pattern_set_add(set, &(FrlPattern){.size = sizeof pattern, .root = S("t.better"), .rewrite = never_settle},
                        &error);
    FrlGreedyOptions options = {.size = sizeof options, .max_iterations = 2, .max_rewrites = 5};
    FAILS(frl_apply_greedily(top, set, &options, &error), FRL_ERROR_TRANSFORM, "");

    frl_pattern_set_add(
        set, &(FrlPattern){.size = sizeof pattern, .data = set, .benefit = 9, .rewrite = destroy_own_set}, &error);
    FAILS(frl_apply_once(top, set, &error), FRL_ERROR_CALLBACK, "gone");
}

static FrlType widen(void *data, FrlType ty, FrlError *e) {
    (void)data, (void)e;
    return ty.ptr == type("i32").ptr ? type("i64") : ty;
}

static FrlValue narrow(void *data, FrlPosition position, FrlType ty, FrlValueList inputs, FrlLocation location,
                       FrlError *e) {
    (void)data, (void)location;
    return frl_op_result(insert(position, "arith.trunci", inputs, ty, e), 0, e);
}

static FrlValue extend(void *data, FrlPosition position, FrlType ty, FrlValueList inputs, FrlLocation location,
                       FrlError *e) {
    (void)data, (void)location;
    return frl_op_result(insert(position, "arith.extsi", inputs, ty, e), 0, e);
}

static bool convert_product(void *data, FrlOp op, FrlValueList operands, const FrlTypeConverter *converter,
                            FrlError *e) {
    (void)data;
    FrlType ty = frl_type_converter_convert(converter, frl_op_result_type(op, 0, e), e);
    FrlOp product = insert(frl_before(op), "t.product", operands, ty, e);
    return frl_op_replace_converted(op, VALUES(frl_op_result(product, 0, e)), e) == FRL_OK;
}

static bool has_wide_types(void *converter, FrlOp op, FrlError *e) {
    if (frl_op_name(op, e).ptr != name("func.func").ptr)
        return frl_type_converter_is_legal(converter, op, e);
    return frl_op_inherent(op, S("function_type"), e).ptr == attribute("(i64) -> i64").ptr;
}

static void a_conversion_changes_types(void) {
    FrlTypeConverter *converter = frl_type_converter_create();
    frl_type_converter_add(converter,
                           &(FrlTypeConversion){sizeof(FrlTypeConversion), NULL, NULL, widen, narrow, extend}, &error);
    FrlPatternSet *set = frl_pattern_set_create();
    FrlPattern pattern = {.size = sizeof pattern, .root = S("arith.muli"), .convert = convert_product};
    frl_pattern_set_add_conversion(set, converter, &pattern, &error);
    frl_pattern_set_add_function_signature(set, converter, S("func.func"), &error);
    frl_pattern_set_add_retype(set, converter, S("func.return"), &error);

    FrlConversionTarget *target = frl_conversion_target_create();
    FrlLegalityCallbacks legality = {sizeof legality, converter, NULL, has_wide_types};
    frl_conversion_target_set(target, FRL_TARGET_OTHERS, S(""), FRL_LEGAL, &error);
    frl_conversion_target_set(target, FRL_TARGET_OP, S("builtin.unrealized_conversion_cast"), FRL_ILLEGAL, &error);
    frl_conversion_target_set(target, FRL_TARGET_OP, S("arith.muli"), FRL_ILLEGAL, &error);
    frl_conversion_target_set_dynamic(target, FRL_TARGET_DIALECT, S("func"), &legality, &error);

    FrlOp top = module(SQUARES);
    CHECK(frl_apply_conversion(top, target, set, FRL_CONVERT_FULL, &error) == FRL_OK &&
          frl_op_verify(top, &error) == FRL_OK);
    HOLDS(op_text(top), "@f(%arg0: i64) -> i64 {\n    %0 = \"t.product\"(%arg0, %arg0) : (i64, i64) -> i64\n");
    CHECK(find(top, "arith.trunci").id && find(top, "arith.extsi").id);

    frl_conversion_target_set(target, FRL_TARGET_OP, S("arith.addi"), FRL_ILLEGAL, &error);
    FAILS(frl_apply_conversion(top, target, set, 0, &error), FRL_ERROR_TRANSFORM, "arith.addi");
    frl_conversion_target_destroy(target);
    frl_pattern_set_destroy(set);
    frl_type_converter_destroy(converter);
}

static void lowering_to_llvm_ir(void) {
    FrlOp top = module(SQUARES);
    FAILS(frl_op_write_llvm_ir(top, capture(), &error), FRL_ERROR_TRANSFORM, "func.func");
    FrlTypeConverter *converter = frl_llvm_type_converter_create();
    FrlPatternSet *set = frl_llvm_pattern_set_create(converter, &error);
    FrlConversionTarget *target = frl_conversion_target_create();
    frl_conversion_target_set(target, FRL_TARGET_DIALECT, S("llvm"), FRL_LEGAL, &error);
    frl_apply_conversion(top, target, set, 0, &error);
    frl_op_write_llvm_ir(top, capture(), &error);
    HOLDS(captured(), "define i32 @f(i32 ");
    HOLDS(captured(), " = mul i32 ");
    CHECK(frl_llvm_float_type_get(type("f80"), &error).ptr == type("f80").ptr);
    frl_conversion_target_destroy(target);
    frl_pattern_set_destroy(set);
    frl_type_converter_destroy(converter);
}

const Test rewrite_tests[] = {
    TEST(lowering_to_llvm_ir),
    TEST(a_pipeline_mixes_passes),
    TEST(a_table_of_a_later_version_is_refused_and_its_data_freed),
    TEST(patterns_apply_by_benefit),
    TEST(a_conversion_changes_types),
    {0},
};
