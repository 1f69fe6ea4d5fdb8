/* C's part in test_one_context.py, which describes each function. */

#include <ferrule.h>
#include <stdlib.h>

#define S frl_string

static FrlContext context;
static FrlSideTable *table;
static FrlOp held;
static FrlError error;
static int live_wrappers, live_hooks;

/* The error of the calls so far, or else `text`. It lasts until the next reply. */
static const char *reply(FrlString text) {
    static char copy[4096];
    FrlString chosen = error.status ? frl_error_message(&error) : text;
    snprintf(copy, sizeof copy, "%s%.*s", error.status ? "failed: " : "", (int)chosen.length,
             chosen.length ? chosen.data : "");
    frl_error_clear(&error);
    return copy;
}

static void *resolve(void *data, FrlClassKey key) {
    (void)data;
    return key.type_id == FRL_INTEGER_TYPE ? "c_integer" : NULL;
}

static void *wrap(void *data, void *host_class, FrlType type, FrlError *e) {
    (void)data;
    char *wrapper = malloc(64);
    snprintf(wrapper, 64, "%s %u", (char *)host_class, frl_integer_type_width(type, e));
    live_wrappers++;
    return wrapper;
}

static void free_wrapper(void *data, void *wrapper) {
    (void)data;
    free(wrapper);
    live_wrappers--;
}

const void *c_attach(const void *shared) {
    context = shared ? frl_context_retain((FrlContext){shared}) : frl_context_create(NULL);
    FrlSideTableCallbacks callbacks = {
        .size = sizeof callbacks, .resolve = resolve, .wrap_type = wrap, .destroy_wrapper = free_wrapper};
    table = frl_side_table_create(context, NULL, &callbacks, NULL);
    return context.ptr;
}

bool c_detach(void) {
    frl_op_destroy(held);
    held = (FrlOp){{NULL}, 0};
    frl_side_table_destroy(table);
    frl_context_destroy(context);
    return live_wrappers == 0;
}

const void *c_i42(void) { return frl_integer_type_get(context, 42, FRL_SIGNLESS, NULL).ptr; }

const char *c_describe(const void *type) { return reply(S(frl_side_table_wrap_type(table, (FrlType){type}, &error))); }

static void verify_even(void *data, FrlOp op, FrlError *e) {
    (void)data;
    if (frl_integer_attr_value(frl_op_inherent(op, S("value"), e), e) % 2)
        frl_error_set(e, FRL_ERROR_VERIFY, S("is odd, says c"));
}

static void count_freed_hook(void *data) {
    (void)data;
    live_hooks--;
}

const char *c_define(const char *toml) {
    FrlDialect *dialect = frl_dialect_create(S(toml), S("c.toml"), &error);
    FrlHookCallbacks hook = {.size = sizeof hook, .destroy = count_freed_hook, .verify = verify_even};
    live_hooks++;
    frl_dialect_add_hook(dialect, S("even"), &hook, &error);
    frl_context_load_dialect(context, dialect, &error);
    frl_dialect_destroy(dialect);
    return reply(S(""));
}

const char *c_read(const char *text) {
    FrlOp op = frl_op_parse(context, S(text), S("-"), 0, &error);
    frl_op_destroy(held);
    held = op;
    return reply(S(""));
}

uint64_t c_held(void) { return held.id; }

void c_hold(uint64_t id) {
    FrlOp op = frl_op_retain((FrlOp){context, id});
    frl_op_destroy(held);
    held = op;
}

const char *c_show(void) {
    FrlBuffer *buffer = frl_buffer_create();
    frl_op_print(held, NULL, frl_buffer_sink(buffer), &error);
    const char *text = reply(frl_buffer_contents(buffer));
    frl_buffer_destroy(buffer);
    return text;
}

const char *c_erase(void) {
    frl_op_erase(held, &error);
    return reply(S(""));
}

/* The rest is C's alone. */

/* A context's hooks go with it, so this tells whether it has been freed. */
int c_live_hooks(void) { return live_hooks; }

static void sign(void *data, FrlOp op, FrlStringList options, FrlError *e) {
    (void)data, (void)options;
    FrlString before = frl_string_attr_value(frl_op_attribute(op, S("log.passes"), e), e);
    char after[256];
    snprintf(after, sizeof after, "%.*s c", (int)before.length, before.data);
    frl_op_set_attribute(op, S("log.passes"), frl_string_attr_get(context, S(after), e), e);
}

/* Runs another language's pass on an op, and tells whether it succeeded. */
typedef bool (*ForeignPass)(uint64_t op);

static void run_foreign(void *pass, FrlOp op, FrlStringList options, FrlError *e) {
    (void)options;
    if (!(*(ForeignPass *)pass)(op.id))
        frl_error_set(e, FRL_ERROR_TRANSFORM, S("the pass failed"));
}

const char *c_run_pipeline(const char *text, ForeignPass python, ForeignPass swift) {
    FrlPass passes[] = {
        {.size = sizeof(FrlPass), .name = S("c"), .run = sign},
        {.size = sizeof(FrlPass), .name = S("python"), .run = run_foreign, .data = &python},
        {.size = sizeof(FrlPass), .name = S("swift"), .run = run_foreign, .data = &swift},
    };
    FrlPassManager *manager = frl_pass_manager_create(S("builtin.module"), &error);
    for (size_t index = 0; index < sizeof passes / sizeof *passes; index++)
        frl_pass_manager_register(manager, &passes[index], &error);
    frl_pass_manager_add_text(manager, S(text), &error);
    frl_pass_manager_run(manager, held, NULL, &error);
    frl_pass_manager_destroy(manager);
    return reply(S(""));
}

const char *c_cost(int64_t lanes) {
    FrlTerm given[2] = {{.sort = FRL_SORT_OP, .op = held}, {.sort = FRL_SORT_INTEGER, .integer = lanes}};
    FrlAnswer *answer = frl_interface_call(context, S("demo.costly"), S("cost"), given, 2, &error);
    const char *text = reply(frl_answer_get(answer, &error).string);
    frl_answer_destroy(answer);
    return text;
}
