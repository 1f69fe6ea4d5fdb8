/* Counts the values in an MLIR file by the class of their type, and by its element type and width. */

#include <ferrule.h>
#include <stdlib.h>

/* This program's classes. The side table finds the nearest one for each type. */
typedef struct Class {
    FrlTypeId id;
    const char *label;
    size_t count;
} Class;

static Class classes[] = {
    {FRL_COMPLEX_TYPE, "complex", 0},
    {FRL_FLOAT_LIKE, "float", 0},
    {FRL_FUNCTION_TYPE, "function", 0},
    {FRL_INDEX_TYPE, "index", 0},
    {FRL_INTEGER_TYPE, "integer", 0},
    {FRL_MEMREF_TYPE, "memref", 0},
    {FRL_NONE_TYPE, "none", 0},
    {FRL_RANKED_TENSOR_TYPE, "ranked tensor", 0},
    {FRL_TUPLE_TYPE, "tuple", 0},
    {FRL_TYPE, "unknown", 0},
    {FRL_UNRANKED_MEMREF_TYPE, "unranked memref", 0},
    {FRL_UNRANKED_TENSOR_TYPE, "unranked tensor", 0},
    {FRL_VECTOR_TYPE, "vector", 0},
};
static const size_t CLASS_COUNT = sizeof classes / sizeof *classes;

/* The one wrapper of a type. */
typedef struct Wrapper {
    Class *type_class;
    FrlType type;
    /* How many values have this as their element type, or as their type if that is not shaped. */
    size_t count;
    FrlBuffer *text;
    struct Wrapper *next;
} Wrapper;

typedef struct Census {
    FrlSideTable *table;
    Wrapper *wrappers;
    size_t wrapper_count, value_count;
} Census;

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) {
        perror("census");
        exit(1);
    }
    return memory;
}

static void *resolve(void *census, FrlClassKey key) {
    (void)census;
    for (size_t index = 0; index < CLASS_COUNT; index++)
        if (classes[index].id == key.type_id)
            return &classes[index];
    return NULL;
}

static void *wrap_type(void *data, void *type_class, FrlType type, FrlError *error) {
    Census *census = data;
    Wrapper *wrapper = allocate(1, sizeof *wrapper);
    *wrapper = (Wrapper){type_class, type, 0, frl_buffer_create(), census->wrappers};
    census->wrappers = wrapper;
    census->wrapper_count++;
    frl_type_print(type, frl_buffer_sink(wrapper->text), error);
    return wrapper;
}

static void destroy_wrapper(void *census, void *wrapper) {
    (void)census;
    frl_buffer_destroy(((Wrapper *)wrapper)->text);
    free(wrapper);
}

static void count_value(Census *census, FrlValue value, FrlError *error) {
    Wrapper *wrapper = frl_side_table_wrap_value_type(census->table, value, error), *element = wrapper;
    if (wrapper && frl_type_isa(wrapper->type, FRL_SHAPED_LIKE))
        element = frl_side_table_wrap_type(census->table, frl_shaped_type_element(wrapper->type, error), error);
    if (element) {
        census->value_count++;
        wrapper->type_class->count++;
        element->count++;
    }
}

static FrlWalkResult count_op(void *census, FrlOp op, FrlError *error) {
    for (size_t index = 0; index < frl_op_result_count(op, error); index++)
        count_value(census, frl_op_result(op, index, error), error);
    for (size_t region = 0; region < frl_op_region_count(op, error); region++) {
        FrlBlock block = frl_region_first_block(frl_op_region(op, region, error), error);
        for (; block.id; block = frl_block_next(block, error))
            for (size_t index = 0; index < frl_block_argument_count(block, error); index++)
                count_value(census, frl_block_argument(block, index, error), error);
    }
    return FRL_WALK_ADVANCE;
}

static const char *text_of(const Wrapper *wrapper) { return frl_buffer_contents(wrapper->text).data; }

static int by_text(const void *left, const void *right) { return strcmp(text_of(left), text_of(right)); }

static void print_element(const Wrapper *element, FrlError *error) {
    char width[16] = "-";
    if (element->type_class->id == FRL_INTEGER_TYPE)
        sprintf(width, "%u", (unsigned)frl_integer_type_width(element->type, error));
    else if (element->type_class->id == FRL_FLOAT_LIKE)
        sprintf(width, "%u", (unsigned)frl_float_type_width(element->type, error));
    printf("%8zu  %5s  %s\n", element->count, width, text_of(element));
}

static void print_census(const Census *census, FrlError *error) {
    printf("%zu values\n\n%8s  class\n", census->value_count, "count");
    for (size_t index = 0; index < CLASS_COUNT; index++)
        if (classes[index].count > 0)
            printf("%8zu  %s\n", classes[index].count, classes[index].label);

    Wrapper *elements = allocate(census->wrapper_count + 1, sizeof *elements);
    size_t count = 0;
    for (const Wrapper *wrapper = census->wrappers; wrapper; wrapper = wrapper->next)
        if (wrapper->count > 0)
            elements[count++] = *wrapper;
    qsort(elements, count, sizeof *elements, by_text);
    printf("\n%8s  %5s  element type\n", "count", "width");
    for (size_t index = 0; index < count; index++)
        print_element(&elements[index], error);
    free(elements);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: census FILE\n");
        return 2;
    }
    FrlError error = {0};
    FrlContext context = frl_context_create(&error);
    frl_context_allow_unregistered(context, true, &error);
    FrlOp module = frl_op_parse_file(context, frl_string(argv[1]), 0, &error);

    Census census = {0};
    FrlSideTableCallbacks callbacks = {.size = sizeof callbacks,
                                       .data = &census,
                                       .resolve = resolve,
                                       .wrap_type = wrap_type,
                                       .destroy_wrapper = destroy_wrapper};
    census.table = frl_side_table_create(context, NULL, &callbacks, &error);
    frl_op_walk(module, FRL_PRE_ORDER, count_op, &census, &error);
    if (error.status == FRL_OK)
        print_census(&census, &error);

    bool has_failed = error.status != FRL_OK;
    if (has_failed)
        fprintf(stderr, "%s\n", frl_error_message(&error).data);
    frl_error_clear(&error);
    frl_side_table_destroy(census.table);
    frl_op_destroy(module);
    frl_context_destroy(context);
    return has_failed;
}
