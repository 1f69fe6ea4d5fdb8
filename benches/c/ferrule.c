#include <ferrule.h>
#include <stdlib.h>

#include "bench.h"

static FrlContext context;
static FrlOp module;
static FrlError error;

static void start(void) {
    context = frl_context_create(&error);
    frl_context_load_dialect_named(context, frl_string("arith"), &error);
    frl_context_load_dialect_named(context, frl_string("func"), &error);
}

static size_t get_types(void) {
    size_t widths = 0;
    for (unsigned round = 0; round < TYPE_ROUNDS; round++) {
        int64_t shape[] = {4, round % 64 + 1};
        FrlType integer = frl_integer_type_get(context, round % 64 + 1, FRL_SIGNLESS, &error);
        FrlType f32 = frl_float_type_get(context, FRL_F32_TYPE, &error);
        FrlType tensor = frl_ranked_tensor_type_get((FrlInt64List){shape, 2}, f32, (FrlAttribute){0}, &error);
        FrlType function =
            frl_function_type_get(context, (FrlTypeList){&tensor, 1}, (FrlTypeList){&integer, 1}, &error);
        widths += frl_integer_type_width(frl_function_type_results(function, &error).items[0], &error);
    }
    return widths;
}

static size_t build(void) {
    FrlLocation location = frl_unknown_location_get(context, &error);
    FrlType i32 = frl_integer_type_get(context, 32, FRL_SIGNLESS, &error);
    FrlIdentifier constant_name = frl_identifier_get(context, frl_string("arith.constant"), &error);
    FrlIdentifier add_name = frl_identifier_get(context, frl_string("arith.addi"), &error);
    FrlNamedAttribute value = {frl_identifier_get(context, frl_string("value"), &error), {0}};
    module = frl_module_create(context, location, &error);
    FrlPosition end = frl_at_end(frl_op_body(module, &error));
    FrlValue operands[2] = {{{0}, 0}};
    size_t built = 0;
    for (; built < BUILT_OPS; built++) {
        FrlOpState state = {.size = sizeof state, .location = location, .results = {&i32, 1}};
        if (built % 4 == 0) {
            value.value = frl_integer_attr_get(i32, (int64_t)(built % 1024), &error);
            state.name = constant_name;
            state.attributes = (FrlNamedAttributeList){&value, 1};
        } else {
            state.name = add_name;
            state.operands = (FrlValueList){operands, 2};
        }
        FrlValue result = frl_op_result(frl_op_insert_new(end, &state, &error), 0, &error);
        operands[1] = built ? operands[0] : result;
        operands[0] = result;
    }
    return built;
}

static size_t parse(void) {
    module = frl_op_parse(context, (FrlString){source, source_length}, frl_string("-"), 0, &error);
    return module.id != 0;
}

static void count_bytes(void *total, FrlString piece, FrlError *failure) {
    (void)failure;
    *(size_t *)total += piece.length;
}

static size_t print(void) {
    size_t total = 0;
    frl_op_print(module, NULL, (FrlSink){&total, count_bytes}, &error);
    return total;
}

static FrlWalkResult classify(void *total, FrlOp op, FrlError *failure) {
    size_t count = frl_op_result_count(op, failure);
    for (size_t index = 0; index < count; index++) {
        FrlType type = frl_op_result_type(op, index, failure);
        if (frl_type_isa(type, FRL_INTEGER_TYPE))
            *(size_t *)total += 1;
        else if (frl_type_isa(type, FRL_FLOAT_LIKE))
            *(size_t *)total += 2;
        else if (frl_type_isa(type, FRL_SHAPED_LIKE))
            *(size_t *)total += 4;
    }
    return FRL_WALK_ADVANCE;
}

static size_t walk(void) {
    size_t total = 0;
    for (int round = 0; round < WALKS; round++)
        frl_op_walk(module, FRL_PRE_ORDER, classify, &total, &error);
    return total;
}

static void drop(void) {
    frl_op_verify(module, &error);
    frl_op_erase(module, &error);
    frl_op_destroy(module);
}

static void finish(void) {
    frl_context_destroy(context);
    if (error.status != FRL_OK) {
        fprintf(stderr, "%s\n", frl_error_message(&error).data);
        exit(1);
    }
}

const Library ferrule = {start, get_types, build, parse, print, walk, drop, finish};
