/* A dialect with a hook of every sort, and registered ops by name. */

#include "check.h"

static const char *const DESCRIPTION =
    "version = 1\nname = 'toy'\nmaterialize = 'constant'\nverify_attribute = 'unit_only'\n"
    "[types.box]\nparameters = ['size: int(i64)']\nverify = 'positive'\nsyntax = 'box'\n"
    "[attributes.tag]\nparameters = ['label: string']\n"
    "[enums.Side]\ncases = ['left', 'right']\n"
    "[ops.constant]\nattributes = ['value: int(i64)']\nresults = ['result: i64']\ntraits = ['pure', 'constant']\n"
    "format = '$value attr-dict'\nverify = 'small'\nnames = 'k'\n"
    "[ops.twice]\noperands = ['input: i64']\nresults = ['result: i64']\ntraits = ['no_effects']\n"
    "format = '$input attr-dict'\nfold = 'twice'\nspeculate = 'twice'\n"
    "[ops.pack]\noperands = ['items*: hook(narrow)']\nresults = ['result']\ninfer = 'pack'\ntraits = ['pure']\n"
    "format = 'custom<Items>($items, type($items)) attr-dict'\ncanonicalize = ['drop']\n"
    "[ops.wrap]\noperands = ['input']\nresults = ['result: derive(tuple, $input)']\n"
    "[ops.touch]\nattributes = ['value: int(i64)']\nformat = '$value attr-dict'\naffect = 'stated'\n"
    "[ops.scope]\noperands = ['input']\nregions = ['body']\nattributes = ['target: symbol_ref']\n"
    "traits = ['no_terminator']\nsyntax = 'scope'\nverify_symbols = 'scope'\n";

static int64_t constant_of(FrlOp op, FrlError *e) {
    return frl_integer_attr_value(frl_op_inherent(op, S("value"), e), e);
}

static FrlWalkResult count_op(void *count, FrlOp op, FrlError *e) {
    (void)op, (void)e;
    count_call(count);
    return FRL_WALK_ADVANCE;
}

static void verify_small(void *data, FrlOp op, FrlError *e) {
    (void)data;
    int ops = 0;
    frl_op_walk(op, FRL_PRE_ORDER, count_op, &ops, e);
    if (constant_of(op, e) == 13)
        frl_op_erase(op, e);
    if (ops != 1 || constant_of(op, e) > 100)
        frl_error_set(e, FRL_ERROR_VERIFY, S("is too large"));
}

static void verify_positive(void *data, FrlContext own, FrlAttributeList parameters, FrlError *e) {
    (void)data, (void)own;
    if (frl_integer_attr_value(parameters.items[0], e) <= 0)
        frl_error_set(e, FRL_ERROR_VERIFY, S("a box has a positive size"));
}

static void verify_unit_only(void *data, FrlOp op, FrlNamedAttribute named, FrlError *e) {
    (void)data, (void)op;
    if (!frl_attribute_isa(named.value, FRL_UNIT_ATTR))
        frl_error_set(e, FRL_ERROR_VERIFY, S("takes only flags"));
}

static void verify_target(void *data, FrlOp op, FrlSymbolCache *symbols, FrlError *e) {
    (void)data;
    if (!frl_symbol_cache_lookup(symbols, op, frl_op_inherent(op, S("target"), e), e).id)
        frl_error_set(e, FRL_ERROR_VERIFY, S("has no target"));
}

static bool fold_twice(void *data, FrlOp op, FrlAttributeList constants, FrlFolded *results, FrlError *e) {
    (void)data;
    if (FRL_IS_NULL(constants.items[0]))
        return false;
    results[0].constant =
        frl_integer_attr_get(frl_op_result_type(op, 0, e), 2 * frl_integer_attr_value(constants.items[0], e), e);
    return true;
}

static FrlIdentifier materialize(void *data, FrlAttribute value, FrlType ty, FrlAttribute *attributes, FrlError *e) {
    (void)data, (void)ty;
    *attributes = frl_dictionary_attr_get(context, ENTRIES({name("value"), value}), e);
    return name("toy.constant");
}

static bool speculate(void *data, FrlOp op, FrlError *e) {
    (void)data;
    return !frl_value_is_argument(frl_op_operand_named(op, S("input"), e), e);
}

static uint32_t affect(void *data, FrlOp op, FrlError *e) {
    (void)data;
    return (uint32_t)constant_of(op, e);
}

static bool drop_last(void *data, FrlOp op, FrlError *e) {
    (void)data;
    if (frl_op_operand_count(op, e) != 2 || frl_op_operand(op, 0, e).id == frl_op_operand(op, 1, e).id)
        return false;
    return frl_op_set_operand(op, 1, frl_op_operand(op, 0, e), e) == FRL_OK;
}

static void infer_pack(void *data, FrlIdentifier op_name, FrlTypeList operands, FrlNamedAttributeList attributes,
                       FrlInference *results, FrlError *e) {
    (void)data, (void)attributes;
    FrlContext own = frl_identifier_context(op_name, e);
    FrlAttribute size =
        frl_integer_attr_get(frl_integer_type_get(own, 64, FRL_SIGNLESS, e), (int64_t)operands.count, e);
    frl_inference_add(results, frl_dialect_type_get(own, S("toy.box"), ATTRIBUTES(size), e), e);
}

static FrlType derive_tuple(void *data, FrlType ty, FrlError *e) {
    (void)data;
    return frl_tuple_type_get(frl_type_context(ty, e), TYPES(ty), e);
}

static bool is_narrow(void *data, FrlType ty, FrlAttribute value) {
    (void)data, (void)value;
    return frl_type_isa(ty, FRL_INTEGER_TYPE) && frl_integer_type_width(ty, NULL) <= 64;
}

static void name_constant(void *data, FrlOp op, FrlNamer *namer, FrlError *e) {
    (void)data;
    frl_namer_suggest(namer, frl_op_result_named(op, S("result"), e), S("k"), e);
}

/* !toy.box<of 3> */
static void parse_box(void *data, FrlParser *parser, FrlAttribute *parameters, size_t count, FrlError *e) {
    (void)data, (void)count;
    frl_parser_expect(parser, S("<"), e);
    frl_parser_expect(parser, S("of"), e);
    parameters[0] = frl_integer_attr_get(type("i64"), frl_parser_integer(parser, e), e);
    frl_parser_expect(parser, S(">"), e);
}

static void print_box(void *data, FrlPrinter *printer, FrlAttributeList parameters, FrlError *e) {
    (void)data;
    frl_printer_write(printer, S("<of "), e);
    frl_printer_integer(printer, frl_integer_attr_value(parameters.items[0], e), e);
    frl_printer_write(printer, S(">"), e);
}

/* %a : i8 + %b : i8 */
static void parse_items(void *data, FrlParser *parser, size_t count, FrlError *e) {
    (void)data, (void)count;
    do {
        frl_directive_add_operand(parser, 0, frl_parser_operand(parser, e), e);
        frl_parser_expect(parser, S(":"), e);
        frl_directive_add_type(parser, 1, frl_parser_type(parser, e), e);
    } while (!e->status && frl_parser_eat(parser, S("+"), e));
}

static void print_items(void *data, FrlPrinter *printer, FrlOp op, FrlDirectiveArgumentList arguments, FrlError *e) {
    (void)data, (void)op;
    for (size_t i = 0; i < arguments.items[0].operands.count; i++) {
        frl_printer_write(printer, S(i ? " + " : ""), e);
        frl_printer_operand(printer, arguments.items[0].operands.items[i], e);
        frl_printer_write(printer, S(" : "), e);
        frl_printer_type(printer, arguments.items[1].types.items[i], e);
    }
}

/* toy.scope @f %inner = %outer : i8 { ... } */
static void parse_scope(void *data, FrlParser *parser, FrlError *e) {
    (void)data;
    FrlAttribute target = frl_symbol_ref_attr_get(frl_parser_context(parser, e), frl_parser_symbol_name(parser, e),
                                                  (FrlStringList){0}, e);
    frl_parser_add_attribute(parser, S("target"), target, e);
    FrlRegionArgument inner = {frl_parser_operand(parser, e), NO_TYPE};
    frl_parser_expect(parser, S("="), e);
    FrlOperandName outer = frl_parser_operand(parser, e);
    frl_parser_expect(parser, S(":"), e);
    inner.type = frl_parser_type(parser, e);
    frl_parser_add_operand(parser, outer, inner.type, e);
    if (!frl_parser_sees(parser, FRL_NEXT_REGION, e))
        frl_error_set_at(e, FRL_ERROR_PARSE, frl_parser_location(parser, e), S("a scope has a body"));
    frl_parser_add_region(parser, frl_parser_region(parser, (FrlRegionArgumentList){&inner, 1}, false, e), e);
    frl_parser_attribute_dictionary(parser, false, e);
}

static void print_scope(void *data, FrlPrinter *printer, FrlOp op, FrlError *e) {
    (void)data;
    FrlValue outer = frl_op_operand(op, 0, e);
    frl_printer_write(printer, S(" "), e);
    frl_printer_symbol_name(printer, frl_symbol_ref_attr_root(frl_op_inherent(op, S("target"), e), e), e);
    frl_printer_write(printer, S(" "), e);
    frl_printer_operand(printer, frl_block_argument(frl_op_body(op, e), 0, e), e);
    frl_printer_write(printer, S(" = "), e);
    frl_printer_operand(printer, outer, e);
    frl_printer_write(printer, S(" : "), e);
    frl_printer_type(printer, frl_value_type(outer, e), e);
    frl_printer_write(printer, S(" "), e);
    frl_printer_region(printer, frl_op_region(op, 0, e), false, true, e);
    frl_printer_attribute_dictionary(printer, op, (FrlStringList){ARRAY(FrlString, S("target"))}, false, e);
}

static const struct {
    const char *name;
    FrlHookCallbacks callbacks;
} HOOKS[] = {
    {"small", {.verify = verify_small}},
    {"positive", {.verify_parameters = verify_positive}},
    {"unit_only", {.verify_attribute = verify_unit_only}},
    {"twice", {.fold = fold_twice, .speculate = speculate}},
    {"stated", {.affect = affect}},
    {"constant", {.materialize = materialize}},
    {"drop", {.canonicalize = drop_last}},
    {"pack", {.infer = infer_pack}},
    {"tuple", {.derive = derive_tuple}},
    {"narrow", {.predicate = is_narrow}},
    {"k", {.names = name_constant}},
    {"box", {.parse_parameters = parse_box, .print_parameters = print_box}},
    {"Items", {.parse_directive = parse_items, .print_directive = print_items}},
    {"scope", {.verify_symbols = verify_target, .parse_op = parse_scope, .print_op = print_scope}},
};

static FrlDialect *toy(int *released) {
    FrlDialect *dialect = frl_dialect_create(S(DESCRIPTION), S("toy.toml"), &error);
    for (size_t i = 0; i < COUNT(HOOKS); i++) {
        FrlHookCallbacks callbacks = HOOKS[i].callbacks;
        callbacks.size = sizeof callbacks;
        callbacks.data = released;
        callbacks.destroy = released ? count_call : NULL;
        frl_dialect_add_hook(dialect, S(HOOKS[i].name), &callbacks, &error);
    }
    return dialect;
}

static void load_toy(void) {
    FrlDialect *dialect = toy(NULL);
    CHECK(frl_context_load_dialect(context, dialect, &error) == FRL_OK);
    frl_dialect_destroy(dialect);
}

static void syntax_hooks_round_trip(void) {
    const char *text = "module {\n"
                       "  func.func @f(%arg0: i8) -> !toy.box<of 2> {\n"
                       "    %k = toy.constant 3\n"
                       "    %0 = toy.pack %arg0 : i8 + %k : i64\n"
                       "    toy.scope @f %arg1 = %k : i64 {\n"
                       "      %1 = toy.twice %arg1\n"
                       "    } {toy.flag}\n"
                       "    return %0 : !toy.box<of 2>\n"
                       "  }\n"
                       "}\n";
    load_toy();
    FrlOp top = module(text);
    SAME(op_text(top), text);
    CHECK(!frl_op_is_pure(find(top, "toy.twice"), &error));
    FAILS(module("%k = toy.constant 3\ntoy.scope @f %a = %k : i64 7"), FRL_ERROR_PARSE,
          "test.mlir:2:28: error: a scope has a body");
    FAILS(type("!toy.box<3>"), FRL_ERROR_PARSE, "expected 'of'");
}

static void verify_hooks_refuse(void) {
    load_toy();
    FAILS(module("toy.constant 101"), FRL_ERROR_VERIFY, "test.mlir:1:1: error: 'toy.constant' op is too large");
    FAILS(module("toy.constant 13"), FRL_ERROR_VERIFY, "cannot be edited while it is being read");
    FAILS(module("toy.constant 1 {toy.flag = 1}"), FRL_ERROR_VERIFY, "takes only flags");
    FAILS(module("%k = toy.constant 3\ntoy.scope @f %a = %k : i64 {}"), FRL_ERROR_VERIFY,
          "'toy.scope' op has no target");
    FAILS(module("%a = \"t.a\"() : () -> i65\ntoy.pack %a : i65"), FRL_ERROR_PARSE, "i65");
    FAILS(frl_dialect_type_get(context, S("toy.box"), ATTRIBUTES(attribute("0")), &error), FRL_ERROR_VERIFY,
          "positive size");
}

static void fold_and_canonicalize_hooks(void) {
    load_toy();
    FrlOp top = module("func.func @f(%a: i64) -> !toy.box<of 2> {\n %k = toy.constant 3\n %t = toy.twice %k\n"
                       " %p = toy.pack %t : i64 + %a : i64\n return %p : !toy.box<of 2> }");
    CHECK(frl_op_is_pure(find(top, "toy.twice"), &error));
    FrlPatternSet *patterns = frl_pattern_set_create();
    frl_pattern_set_add_canonicalization(patterns, &error);
    CHECK(frl_apply_greedily(top, patterns, NULL, &error));
    frl_pattern_set_destroy(patterns);
    HOLDS(op_text(top), "{\n    %k = toy.constant 6\n    %0 = toy.pack %k : i64 + %k : i64\n    return");
}

static void the_affect_hook_gives_effects(void) {
    load_toy();
    FrlOp reads = find(module("toy.touch 1"), "toy.touch"), writes = find(module("toy.touch 10"), "toy.touch");
    CHECK(frl_op_memory_effects(writes, &error) == (FRL_EFFECT_WRITE | FRL_EFFECT_FREE));
    CHECK(frl_op_is_trivially_dead(reads, &error) && !frl_op_is_trivially_dead(writes, &error));
    FAILS(frl_op_memory_effects(find(module("toy.touch 33"), "toy.touch"), &error), FRL_ERROR_INVALID_ARGUMENT, "0x21");
}

static void kinds_and_enums_of_a_dialect(void) {
    load_toy();
    FrlType box = frl_dialect_type_get_named(context, S("toy.box"), ENTRIES(entry("size", "4")), &error);
    CHECK(box.ptr == type("!toy.box<of 4>").ptr && frl_type_isa(box, frl_type_id_find(context, S("toy.box"), &error)));
    CHECK(frl_type_parameter(box, S("size"), &error).ptr == frl_type_parameters(box, &error).items[0].ptr);
    FrlAttribute tag = frl_dialect_attr_get(context, S("toy.tag"), ATTRIBUTES(attribute("\"x\"")), &error);
    CHECK(frl_attribute_id(tag) == frl_attribute_id_find(context, S("toy.tag"), &error));
    CHECK(frl_attribute_parameter(tag, S("label"), &error).ptr == attribute("\"x\"").ptr);
    FrlAttribute right =
        frl_enum_attr_get(context, S("toy.Side"), frl_enum_case(context, S("toy.Side"), S("right"), &error), &error);
    CHECK(frl_enum_attr_value(right, S("toy.Side"), &error) == 1);
    FAILS(frl_enum_case(context, S("toy.Side"), S("up"), &error), FRL_ERROR_INVALID_ARGUMENT, "no case 'up'");
    FAILS(frl_type_parameter(type("i1"), S("size"), &error), FRL_ERROR_WRONG_KIND, "parameters");
}

static void ops_are_built_by_name(void) {
    load_toy();
    FrlOp top = module("%n = arith.constant 4 : index");
    FrlValue n = result(find(top, "arith.constant"));
    FrlPosition end = frl_at_end(frl_op_body(top, &error));
    FrlOpParts alloc_parts = {
        .size = sizeof alloc_parts,
        .name = name("memref.alloc"),
        .operands = {&(FrlOperandGroup){.values = VALUES(n, n)}, 1},
        .results = {&(FrlResultGroup){.types = TYPES(type("memref<?x?xf32>"))}, 1},
    };
    FrlOp alloc = frl_op_insert_named(end, &alloc_parts, &error);
    CHECK(frl_op_attribute(alloc, S("operandSegmentSizes"), &error).ptr == attribute("array<i32: 2, 0>").ptr);
    CHECK(frl_op_operand_range_at(alloc, 1, &error).start == 2 && frl_op_result_range_at(alloc, 0, &error).count == 1);

    FrlOperandGroup sides[] = {{.name = S("rhs"), .values = VALUES(n)}, {.name = S("lhs"), .values = VALUES(n)}};
    FrlOpParts parts = {.size = sizeof parts, .name = name("arith.addi"), .operands = {sides, 2}};
    FrlOp sum = frl_op_insert_named(end, &parts, &error);
    CHECK(frl_op_has_trait(sum, S("commutative"), &error) && frl_op_operand_range(sum, S("rhs"), &error).start == 1);
    CHECK(frl_op_verify(top, &error) == FRL_OK && frl_op_result_type(sum, 0, &error).ptr == type("index").ptr);

    FrlType inferred;
    CHECK(frl_infer_result_types(name("toy.wrap"), TYPES(type("i1")), (FrlNamedAttributeList){0}, &inferred, 1,
                                 &error) == 1);
    SAME(type_text(inferred), "tuple<i1>");
    sides[0].name = S("other");
    FAILS(frl_op_create_named(context, &parts, &error), FRL_ERROR_INVALID_ARGUMENT, "other");
}

static void loading_dialects(void) {
    int released = 0;
    FrlContext other = frl_context_create_bare(&error);
    frl_context_allow_unregistered(other, true, &error);
    FrlOp early =
        frl_op_parse(other, S("\"toy.constant\"() {value = 1} : () -> i64"), S("-"), FRL_PARSE_SINGLE_OP, &error);
    FrlDialect *dialect = toy(&released);
    CHECK(!frl_op_is_registered(early, &error) && frl_string_is(frl_dialect_name(dialect, &error), "toy"));
    frl_context_offer_dialect(other, dialect, &error);
    frl_dialect_destroy(dialect);
    CHECK(!frl_context_has_loaded(other, S("toy"), &error) && frl_context_dialect_names(other, NULL, 0, &error) == 2);
    frl_context_load_dialect_named(other, S("toy"), &error);
    CHECK(frl_op_is_registered(early, &error) && frl_op_inherent_attributes(early, &error).count == 1 && released == 0);
    CHECK(frl_string_is(frl_identifier_dialect_name(frl_op_name(early, &error), &error), "toy"));
    frl_context_print_dialect(other, S("toy"), capture(), &error);
    HOLDS(captured(), "[ops.twice]");
    frl_context_destroy(other);
    CHECK(released == (int)COUNT(HOOKS));

    dialect = frl_dialect_create(S(DESCRIPTION), S("toy.toml"), &error);
    FAILS(frl_context_load_dialect(context, dialect, &error), FRL_ERROR_DIALECT, "no hook named");
    FrlHookCallbacks half = {.size = sizeof half, .data = &released, .destroy = count_call, .parse_op = parse_scope};
    FAILS(frl_dialect_add_hook(dialect, S("scope"), &half, &error), FRL_ERROR_INVALID_ARGUMENT, "both");
    CHECK(released == (int)COUNT(HOOKS) + 1);
    frl_dialect_destroy(dialect);
    FAILS(frl_dialect_create(S("version = 1\nname = 3"), S("bad.toml"), &error), FRL_ERROR_DIALECT, "bad.toml:2:8");
}

static FrlAttribute field(FrlAttribute record, const char *key) {
    return frl_dictionary_attr_find(record, S(key), &error);
}

static void signatures_describe_ops_kinds_and_enums(void) {
    FrlAttribute cmpi = frl_op_signature(context, S("arith.cmpi"), &error);
    SAME(attribute_text(field(cmpi, "class")), "\"CmpIOp\"");
    SAME(attribute_text(field(cmpi, "arguments")), "[{attribute = 0 : i64}, {operand = 0 : i64}, {operand = 1 : i64}]");
    SAME(attribute_text(field(cmpi, "results")), "[{arity = \"single\", inferred = true, name = \"result\"}]");
    HOLDS(attribute_text(field(cmpi, "attributes")), "value = {enum = \"arith.CmpIPredicate\", sort = \"enum\"}");
    FrlAttribute arith = frl_dialect_signature(context, S("arith"), &error);
    HOLDS(attribute_text(field(arith, "enums")), "{keyword = \"slt\", value = 2 : i64}");
    HOLDS(attribute_text(field(arith, "ops")), "name = \"arith.cmpi\"");
    HOLDS(attribute_text(frl_type_signature(context, S("llvm.ptr"), &error)), "{sort = \"integer\", type = i32}");
    HOLDS(attribute_text(frl_attribute_signature(context, S("arith.fastmath"), &error)), "root = \"attribute\"");
    CHECK(error.status == FRL_OK);
    FAILS(frl_op_signature(context, S("arith.none"), &error), FRL_ERROR_DIALECT, "arith.none");
}

const Test dialect_tests[] = {
    TEST(signatures_describe_ops_kinds_and_enums),
    TEST(syntax_hooks_round_trip),
    TEST(verify_hooks_refuse),
    TEST(fold_and_canonicalize_hooks),
    TEST(the_affect_hook_gives_effects),
    TEST(kinds_and_enums_of_a_dialect),
    TEST(ops_are_built_by_name),
    TEST(loading_dialects),
    {0},
};
