/* Calls every function with bad arguments. None may crash, leak or report a bug of its own. */

#include <ferrule.h>

typedef struct Samples {
    FrlContext frl_context;
    FrlType frl_type;
    FrlAttribute frl_attribute;
    FrlLocation frl_location;
    FrlIdentifier frl_identifier;
    FrlAffineExpr frl_affine_expr;
    FrlOp frl_op;
    FrlBlock frl_block;
    FrlRegion frl_region;
    FrlValue frl_value;
    FrlPosition frl_position;
    FrlString frl_string;
    FrlSink frl_sink;
    FrlTypeList frl_type_list;
    FrlAttributeList frl_attribute_list;
    FrlValueList frl_value_list;
    FrlLocationList frl_location_list;
    FrlAffineExprList frl_affine_expr_list;
    FrlNamedAttributeList frl_named_attribute_list;
    FrlInt64List frl_int64_list;
    FrlBytes frl_bytes;
    FrlNamedAttribute entry;
    int64_t number;
} Samples;

typedef struct Call {
    const char *name;
    void (*run)(const Samples *a, const Samples *b, FrlError *error);
    bool refuses_null, refuses_erased;
} Call;

#include "calls.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Each row gives a function arguments that are valid, but mostly not the ones that it wants. */
static const struct {
    const char *type, *attribute, *string;
    int64_t number;
} ROWS[] = {
    {"i32", "1 : i32", "t.name", 0},
    {"f80", "0.5 : f80", "\xff", 1},
    {"tensor<2x?xi1>", "dense<[1, 2]> : tensor<2xi8>", "", -1},
    {"memref<4xf32>", "affine_map<(d0)[s0] -> (d0 + s0)>", "builtin.module", 1 << 20},
    {"vector<2xi0>", "affine_set<(d0) : (d0 >= 0)>", "a", INT64_MIN},
    {"(i1) -> i1", "{a = [@s]}", "@\"", 2},
    {"tensor<1xi64>", "array<i64: 1>", "sym_name", INT32_MAX},
};

static void discard(void *data, FrlString piece, FrlError *error) { (void)data, (void)piece, (void)error; }

/* Makes the samples' IR anew, since the last call may have edited it. */
static void refresh(Samples *it) {
    const char *text = "\"t.outer\"() ({ ^bb0(%a: i1): \"t.use\"(%a) : (i1) -> () }) : () -> ()";
    it->frl_op = frl_block_first_op(
        frl_op_body(frl_op_parse(it->frl_context, frl_string(text), frl_string("-"), 0, NULL), NULL), NULL);
    it->frl_region = frl_op_region(it->frl_op, 0, NULL);
    it->frl_block = frl_op_body(it->frl_op, NULL);
    it->frl_value = frl_block_argument(it->frl_block, 0, NULL);
    it->frl_position = frl_at_end(it->frl_block);
}

static void fill(Samples *it, size_t row) {
    FrlContext context = it->frl_context = frl_context_create(NULL);
    frl_context_allow_unregistered(context, true, NULL);
    it->frl_type = frl_type_parse(context, frl_string(ROWS[row].type), NULL);
    it->frl_attribute = frl_attribute_parse(context, frl_string(ROWS[row].attribute), NULL);
    it->frl_location = frl_file_location_get(context, frl_string("a"), 1, 1, NULL);
    it->frl_identifier = frl_identifier_get(context, frl_string("t.op"), NULL);
    it->frl_affine_expr = frl_affine_dimension_get(context, 0, NULL);
    it->frl_string = frl_string(ROWS[row].string);
    it->frl_sink = (FrlSink){NULL, discard};
    it->number = ROWS[row].number;
    it->entry = (FrlNamedAttribute){it->frl_identifier, it->frl_attribute};
    it->frl_type_list = (FrlTypeList){&it->frl_type, 1};
    it->frl_attribute_list = (FrlAttributeList){&it->frl_attribute, 1};
    it->frl_value_list = (FrlValueList){&it->frl_value, 1};
    it->frl_location_list = (FrlLocationList){&it->frl_location, 1};
    it->frl_affine_expr_list = (FrlAffineExprList){&it->frl_affine_expr, 1};
    it->frl_named_attribute_list = (FrlNamedAttributeList){&it->entry, 1};
    it->frl_int64_list = (FrlInt64List){&it->number, 1};
    it->frl_bytes = (FrlBytes){&it->number, sizeof it->number};
}

static int attempts, failures;

static void attempt(const Call *call, const Samples *a, const Samples *b, bool must_fail, const char *arguments) {
    FrlError error = {0};
    call->run(a, b, &error);
    bool is_silent = error.status != FRL_OK && frl_error_message(&error).length == 0;
    if (error.status == FRL_ERROR_INTERNAL || (must_fail && (error.status == FRL_OK || is_silent))) {
        fprintf(stderr, "%s with %s arguments: status %d: %s\n", call->name, arguments, error.status,
                frl_error_message(&error).data);
        failures++;
    }
    frl_error_clear(&error);
    attempts++;
}

int main(void) {
    const Samples null = {0};
    Samples erased;
    fill(&erased, 0);
    refresh(&erased);
    frl_op_erase(erased.frl_op, NULL);
    for (const Call *call = CALLS; call < CALLS + COUNT(CALLS); call++) {
        attempt(call, &null, &null, call->refuses_null, "null");
        attempt(call, &erased, &erased, call->refuses_erased, "erased");
    }
    frl_context_destroy(erased.frl_context);

    for (size_t row = 0; row < COUNT(ROWS); row++) {
        Samples own, other;
        fill(&own, row);
        fill(&other, row);
        refresh(&other);
        for (const Call *call = CALLS; call < CALLS + COUNT(CALLS); call++) {
            frl_context_allow_unregistered(own.frl_context, true, NULL);
            refresh(&own);
            attempt(call, &own, &other, false, "mixed");
            attempt(call, &own, &own, false, "mismatched");
        }
        frl_context_destroy(own.frl_context);
        frl_context_destroy(other.frl_context);
    }
    printf("%d of %d bad calls were handled\n", attempts - failures, attempts);
    return failures != 0;
}
