/* An embedder's classes and wrappers. A class here is its name. */

#include <stdlib.h>

#include "check.h"

typedef struct Host {
    int float_questions, freed_classes, live_wrappers, is_destroyed;
} Host;

typedef struct Wrapper {
    const char *host_class;
    int references;
} Wrapper;

static void *resolve(void *data, FrlClassKey key) {
    Host *host = data;
    host->float_questions += key.type_id == FRL_FLOAT_LIKE;
    if (key.sort == FRL_KEY_TYPE_NAME && frl_string_is(key.name, "hlo.token"))
        return "Token";
    return key.type_id == FRL_FLOAT_LIKE ? "Float" : key.type_id == FRL_INTEGER_ATTR ? "IntegerAttr" : NULL;
}

static void destroy_class(void *data, void *host_class) {
    (void)host_class;
    ((Host *)data)->freed_classes++;
}

static void *wrap(Host *host, void *host_class) {
    Wrapper *wrapper = malloc(sizeof *wrapper);
    *wrapper = (Wrapper){host_class ? host_class : "Unknown", 1};
    host->live_wrappers++;
    return wrapper;
}

static void *wrap_type(void *data, void *host_class, FrlType ty, FrlError *failure) {
    if (!frl_type_isa(ty, FRL_NONE_TYPE))
        return wrap(data, host_class);
    frl_error_set(failure, FRL_ERROR_CALLBACK, S("no wrapper for none"));
    return NULL;
}

static void *wrap_attribute(void *data, void *host_class, FrlAttribute value, FrlError *failure) {
    (void)value, (void)failure;
    return wrap(data, host_class);
}

static void retain(void *data, void *wrapper) {
    (void)data;
    ((Wrapper *)wrapper)->references++;
}

static void release(void *data, void *wrapper) {
    if (--((Wrapper *)wrapper)->references == 0) {
        ((Host *)data)->live_wrappers--;
        free(wrapper);
    }
}

static void destroy(void *data) {
    Host *host = data;
    CHECK(host->live_wrappers == 0);
    host->is_destroyed++;
}

static FrlSideTable *table_for(FrlContext own, const FrlClassRegistry *defaults, Host *host) {
    FrlSideTableCallbacks callbacks = {
        sizeof callbacks, host, destroy, resolve, destroy_class, wrap_type, wrap_attribute, retain, release,
    };
    return frl_side_table_create(own, defaults, &callbacks, &error);
}

static Wrapper *wrapper_of(const FrlSideTable *table, const char *text) {
    return frl_side_table_wrap_type(table, type(text), &error);
}

static void classes_are_resolved_lazily_and_once(void) {
    Host host = {0};
    FrlSideTable *table = table_for(context, NULL, &host);
    CHECK(host.float_questions == 0 && !frl_side_table_has_entry(table, FRL_F80_TYPE));
    SAME(wrapper_of(table, "f80")->host_class, "Float");
    SAME(wrapper_of(table, "f16")->host_class, "Float");
    SAME(wrapper_of(table, "!hlo.token")->host_class, "Token");
    SAME(wrapper_of(table, "!hlo.other")->host_class, "Unknown");
    CHECK(host.float_questions == 1 && frl_side_table_has_entry(table, FRL_F80_TYPE));

    FrlValue value = result(find(module("\"t.a\"() : () -> f80"), "t.a"));
    CHECK(frl_side_table_wrap_value_type(table, value, &error) == wrapper_of(table, "f80") && host.live_wrappers == 4);
    CHECK(frl_side_table_cached_value_type(table, value, &error) == wrapper_of(table, "f80"));
    value = result(find(module("\"t.a\"() : () -> f64"), "t.a"));
    CHECK(frl_side_table_cached_value_type(table, value, &error) == NULL && host.live_wrappers == 4);
    FAILS(wrapper_of(table, "none"), FRL_ERROR_CALLBACK, "no wrapper for none");
    frl_side_table_destroy(table);
    CHECK(host.freed_classes == 2 && host.is_destroyed == 1);
}

static void registered_classes_hide_others(void) {
    Host host = {0};
    int op_class = 0;
    FrlClassKey floats = {.sort = FRL_KEY_KIND, .type_id = FRL_FLOAT_LIKE};
    FrlClassRegistry *defaults = frl_class_registry_create();
    FrlSideTable *table = table_for(context, defaults, &host);
    Wrapper *first = wrapper_of(table, "f32");
    uint32_t epoch = frl_side_table_epoch(table);

    frl_class_registry_register(defaults, floats, "Default", NULL, &error);
    SAME(wrapper_of(table, "f32")->host_class, "Default");
    frl_side_table_register(table, floats, "Own", NULL, &error);
    SAME(frl_side_table_type_class(table, type("f32"), &error), "Own");
    SAME(first->host_class, "Float");
    CHECK(frl_side_table_epoch(table) != epoch);

    frl_class_registry_register(defaults, (FrlClassKey){FRL_KEY_OP_NAME, 0, S("t.a")}, &op_class, count_call, &error);
    frl_class_registry_destroy(defaults);
    CHECK(frl_side_table_op_class(table, name("t.a"), &error) == &op_class && op_class == 0);
    CHECK(!frl_side_table_op_class(table, name("t.b"), &error));
    frl_side_table_destroy(table);
    CHECK(op_class == 1);
}

static void attribute_wrappers_are_bounded(void) {
    Host host = {0};
    FrlSideTable *table = table_for(context, NULL, &host);
    FrlType i64 = type("i64");
    Wrapper *held = frl_side_table_wrap_attribute(table, attribute("-1"), &error);
    CHECK(frl_side_table_wrap_attribute(table, attribute("-1"), &error) == held && held->references == 3);
    for (int i = 0; i < 5000; i++)
        release(&host, frl_side_table_wrap_attribute(table, frl_integer_attr_get(i64, i, &error), &error));
    CHECK(host.live_wrappers < 5000 && held->references == 2);
    SAME(held->host_class, "IntegerAttr");
    release(&host, held);
    release(&host, held);
    frl_side_table_destroy(table);
}

static void tables_are_independent(void) {
    Host first = {0}, second = {0};
    FrlContext other = frl_context_create(&error);
    FrlSideTable *one = table_for(other, NULL, &first), *two = table_for(other, NULL, &second);
    FrlType i42 = frl_integer_type_get(other, 42, FRL_SIGNLESS, &error);
    void *wrapper = frl_side_table_wrap_type(two, i42, &error);
    CHECK(frl_side_table_wrap_type(one, i42, &error) != wrapper);
    FAILS(wrapper_of(one, "i42"), FRL_ERROR_FOREIGN, "another context");
    frl_side_table_destroy(one);
    CHECK(frl_side_table_wrap_type(two, i42, &error) == wrapper);
    frl_context_destroy(other);
    frl_side_table_destroy(two);
    CHECK(first.is_destroyed == 1 && second.is_destroyed == 1);
}

static void a_walk_gives_owned_ops_with_their_classes(void) {
    Host host = {0};
    int op_class = 0;
    void *found = NULL;
    FrlSideTable *table = table_for(context, NULL, &host);
    frl_side_table_register(table, (FrlClassKey){.sort = FRL_KEY_OP_NAME, .name = S("t.a")}, &op_class, NULL, &error);
    FrlOp root = module("\"t.a\"() : () -> ()");
    FrlWalker *walker = frl_walker_create(root, FRL_POST_ORDER, &error);
    FAILS(frl_walker_next_retained(walker, NULL, &found, &error), FRL_ERROR_INVALID_ARGUMENT, "side table");
    FrlOp inner = frl_walker_next_retained(walker, table, &found, &error);
    CHECK(inner.id == find(root, "t.a").id && found == &op_class);
    FrlOp outer = frl_walker_next_retained(walker, table, &found, &error);
    CHECK(outer.id == root.id && found == NULL);
    CHECK(frl_walker_next_retained(walker, table, &found, &error).id == 0);
    frl_walker_destroy(walker);
    frl_op_destroy(root);
    frl_op_destroy(outer);
    CHECK(frl_context_live_op_count(context, &error) == 2);
    frl_op_destroy(inner);
    CHECK(frl_context_live_op_count(context, &error) == 0);
    frl_side_table_destroy(table);
}

static void a_value_is_made_and_pinned_in_one_call(void) {
    FrlOp root = module("%0 = arith.constant 1 : i8");
    FrlValue one = result(find(root, "arith.constant"));
    FrlPosition end = frl_at_end(frl_op_body(root, &error));
    FrlPin pin = {0};
    FrlNamedAttributeList none = {0};
    FrlValue two = frl_op_insert_value(end, name("arith.constant"), NO_LOCATION, (FrlValueList){0},
                                       ENTRIES(entry("value", "2 : i8")), NO_TYPE, NULL, &error);
    FrlValueList both = VALUES(one, two);
    FrlValue sum = frl_op_insert_value(end, name("arith.addi"), NO_LOCATION, both, none, NO_TYPE, &pin, &error);
    frl_op_insert_value(end, name("arith.extsi"), NO_LOCATION, VALUES(sum), none, type("i32"), NULL, &error);
    HOLDS(op_text(root), "%0 = arith.addi %c1_i8, %c2_i8 : i8\n  %1 = arith.extsi %0 : i8 to i32\n}");
    FAILS(frl_op_insert_value(end, name("arith.extsi"), NO_LOCATION, VALUES(sum), none, NO_TYPE, NULL, &error),
          FRL_ERROR_INVALID_ARGUMENT, "cannot infer");
    FAILS(frl_op_insert_value(end, name("arith.mului_extended"), NO_LOCATION, both, none, NO_TYPE, NULL, &error),
          FRL_ERROR_INVALID_ARGUMENT, "2 results");
    frl_op_destroy(root);
    CHECK(frl_context_live_op_count(context, &error) == 5);
    frl_unpin(pin);
    CHECK(frl_context_live_op_count(context, &error) == 0);
}

const Test side_table_tests[] = {
    TEST(classes_are_resolved_lazily_and_once),
    TEST(registered_classes_hide_others),
    TEST(attribute_wrappers_are_bounded),
    TEST(tables_are_independent),
    TEST(a_walk_gives_owned_ops_with_their_classes),
    TEST(a_value_is_made_and_pinned_in_one_call),
    {0},
};
