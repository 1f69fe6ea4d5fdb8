/* Running code. */

#include "check.h"

static FrlDatum integer(int64_t value) { return (FrlDatum){.kind = FRL_DATUM_INTEGER, .integer = value}; }

static void halve(void *calls, FrlDatumList arguments, FrlResults *results, FrlError *failure) {
    (void)calls;
    if (arguments.items[0].integer % 2)
        frl_error_set(failure, FRL_ERROR_CALLBACK, S("it is odd"));
    else
        frl_results_add(results, integer(arguments.items[0].integer / 2), failure);
}

static void calls_are_checked_and_reach_the_host(void) {
    FrlOp top = module("func.func private @halve(index) -> index\n"
                       "func.func @at(%m: memref<?xf32>, %i: index) -> f32 {\n"
                       "  %k = call @halve(%i) : (index) -> index\n"
                       "  %x = memref.load %m[%k] : memref<?xf32>\n"
                       "  return %x : f32\n"
                       "}");
    int freed = 0;
    float numbers[] = {1.5f, 2.5f};
    FrlDatum arguments[] = {
        {.kind = FRL_DATUM_ARRAY, .element = FRL_SCALAR_F32, .data = numbers, .shape = INTEGERS(2)}, integer(2)};
    FrlDatumList list = {arguments, 2};
    FrlHostFunction host = {sizeof host, &freed, count_call, S("halve"), halve};
    FrlEngineOptions *options = frl_engine_options_create();
    FrlDatumType types[2];
    FrlDatum value;

    FAILS(frl_engine_create(top, NULL, &error), FRL_ERROR_EXECUTION, "test.mlir:1:1: error: the symbol 'halve'");
    frl_engine_options_set(options, 1, true, &error);
    frl_engine_options_add_function(options, &host, &error);
    FrlEngine *engine = frl_engine_create(top, options, &error);
    FrlCompiledFunction *at = frl_compiled_function_create(engine, S("at"), &error);
    frl_engine_options_destroy(options);
    frl_engine_destroy(engine);
    CHECK(frl_compiled_function_types(at, false, types, 2, &error) == 2);
    CHECK(types[0].is_array && types[0].rank == 1 && types[1].element == FRL_SCALAR_I64);

    FrlResults *results = frl_compiled_function_call(at, list, &error);
    CHECK(frl_results_get(results, &value, 1, &error) == 1 && value.kind == FRL_DATUM_FLOAT && value.real == 2.5);
    frl_results_destroy(results);
    arguments[1] = integer(3);
    FAILS(frl_compiled_function_call(at, list, &error), FRL_ERROR_CALLBACK, "it is odd");
    arguments[1] = integer(4);
    FAILS(frl_compiled_function_call(at, list, &error), FRL_ERROR_EXECUTION, "test.mlir:4:8: error: 'memref.load' is out");
    arguments[0].element = FRL_SCALAR_I32;
    FAILS(frl_compiled_function_call(at, list, &error), FRL_ERROR_WRONG_KIND, "argument 0 of 'at'");
    CHECK(freed == 0);
    frl_compiled_function_destroy(at);
    CHECK(freed == 1);
}

const Test engine_tests[] = {TEST(calls_are_checked_and_reach_the_host), {0}};
