#include "baseline.h"

FrlOp build_chain(FrlContext context, size_t count, FrlError *error) {
    FrlString text = frl_string("func.func @chain(%x: i32) -> i32 { return %x : i32 }");
    FrlOp module = frl_op_parse(context, text, frl_string("-"), 0, error);
    FrlBlock body = frl_op_body(frl_block_first_op(frl_op_body(module, error), error), error);
    FrlOp last = frl_block_last_op(body, error);
    FrlValue operands[2] = {frl_block_argument(body, 0, error), frl_block_argument(body, 0, error)};
    FrlType type = frl_value_type(operands[0], error);

    FrlOpState state = {.size = sizeof state, .operands = {operands, 2}, .results = {&type, 1}};
    state.name = frl_identifier_get(context, frl_string("arith.addi"), error);
    state.location = frl_file_location_get(context, frl_string(__FILE__), __LINE__, 1, error);
    for (size_t made = 0; made < count; made++) {
        operands[0] = frl_op_result(frl_op_insert_new(frl_before(last), &state, error), 0, error);
    }
    frl_op_set_operand(last, 0, operands[0], error);
    return module;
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
