/* Text, bytecode, diagnostics, symbols and analyses. */

#include "check.h"

static const char *const PROGRAM = "module {\n"
                                   "  func.func private @id(%arg0: i32) -> i32 {\n"
                                   "    return %arg0 : i32\n"
                                   "  }\n"
                                   "  func.func @main() -> i32 {\n"
                                   "    %c7_i32 = arith.constant 7 : i32\n"
                                   "    %0 = call @id(%c7_i32) : (i32) -> i32\n"
                                   "    return %0 : i32\n"
                                   "  }\n"
                                   "}\n";

static const char *printed_with(FrlOp op, FrlPrintOptions options) {
    options.size = sizeof options;
    frl_op_print(op, &options, capture(), &error);
    return captured();
}

static void printing(void) {
    FrlOp top = module(PROGRAM), call = find(top, "func.call");
    SAME(op_text(top), PROGRAM);
    HOLDS(printed_with(top, (FrlPrintOptions){.flags = FRL_PRINT_GENERIC}), "\"func.call\"(%0) <{callee = @id}>");
    HOLDS(printed_with(call, (FrlPrintOptions){.flags = FRL_PRINT_DEBUG_INFO | FRL_PRINT_LOCAL_SCOPE}),
          "loc(\"test.mlir\":7:10)");
    FrlOp dense = module("\"t.a\"() {v = dense<[1, 2, 3]> : tensor<3xi8>} : () -> ()");
    HOLDS(printed_with(dense, (FrlPrintOptions){.flags = FRL_PRINT_ELIDE_ELEMENTS, .element_limit = 2}), "__elided__");
    HOLDS(printed_with(dense, (FrlPrintOptions){.flags = FRL_PRINT_HEX_LIMIT, .hex_limit = 2}), "\"0x010203\"");
    FAILS(printed_with(top, (FrlPrintOptions){.flags = 1ull << 40}), FRL_ERROR_INVALID_ARGUMENT, "does not know");

    FrlPrintState *state = frl_print_state_create(top, NULL, &error);
    frl_value_print_name(frl_op_operand(call, 0, &error), state, capture(), &error);
    SAME(captured(), "%c7_i32");
    frl_print_state_print(state, call, capture(), &error);
    HOLDS(captured(), "call @id(%c7_i32)");
    frl_print_state_destroy(state);
    frl_op_write_graphviz(top, FRL_GRAPH_DATA_FLOW, capture(), &error);
    HOLDS(captured(), "digraph");
}

static void refuse_output(void *data, FrlString piece, FrlError *failure) {
    (void)data, (void)piece;
    frl_error_set(failure, FRL_ERROR_IO, S("the disk is full"));
}

static void erase_while_printing(void *op, FrlString piece, FrlError *failure) {
    (void)piece;
    frl_op_erase(*(FrlOp *)op, failure);
}

static void a_sink_may_fail_but_not_edit(void) {
    FrlOp top = module(PROGRAM);
    FAILS(frl_op_print(top, NULL, (FrlSink){NULL, refuse_output}, &error), FRL_ERROR_IO, "the disk is full");
    FAILS(frl_op_write_bytecode(top, 6, (FrlSink){NULL, refuse_output}, &error), FRL_ERROR_IO, "the disk is full");
    FAILS(frl_op_print(top, NULL, (FrlSink){&top, erase_while_printing}, &error), FRL_ERROR_INVALID_EDIT, "being read");
    SAME(op_text(top), PROGRAM);
}

static void an_artifact_is_written_for_a_version(void) {
    FrlOp top = module("func.func @f(%a: tensor<f32>) { %0 = stablehlo.tan %a : tensor<f32> return }");
    FrlBuffer *bytes = frl_buffer_create(), *version = frl_buffer_create();
    FAILS(frl_op_write_portable_artifact(top, S("1.0.0"), 0, frl_buffer_sink(bytes), &error),
          FRL_ERROR_INVALID_ARGUMENT, "'stablehlo.tan' op cannot be written for StableHLO 1.0.0");
    frl_op_write_portable_artifact(top, S("1.4.0"), 0, frl_buffer_sink(bytes), &error);
    frl_portable_artifact_print_version(frl_buffer_contents(bytes), frl_buffer_sink(version), &error);
    CHECK(frl_stablehlo_version_is_older(frl_buffer_contents(version), S("1.10.0"), &error));
    frl_buffer_destroy(version);
    frl_buffer_destroy(bytes);
}

static void bytecode_crosses_contexts(void) {
    FrlOp top = module(PROGRAM);
    FrlBuffer *bytes = frl_buffer_create();
    for (uint32_t version = 0; version <= frl_bytecode_version(); version++) {
        FrlContext other = frl_context_create(&error);
        frl_buffer_clear(bytes);
        frl_op_write_bytecode(top, version, frl_buffer_sink(bytes), &error);
        FrlString written = frl_buffer_contents(bytes);
        CHECK(memcmp(written.data, "ML\xefR", 4) == 0);
        SAME(op_text(frl_op_parse(other, written, S("a.mlirbc"), 0, &error)), PROGRAM);
        written.length -= 3;
        FAILS(frl_op_parse(other, written, S("a.mlirbc"), 0, &error), FRL_ERROR_PARSE, "a.mlirbc");
        frl_context_destroy(other);
    }
    FAILS(frl_op_write_bytecode(top, 99, frl_buffer_sink(bytes), &error), FRL_ERROR_INVALID_ARGUMENT, "version 99");
    frl_buffer_destroy(bytes);
}

static void a_buffer_takes_its_own_contents(void) {
    FrlBuffer *buffer = frl_buffer_create();
    frl_buffer_append(buffer, S("ab"), &error);
    for (int round = 0; round < 12; round++)
        frl_buffer_append(buffer, frl_buffer_contents(buffer), &error);
    FrlString contents = frl_buffer_contents(buffer);
    CHECK(contents.length == 8192);
    for (size_t index = 0; index < contents.length; index++)
        CHECK(contents.data[index] == "ab"[index % 2]);
    frl_buffer_destroy(buffer);
}

static void reading_reports_place_and_cause(void) {
    FrlError failure = {0};
    frl_op_parse(context, S("%a = \"t.a\"() : () -> i1\n%a = \"t.a\"() : () -> i1"), S("twice.mlir"), 0, &failure);
    HOLDS(frl_error_message(&failure).data, "twice.mlir:2:1: error: ");
    const FrlDiagnostic *diagnostic = frl_error_diagnostic(&failure, 0);
    CHECK(failure.status == FRL_ERROR_PARSE && frl_error_diagnostic_count(&failure) == 1 &&
          !frl_error_diagnostic(&failure, 1));
    CHECK(frl_diagnostic_place(diagnostic).line == 2 &&
          frl_string_is(frl_diagnostic_place(diagnostic).file, "twice.mlir"));
    CHECK(frl_diagnostic_note_count(diagnostic) == 1 &&
          frl_diagnostic_place(frl_diagnostic_note(diagnostic, 0)).line == 1);
    CHECK(frl_diagnostic_severity(frl_diagnostic_note(diagnostic, 0)) == FRL_SEVERITY_NOTE);
    frl_error_clear(&failure);

    const char *invalid = "\"func.return\"() : () -> ()";
    FAILS(module(invalid), FRL_ERROR_VERIFY, "'func.return' op");
    FrlOp single = frl_op_parse(context, S(invalid), S("-"), FRL_PARSE_NO_VERIFY | FRL_PARSE_SINGLE_OP, &error);
    CHECK(frl_op_name(single, &error).ptr == name("func.return").ptr);
    SAME(op_text(module("\xef\xbb\xbfmodule {\r\n}\r\n")), "module {\n}\n");
    FAILS(module("// \xff"), FRL_ERROR_PARSE, "UTF-8");
    FAILS(frl_op_parse_file(context, S("no/such.mlir"), 0, &error), FRL_ERROR_IO, "no/such.mlir");
}

static bool take_warnings(void *data, FrlContext own, const FrlDiagnostic *diagnostic) {
    (void)data;
    frl_diagnostic_print(diagnostic, capture(), &error);
    CHECK(own.ptr == context.ptr && !FRL_IS_NULL(frl_diagnostic_location(diagnostic, own, &error)));
    return frl_diagnostic_severity(diagnostic) == FRL_SEVERITY_WARNING;
}

static void diagnostic_handlers(void) {
    int released = 0;
    FrlDiagnosticCallbacks callbacks = {sizeof callbacks, &released, count_call, take_warnings};
    FrlLocation where = frl_file_location_get(context, S("a.c"), 1, 2, &error);
    uint64_t handler = frl_context_attach_handler(context, &callbacks, &error);
    CHECK(!frl_emit(FRL_SEVERITY_REMARK, where, S("so"), &error) &&
          frl_emit(FRL_SEVERITY_WARNING, where, S("hm"), &error));
    SAME(captured(), "a.c:1:2: warning: hm");
    CHECK(frl_context_detach_handler(context, handler, &error) && released == 1);
    CHECK(!frl_context_detach_handler(context, handler, &error) &&
          !frl_emit(FRL_SEVERITY_WARNING, where, S("hm"), &error));
}

static void symbols(void) {
    FrlOp top = module(PROGRAM), call = find(top, "func.call");
    FrlSymbolTable *table = frl_symbol_table_create(top, &error);
    FrlOp id = frl_symbol_table_lookup(table, S("id"), &error);
    CHECK(frl_symbol_lookup(call, attribute("@id"), &error).id == id.id &&
          frl_symbol_visibility(id, &error) == FRL_PRIVATE);
    CHECK(frl_symbol_table_lookup(table, S("none"), &error).id == 0 && !frl_symbol_name(call, &error).data);

    FrlOp copy = frl_op_clone(id, NULL, &error);
    FrlString renamed = frl_symbol_table_insert(table, copy, &error);
    CHECK(frl_string_is(renamed, "id_0") && frl_string_is(frl_symbol_name(copy, &error), "id_0"));
    frl_symbol_replace_uses(top, S("id"), renamed, &error);
    frl_symbol_table_erase(table, id, &error);
    frl_symbol_set_visibility(copy, FRL_PUBLIC, &error);
    frl_symbol_table_destroy(table);
    FrlSymbolUse use;
    CHECK(frl_symbol_uses(top, &use, 1, &error) == 1 && use.op.id == call.id &&
          use.reference.ptr == attribute("@id_0").ptr);
    CHECK(frl_symbol_scopes(top, true, NULL, 0, &error) == 1 && frl_op_verify(top, &error) == FRL_OK);
    HOLDS(op_text(top), "func.func @id_0(");
}

static void analyses(void) {
    FrlOp top =
        module("func.func @f(%m: memref<i8>) {\n %c = arith.constant 1 : i8\n %l = memref.load %m[] : memref<i8>\n"
               " memref.store %c, %m[] : memref<i8>\n return }");
    FrlOp constant = find(top, "arith.constant"), load = find(top, "memref.load"), store = find(top, "memref.store");
    CHECK(frl_op_memory_effects(store, &error) == FRL_EFFECT_WRITE &&
          frl_op_memory_effects(load, &error) == FRL_EFFECT_READ);
    CHECK(frl_op_is_pure(constant, &error) && frl_op_is_trivially_dead(load, &error));
    CHECK(frl_value_constant(result(constant), &error).ptr == attribute("1 : i8").ptr);
    FrlDominance *dominance = frl_dominance_create();
    CHECK(frl_dominance_of_op(dominance, load, store, &error) &&
          !frl_dominance_of_value(dominance, result(load), constant, &error));
    frl_op_move(load, frl_before(constant), &error);
    CHECK(frl_dominance_of_value(dominance, result(load), constant, &error));
    frl_dominance_destroy(dominance);
}

const Test text_tests[] = {
    TEST(printing),
    TEST(a_sink_may_fail_but_not_edit),
    TEST(an_artifact_is_written_for_a_version),
    TEST(bytecode_crosses_contexts),
    TEST(a_buffer_takes_its_own_contents),
    TEST(reading_reports_place_and_cause),
    TEST(diagnostic_handlers),
    TEST(symbols),
    TEST(analyses),
    {0},
};
