/* Runs the tests of the C API, or those whose names hold the argument. */

#include <stdlib.h>

#include "check.h"

FrlContext context;
FrlError error;
static FrlBuffer *buffer;

static void fail(const char *file, int line, const char *problem, const char *detail) {
    fprintf(stderr, "%s:%d: %s\n%s\n%s\n", file, line, problem, detail, frl_error_message(&error).data);
    _Exit(1);
}

void check(bool holds, const char *condition, const char *file, int line) {
    if (!holds || error.status != FRL_OK)
        fail(file, line, holds ? "a call failed at or before" : "this does not hold:", condition);
}

void check_failure(FrlStatus status, const char *text, const char *file, int line) {
    if (error.status != status || !strstr(frl_error_message(&error).data, text)) {
        fprintf(stderr, "the status is %d, and %d was expected\n", error.status, status);
        fail(file, line, "expected a failure that says:", text);
    }
    frl_error_clear(&error);
}

void check_text(const char *actual, const char *expected, bool is_whole, const char *file, int line) {
    if (error.status != FRL_OK || (is_whole ? strcmp(actual, expected) != 0 : !strstr(actual, expected))) {
        fprintf(stderr, "the text is:\n%s\n", actual);
        fail(file, line, "expected:", expected);
    }
}

FrlSink capture(void) {
    frl_buffer_clear(buffer);
    return frl_buffer_sink(buffer);
}

const char *captured(void) { return frl_buffer_contents(buffer).data; }

const char *type_text(FrlType ty) {
    frl_type_print(ty, capture(), &error);
    return captured();
}

const char *attribute_text(FrlAttribute value) {
    frl_attribute_print(value, capture(), &error);
    return captured();
}

const char *op_text(FrlOp op) {
    frl_op_print(op, NULL, capture(), &error);
    return captured();
}

FrlType type(const char *text) { return frl_type_parse(context, S(text), &error); }
FrlAttribute attribute(const char *text) { return frl_attribute_parse(context, S(text), &error); }
FrlIdentifier name(const char *text) { return frl_identifier_get(context, S(text), &error); }
FrlNamedAttribute entry(const char *key, const char *value) { return (FrlNamedAttribute){name(key), attribute(value)}; }
FrlOp module(const char *text) { return frl_op_parse(context, S(text), S("test.mlir"), 0, &error); }
FrlValue result(FrlOp op) { return frl_op_result(op, 0, &error); }

FrlOp find(FrlOp root, const char *op_name) {
    FrlWalker *walker = frl_walker_create(root, FRL_PRE_ORDER, &error);
    FrlOp op;
    do
        op = frl_walker_next(walker, &error);
    while (op.id && frl_op_name(op, &error).ptr != name(op_name).ptr);
    frl_walker_destroy(walker);
    return op;
}

void count_call(void *counter) { ++*(int *)counter; }

int main(int argc, char **argv) {
    const Test *groups[] = {type_tests,       attribute_tests, ir_tests,     text_tests,
                            side_table_tests, dialect_tests,   rewrite_tests, engine_tests,
                            interface_tests};
    int count = 0;
    buffer = frl_buffer_create();
    for (size_t group = 0; group < COUNT(groups); group++) {
        for (const Test *test = groups[group]; test->name; test++) {
            if (argc > 1 && !strstr(test->name, argv[1]))
                continue;
            context = frl_context_create(&error);
            frl_context_allow_unregistered(context, true, &error);
            test->run();
            check(true, "the test's end", test->name, 0);
            frl_context_destroy(context);
            count++;
        }
    }
    frl_buffer_destroy(buffer);
    printf("%d tests of the C API passed\n", count);
    return count == 0;
}
