/* A program as it was built for ABI version 1. Neither it nor the header beside it ever changes.
 *
 * Each table is in a heap block of exactly its size, so that a read past its end is caught. */

#include <stdlib.h>

#include "ferrule.h"

static FrlError error;
static void *blocks[8];
static size_t block_count;
static int destroyed, verified, passes, wrapped;

/* The first `size` bytes of a table, with that as its size. */
static const void *cut(const void *table, size_t size) {
    void *block = blocks[block_count++] = memcpy(malloc(size), table, size);
    return memcpy(block, &size, sizeof size);
}

static void destroy(void *data) { destroyed += data == &destroyed; }

static void verify(void *data, FrlOp op, FrlError *failure) {
    (void)data;
    verified += frl_op_result_count(op, failure) == 1;
}

static void run(void *data, FrlOp op, FrlStringList options, FrlError *failure) {
    (void)data, (void)options;
    passes += frl_op_verify(op, failure) == FRL_OK;
}

static bool rewrite(void *data, FrlOp op, FrlError *failure) {
    (void)data;
    FrlValue input = frl_op_operand(op, 0, failure);
    return frl_op_replace(op, (FrlValueList){&input, 1}, failure) == FRL_OK;
}

static void *wrap_type(void *data, void *host_class, FrlType ty, FrlError *failure) {
    (void)host_class;
    wrapped += frl_type_isa(ty, FRL_INTEGER_TYPE) && frl_integer_type_width(ty, failure) == 8;
    return data;
}

int main(void) {
    FrlContext context = frl_context_create(&error);

    const char *toml = "version = 1\nname = 'old'\n[ops.same]\noperands = ['x: i8']\nresults = ['y: i8']\n"
                       "format = '$x attr-dict'\nverify = 'check'";
    FrlDialect *dialect = frl_dialect_create(frl_string(toml), frl_string("old.toml"), &error);
    FrlHookCallbacks hook = {.data = &destroyed, .destroy = destroy, .verify = verify};
    frl_dialect_add_hook(dialect, frl_string("check"), cut(&hook, offsetof(FrlHookCallbacks, verify_symbols)), &error);
    frl_context_load_dialect(context, dialect, &error);
    frl_dialect_destroy(dialect);

    const char *text = "func.func @f(%x: i8) -> i8 { %y = old.same %x\n return %y : i8 }";
    FrlOp module = frl_op_parse(context, frl_string(text), frl_string("old.mlir"), 0, &error);

    FrlPatternSet *patterns = frl_pattern_set_create();
    FrlPattern pattern = {.data = &destroyed, .destroy = destroy, .root = frl_string("old.same"), .rewrite = rewrite};
    frl_pattern_set_add(patterns, cut(&pattern, offsetof(FrlPattern, convert)), &error);
    FrlGreedyOptions greedy = {.flags = FRL_GREEDY_TOP_DOWN};
    frl_apply_greedily(module, patterns, cut(&greedy, sizeof greedy), &error);
    frl_pattern_set_destroy(patterns);

    FrlPassManager *manager = frl_pass_manager_create(frl_string("any"), &error);
    FrlPass pass = {.data = &destroyed, .destroy = destroy, .name = frl_string("old"), .run = run};
    frl_pass_manager_add(manager, cut(&pass, sizeof pass), &error);
    frl_pass_manager_run(manager, module, NULL, &error);
    frl_pass_manager_destroy(manager);

    FrlSideTableCallbacks callbacks = {.data = &destroyed, .destroy = destroy, .wrap_type = wrap_type};
    FrlSideTable *table =
        frl_side_table_create(context, NULL, cut(&callbacks, offsetof(FrlSideTableCallbacks, wrap_attribute)), &error);
    frl_side_table_wrap_type(table, frl_integer_type_get(context, 8, FRL_SIGNLESS, &error), &error);
    frl_side_table_destroy(table);

    FrlBuffer *buffer = frl_buffer_create();
    FrlPrintOptions print = {.flags = FRL_PRINT_GENERIC};
    frl_op_print(module, cut(&print, offsetof(FrlPrintOptions, element_limit)), frl_buffer_sink(buffer), &error);
    bool is_rewritten = strstr(frl_buffer_contents(buffer).data, "\"func.return\"(%arg0)") != NULL;
    frl_buffer_destroy(buffer);
    frl_context_destroy(context);
    while (block_count > 0)
        free(blocks[--block_count]);

    if (error.status == FRL_OK && frl_abi_version() >= FRL_ABI_VERSION && is_rewritten && verified == 1 &&
        passes == 1 && wrapped == 1 && destroyed == 4)
        return 0;
    fprintf(stderr, "the old client no longer works: %s\n", frl_error_message(&error).data);
    return 1;
}
