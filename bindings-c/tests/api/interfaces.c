/* Interfaces. */

#include "check.h"

#define STRINGS(...) ((FrlStringList){ARRAY(FrlString, __VA_ARGS__)})

static void run_method(void *data, size_t method, const FrlTerm *given, size_t count, FrlReply *reply, FrlError *e) {
    FrlTerm items[2] = {{.sort = FRL_SORT_STRING}, {.sort = FRL_SORT_INTEGER}};
    FrlTerm list = {.sort = FRL_SORT_LIST, .items = items, .count = 2};
    (void)data;
    if (method == 1) {
        frl_printer_write(given[1].tool, S(" as shown"), e);
        return;
    }
    items[0].string = frl_identifier_text(frl_op_name(given[0].op, e), e);
    items[1].integer = given[1].integer * (int64_t)count;
    frl_reply_set(reply, &list, e);
}

static void declare_and_attach(const char *target, int *destroyed) {
    FrlImplementation code = {sizeof code, destroyed, count_call, STRINGS(S("cost"), S("show")), run_method};
    frl_interface_declare(context, S("t.costly"), FRL_SORT_OP,
                          STRINGS(S("cost(lanes: integer) -> (string, integer)"), S("show(to: printer)")), &error);
    frl_interface_attach(context, S("t.costly"), S(target), &code, &error);
}

static int destroyed;

static void a_method_is_attached_to_a_shipped_op(void) {
    FrlOp top = module("%0 = arith.constant 1 : i32  %1 = arith.addi %0, %0 : i32");
    FrlTerm given[2] = {{.sort = FRL_SORT_OP}, {.sort = FRL_SORT_INTEGER, .integer = 4}};
    given[0].op = find(top, "arith.addi");
    CHECK(!frl_interface_is_implemented(context, S("t.costly"), given, &error));
    declare_and_attach("arith.addi", &destroyed);
    CHECK(frl_interface_is_implemented(context, S("t.costly"), given, &error));
    CHECK(frl_interface_subject(context, S("t.costly"), &error) == FRL_SORT_OP);
    frl_interface_print(context, S("t.costly"), capture(), &error);
    HOLDS(captured(), "\nshow(to: printer)\n");

    FrlAnswer *answer = frl_interface_call(context, S("t.costly"), S("cost"), given, 2, &error);
    FrlTerm pair = frl_answer_get(answer, &error);
    CHECK(pair.count == 2 && pair.items[0].string.length == 10 && pair.items[1].integer == 8);
    frl_answer_destroy(answer);

    FAILS(frl_interface_call(context, S("t.costly"), S("cost"), given, 1, &error), FRL_ERROR_INVALID_ARGUMENT, "but got 0");
    given[1] = (FrlTerm){.sort = FRL_SORT_LIST, .items = &given[1], .count = 1};
    FAILS(frl_interface_call(context, S("t.costly"), S("cost"), given, 2, &error), FRL_ERROR_LIMIT, "nesting of lists");
    destroyed = 0;
    FAILS(declare_and_attach("arith.none", &destroyed), FRL_ERROR_DIALECT, "arith.none");
    CHECK(destroyed == 1);
}

static void parse_nothing(void *data, FrlParser *parser, FrlError *e) { (void)data, (void)parser, (void)e; }

static void print_through_interface(void *data, FrlPrinter *printer, FrlOp op, FrlError *e) {
    FrlTerm given[2] = {{.sort = FRL_SORT_OP, .op = op}, {.sort = FRL_SORT_PRINTER, .tool = printer}};
    (void)data;
    frl_answer_destroy(frl_interface_call(op.context, S("t.costly"), S("show"), given, 2, e));
}

static void a_hook_hands_its_printer_to_a_method(void) {
    FrlHookCallbacks hook = {.size = sizeof hook, .parse_op = parse_nothing, .print_op = print_through_interface};
    FrlDialect *dialect = frl_dialect_create(S("version = 1\nname = 't'\nops.a.syntax = 's'"), S("t.toml"), &error);
    frl_dialect_add_hook(dialect, S("s"), &hook, &error);
    frl_context_load_dialect(context, dialect, &error);
    frl_dialect_destroy(dialect);
    declare_and_attach("t.a", &destroyed);
    HOLDS(op_text(module("t.a")), "t.a as shown");
}

const Test interface_tests[] = {
    TEST(a_method_is_attached_to_a_shipped_op),
    TEST(a_hook_hands_its_printer_to_a_method),
    {0},
};
