#include "baseline.h"

/* A function that returns its argument. */
typedef struct {
    FrlOp module, last;
    FrlValue argument;
    FrlType type;
} Function;

static Function start(FrlContext context, FrlError *error) {
    FrlString text = frl_string("func.func @chain(%x: i32) -> i32 { return %x : i32 }");
    FrlOp module = frl_op_parse(context, text, frl_string("-"), 0, error);
    FrlBlock body = frl_op_body(frl_block_first_op(frl_op_body(module, error), error), error);
    FrlValue argument = frl_block_argument(body, 0, error);
    return (Function){module, frl_block_last_op(body, error), argument, frl_value_type(argument, error)};
}

static FrlOpState state_of(FrlContext context, const char *name, FrlValueList operands, const FrlType *type,
                           FrlError *error) {
    FrlOpState state = {.size = sizeof state, .operands = operands, .results = {type, 1}};
    state.name = frl_identifier_get(context, frl_string(name), error);
    state.location = frl_file_location_get(context, frl_string(__FILE__), __LINE__, 1, error);
    return state;
}

static inline FrlValue add(const Function *function, const FrlOpState *state, FrlError *error) {
    return frl_op_result(frl_op_insert_new(frl_before(function->last), state, error), 0, error);
}

FrlOp build_chain(FrlContext context, size_t count, FrlError *error) {
    Function function = start(context, error);
    FrlValue operands[2] = {function.argument, function.argument};
    FrlOpState sum = state_of(context, "arith.addi", (FrlValueList){operands, 2}, &function.type, error);
    for (size_t made = 0; made < count; made++) {
        operands[0] = add(&function, &sum, error);
    }
    frl_op_set_operand(function.last, 0, operands[0], error);
    return function.module;
}

FrlOp build_clamps(FrlContext context, size_t count, FrlError *error) {
    Function function = start(context, error);
    FrlType bit = frl_type_parse(context, frl_string("i1"), error);
    FrlValue choices[3] = {[1] = function.argument}, terms[2] = {[1] = function.argument};
    FrlOpState constant = state_of(context, "arith.constant", (FrlValueList){0}, &function.type, error);
    FrlOpState compare = state_of(context, "arith.cmpi", (FrlValueList){choices + 1, 2}, &bit, error);
    FrlOpState select = state_of(context, "arith.select", (FrlValueList){choices, 3}, &function.type, error);
    FrlOpState sum = state_of(context, "arith.addi", (FrlValueList){terms, 2}, &function.type, error);
    FrlNamedAttribute value = {.name = frl_identifier_get(context, frl_string("value"), error)};
    FrlNamedAttribute less = {frl_identifier_get(context, frl_string("predicate"), error),
                              frl_enum_attr_get(context, frl_string("arith.CmpIPredicate"), 2, error)};
    constant.attributes = (FrlNamedAttributeList){&value, 1};
    compare.attributes = (FrlNamedAttributeList){&less, 1};
    for (size_t step = 0; step < count / 4; step++) {
        value.value = frl_integer_attr_get(function.type, (int64_t)(step % 256), error);
        choices[2] = add(&function, &constant, error);
        choices[0] = add(&function, &compare, error);
        terms[0] = add(&function, &select, error);
        choices[1] = add(&function, &sum, error);
    }
    frl_op_set_operand(function.last, 0, choices[1], error);
    return function.module;
}

FrlOp build_calls(FrlContext context, size_t count, FrlError *error) {
    Function function = start(context, error);
    FrlValue passed[4] = {function.argument, function.argument, function.argument, function.argument};
    FrlOpState call = state_of(context, "func.call", (FrlValueList){passed, 4}, &function.type, error);
    FrlNamedAttribute callee = {.name = frl_identifier_get(context, frl_string("callee"), error)};
    call.attributes = (FrlNamedAttributeList){&callee, 1};
    for (size_t made = 0; made < count; made++) {
        callee.value = frl_symbol_ref_attr_get(context, frl_string("step"), (FrlStringList){0}, error);
        passed[0] = add(&function, &call, error);
    }
    frl_op_set_operand(function.last, 0, passed[0], error);
    return function.module;
}

typedef struct {
    FrlIdentifier name;
    size_t count;
} Tally;

static FrlWalkResult tally_op(void *data, FrlOp op, FrlError *error) {
    Tally *tally = data;
    tally->count += frl_op_name(op, error).ptr == tally->name.ptr;
    return FRL_WALK_ADVANCE;
}

size_t count_named(FrlOp root, FrlIdentifier name, FrlError *error) {
    Tally tally = {name, 0};
    frl_op_walk(root, FRL_PRE_ORDER, tally_op, &tally, error);
    return tally.count;
}
