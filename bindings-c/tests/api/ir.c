/* Building, reading, editing, owning and walking IR. */

#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "check.h"

static const char *const CHAIN = "%0 = \"t.a\"() : () -> i32\n"
                                 "%1 = \"t.b\"(%0, %0) ({ \"t.inner\"(%0) : (i32) -> () }) : (i32, i32) -> f32\n"
                                 "\"t.c\"(%1) <{p = 1}> {d} : (f32) -> ()";

static FrlOp append(FrlBlock block, const char *op_name) {
    return frl_op_insert_new(frl_at_end(block), &(FrlOpState){.size = sizeof(FrlOpState), .name = name(op_name)},
                             &error);
}

static void building_a_function(void) {
    FrlOp top = frl_module_create(context, NO_LOCATION, &error);
    FrlOpState function_state = {
        .size = sizeof function_state,
        .name = name("func.func"),
        .attributes = ENTRIES(entry("sym_name", "\"f\""), entry("function_type", "(i32) -> i32")),
        .empty_regions = 1,
    };
    FrlOp function = frl_op_insert_new(frl_at_end(frl_op_body(top, &error)), &function_state, &error);
    FrlRegion body = frl_op_region(function, 0, &error);
    FrlBlock last = frl_block_insert_new(body, (FrlBlock){0}, TYPES(type("i32")), (FrlLocationList){0}, &error);
    FrlBlock first = frl_block_insert_new(body, last, TYPES(type("i32")), (FrlLocationList){0}, &error);
    FrlOpState branch = {
        .size = sizeof branch,
        .name = name("cf.br"),
        .operands = VALUES(frl_block_argument(first, 0, &error)),
        .successors = {&last, 1},
    };
    frl_op_insert_new(frl_at_start(first), &branch, &error);
    FAILS(frl_op_verify(top, &error), FRL_ERROR_VERIFY, "terminator");
    FrlOpState end = {
        .size = sizeof end, .name = name("func.return"), .operands = VALUES(frl_block_argument(last, 0, &error))};
    frl_op_insert_new(frl_at_end(last), &end, &error);
    CHECK(frl_op_verify(top, &error) == FRL_OK);
    HOLDS(op_text(top), "  func.func @f(%arg0: i32) -> i32 {\n    cf.br ^bb1(%arg0 : i32)\n");

    FrlBlock others[2];
    CHECK(frl_block_predecessors(last, others, 2, &error) == 1 && others[0].id == first.id);
    CHECK(frl_block_successors(first, others, 2, &error) == 1 && others[0].id == last.id);
    CHECK(frl_region_block_count(body, &error) == 2 && frl_block_next(first, &error).id == last.id);
    CHECK(frl_op_successor(frl_block_terminator(first, &error), 0, &error).id == last.id);
    CHECK(frl_block_parent_op(last, &error).id == function.id && frl_region_last_block(body, &error).id == last.id);
}

static void reading_ops_and_values(void) {
    FrlOp top = module(CHAIN), a = find(top, "t.a"), b = find(top, "t.b"), c = find(top, "t.c");
    CHECK(frl_op_operand_count(b, &error) == 2 && frl_op_operand(b, 1, &error).id == result(a).id);
    CHECK(frl_op_result_type(b, 0, &error).ptr == type("f32").ptr && frl_op_region_count(b, &error) == 1);
    CHECK(frl_op_next(a, &error).id == b.id && frl_op_previous(a, &error).id == 0 && frl_op_is_before(a, c, &error));
    CHECK(frl_op_contains(b, find(top, "t.inner"), &error) && frl_op_parent_op(top, &error).id == 0);
    CHECK(frl_file_location_range(frl_op_location(c, &error), &error).start_line == 3);

    CHECK(frl_op_attributes(c, &error).count == 2 && frl_op_attributes(c, &error).items[0].name.ptr == name("d").ptr);
    CHECK(frl_op_inherent_attributes(c, &error).count == 1 && frl_op_discardable_attributes(c, &error).count == 1);
    CHECK(frl_op_attribute(c, S("p"), &error).ptr == attribute("1").ptr &&
          FRL_IS_NULL(frl_op_attribute(c, S("q"), &error)));

    FrlUse uses[2] = {0};
    CHECK(frl_value_uses(result(a), uses, 1, &error) == 3 && uses[0].owner.id != 0 && uses[1].owner.id == 0);
    CHECK(frl_value_has_one_use(result(b), &error) && frl_value_defining_op(result(b), &error).id == b.id);
    CHECK(frl_value_packed_type(result(a), &error) == frl_type_pack(type("i32")));
    FAILS(frl_op_operand(b, 2, &error), FRL_ERROR_INDEX, "operand index 2 is out of range: there are 2");
}

static void editing(void) {
    FrlOp top = module(CHAIN), a = find(top, "t.a"), b = find(top, "t.b"), c = find(top, "t.c");
    FrlOp copy = frl_op_clone(a, NULL, &error);
    frl_op_move(copy, frl_after(a), &error);
    frl_op_destroy(copy);
    frl_value_replace_uses_except(result(a), result(copy), (FrlOpList){&b, 1}, &error);
    frl_op_set_operands(b, VALUES(result(a)), &error);
    frl_op_set_attribute(c, S("p"), attribute("2"), &error);
    CHECK(frl_op_remove_attribute(c, S("d"), &error).ptr == attribute("unit").ptr);
    frl_value_set_type(result(b), type("f64"), &error);
    HOLDS(op_text(top), "%2 = \"t.b\"(%0) ({\n    \"t.inner\"(%1) : (i32) -> ()\n  }) : (i32) -> f64\n"
                        "  \"t.c\"(%2) <{p = 2 : i64}> : (f64)");

    FAILS(frl_op_erase(a, &error), FRL_ERROR_INVALID_EDIT, "use");
    FAILS(frl_op_move(b, frl_before(find(top, "t.inner")), &error), FRL_ERROR_INVALID_EDIT, "");
    FrlValue gone = result(a);
    frl_op_replace(a, VALUES(result(copy)), &error);
    FrlOp reused = append(frl_op_body(top, &error), "t.new");
    FAILS(frl_op_name(a, &error), FRL_ERROR_STALE, "the operation has been erased");
    FAILS(frl_op_set_operand(c, 0, gone, &error), FRL_ERROR_STALE, "the value has been erased");
    CHECK(reused.id != a.id && frl_op_verify(top, &error) == FRL_OK);
}

static void editing_blocks(void) {
    FrlOp top = module("\"t.f\"() ({ ^bb0(%a: i1): \"t.a\"() : () -> () \"t.b\"(%a) : (i1) -> () }) : () -> ()");
    FrlOp function = find(top, "t.f");
    FrlRegion region = frl_op_region(function, 0, &error);
    FrlBlock head = frl_op_body(function, &error), tail = frl_block_split_before(find(top, "t.b"), &error);
    CHECK(frl_block_op_count(head, &error) == 1 && frl_block_previous(tail, &error).id == head.id);
    FrlValue added = frl_block_insert_argument(head, 0, type("i8"), NO_LOCATION, &error);
    CHECK(frl_value_is_argument(added, &error) && frl_value_number(frl_block_argument(head, 1, &error), &error) == 1);
    FAILS(frl_block_erase_argument(head, 1, &error), FRL_ERROR_INVALID_EDIT, "use");
    frl_block_erase_argument(head, 0, &error);
    frl_block_move_ops(tail, frl_at_start(head), &error);
    frl_block_erase(tail, &error);
    HOLDS(op_text(top), "(%arg0: i1):\n    \"t.b\"(%arg0) : (i1) -> ()\n    \"t.a\"()");

    FrlMapping *mapping = frl_mapping_create(context, &error);
    FrlRegion copy = frl_region_clone(region, mapping, &error);
    FrlBlock copied = frl_region_first_block(copy, &error);
    CHECK(frl_mapping_block(mapping, head, &error).id == copied.id);
    CHECK(frl_mapping_value(mapping, frl_block_argument(head, 0, &error), &error).id ==
          frl_block_argument(copied, 0, &error).id);
    frl_mapping_destroy(mapping);
    FAILS(frl_block_move(head, region, copied, &error), FRL_ERROR_INVALID_ARGUMENT, "not in the region");
    frl_op_insert_new(frl_after(function),
                      &(FrlOpState){.size = sizeof(FrlOpState), .name = name("t.g"), .regions = {&copy, 1}}, &error);
    frl_region_destroy(copy);
    CHECK(frl_context_live_op_count(context, &error) == 7);
}

static void a_tree_lives_while_anything_owns_a_part(void) {
    FrlOp top = module(CHAIN), inner = frl_op_retain(find(top, "t.inner"));
    frl_op_destroy(top);
    CHECK(frl_context_live_op_count(context, &error) == 5);
    FrlPin pin = frl_value_pin(result(find(top, "t.a")), &error);
    frl_op_destroy(inner);
    CHECK(frl_context_live_op_count(context, &error) == 5);
    frl_unpin(pin);
    CHECK(frl_context_live_op_count(context, &error) == 0);
    FAILS(frl_op_check(top, &error), FRL_ERROR_STALE, "erased");
    frl_op_destroy(top);

    top = module("\"t.a\"() : () -> ()");
    FrlOp detached = frl_op_detach(find(top, "t.a"), &error);
    FrlBlock block = frl_block_create(context, (FrlTypeList){0}, (FrlLocationList){0}, &error);
    frl_op_destroy(top);
    CHECK(frl_context_live_op_count(context, &error) == 1);
    frl_op_move(detached, frl_at_end(block), &error);
    frl_op_destroy(detached);
    CHECK(frl_context_live_op_count(context, &error) == 1);
    frl_block_destroy(block);
    CHECK(frl_context_live_op_count(context, &error) == 0);
}

static void handles_of_another_context_are_refused(void) {
    FrlContext other = frl_context_create(&error);
    frl_context_allow_unregistered(other, true, &error);
    FrlOp here = module(CHAIN), there = frl_op_parse(other, S(CHAIN), S("-"), 0, &error);
    FrlOp theirs = frl_block_first_op(frl_op_body(there, &error), &error), ours = find(here, "t.b");
    FAILS(frl_op_set_operand(ours, 0, result(theirs), &error), FRL_ERROR_FOREIGN,
          "the value belongs to another context");
    FAILS(frl_op_move(ours, frl_before(theirs), &error), FRL_ERROR_FOREIGN, "another context");
    FAILS(append(frl_op_body(there, &error), "t.x"), FRL_ERROR_FOREIGN, "another context");
    frl_context_destroy(other);
}

static void a_struct_of_any_version_is_read(void) {
    struct {
        FrlOpState state;
        size_t later;
    } grown = {{.size = sizeof grown, .name = name("t.a"), .empty_regions = 2}, 0};
    CHECK(frl_op_region_count(frl_op_create(context, &grown.state, &error), &error) == 2);
    grown.later = 1;
    FAILS(frl_op_create(context, &grown.state, &error), FRL_ERROR_INVALID_ARGUMENT, "later version");
    grown.state.size = offsetof(FrlOpState, location);
    CHECK(frl_op_region_count(frl_op_create(context, &grown.state, &error), &error) == 0);
    grown.state.size = 0;
    FAILS(frl_op_create(context, &grown.state, &error), FRL_ERROR_INVALID_ARGUMENT, "set it with sizeof");
}

typedef struct Trail {
    const char *special;
    FrlWalkResult outcome;
    char seen[16];
} Trail;

static FrlWalkResult note_op(void *data, FrlOp op, FrlError *failure) {
    Trail *trail = data;
    FrlString text = frl_identifier_text(frl_op_name(op, failure), failure);
    strncat(trail->seen, text.data + 2, 1);
    return frl_string_is(text, trail->special) ? trail->outcome : FRL_WALK_ADVANCE;
}

static FrlWalkResult erase_next(void *count, FrlOp op, FrlError *failure) {
    count_call(count);
    FrlOp next = frl_op_next(op, failure);
    if (next.id)
        frl_op_erase(next, failure);
    return FRL_WALK_ADVANCE;
}

static FrlWalkResult throw_payload(void *payload, FrlOp op, FrlError *failure) {
    (void)op;
    frl_error_set_payload(failure, S("thrown"), payload, count_call);
    return FRL_WALK_ADVANCE;
}

static void walks(void) {
    FrlOp top = module(CHAIN);
    Trail post = {"", 0, ""}, skip = {"t.b", FRL_WALK_SKIP, ""}, stop = {"t.b", FRL_WALK_INTERRUPT, ""},
          bad = {"t.a", 9, ""};
    frl_op_walk(top, FRL_POST_ORDER, note_op, &post, &error);
    frl_op_walk(top, FRL_PRE_ORDER, note_op, &skip, &error);
    frl_op_walk(top, FRL_PRE_ORDER, note_op, &stop, &error);
    SAME(post.seen, "aibci");
    SAME(skip.seen, "iabc");
    SAME(stop.seen, "iab");
    FAILS(frl_op_walk(top, FRL_PRE_ORDER, note_op, &bad, &error), FRL_ERROR_INVALID_ARGUMENT, "walk result");

    int released = 0;
    CHECK(frl_op_walk(top, FRL_PRE_ORDER, throw_payload, &released, NULL) == FRL_ERROR_CALLBACK && released == 1);
    frl_op_walk(top, FRL_PRE_ORDER, throw_payload, &released, &error);
    bool is_ours = frl_error_payload(&error, count_call) == &released && !frl_error_payload(&error, NULL);
    FAILS(0, FRL_ERROR_CALLBACK, "thrown");
    CHECK(is_ours && released == 2);

    int visits = 0;
    FrlOp flat = frl_module_create(context, NO_LOCATION, &error);
    for (int i = 0; i < 6; i++)
        append(frl_op_body(flat, &error), "t.x");
    frl_op_walk(flat, FRL_PRE_ORDER, erase_next, &visits, &error);
    CHECK(visits == 4 && frl_block_op_count(frl_op_body(flat, &error), &error) == 3);
}

static void add_pair(void *block, FrlError *failure) {
    FrlOpState state = {.size = sizeof state, .name = frl_identifier_get(context, S("t.x"), failure)};
    if (frl_block_op_count(*(FrlBlock *)block, failure) % 2 != 0)
        frl_error_set(failure, FRL_ERROR_CALLBACK, S("half a pair"));
    frl_op_insert_new(frl_at_end(*(FrlBlock *)block), &state, failure);
    frl_op_insert_new(frl_at_end(*(FrlBlock *)block), &state, failure);
}

static void *add_pairs(void *block) {
    for (int i = 0; i < 200; i++)
        if (frl_context_with_lock(context, add_pair, block, NULL) != FRL_OK)
            return block;
    return NULL;
}

static void threads_share_a_context(void) {
    FrlBlock block = frl_op_body(frl_module_create(context, NO_LOCATION, &error), &error);
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT(threads); i++)
        CHECK(pthread_create(&threads[i], NULL, add_pairs, &block) == 0);
    for (size_t i = 0; i < COUNT(threads); i++) {
        void *failed;
        CHECK(pthread_join(threads[i], &failed) == 0 && !failed);
    }
    CHECK(frl_block_op_count(block, &error) == 1600);
}

const Test ir_tests[] = {
    TEST(building_a_function),
    TEST(reading_ops_and_values),
    TEST(editing),
    TEST(editing_blocks),
    TEST(a_tree_lives_while_anything_owns_a_part),
    TEST(handles_of_another_context_are_refused),
    TEST(a_struct_of_any_version_is_read),
    TEST(walks),
    TEST(threads_share_a_context),
    {0},
};
