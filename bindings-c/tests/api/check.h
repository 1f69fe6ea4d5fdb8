/* What the tests of the C API share. A failed check ends the program. */

#ifndef CHECK_H
#define CHECK_H

#include <ferrule.h>

/* Each test gets a new context that allows unregistered dialects, and a clear error. */
extern FrlContext context;
extern FrlError error;

#define S(text) frl_string(text)
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ARRAY(type, ...) (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}) / sizeof(type)
#define TYPES(...) ((FrlTypeList){ARRAY(FrlType, __VA_ARGS__)})
#define ATTRIBUTES(...) ((FrlAttributeList){ARRAY(FrlAttribute, __VA_ARGS__)})
#define ENTRIES(...) ((FrlNamedAttributeList){ARRAY(FrlNamedAttribute, __VA_ARGS__)})
#define VALUES(...) ((FrlValueList){ARRAY(FrlValue, __VA_ARGS__)})
#define INTEGERS(...) ((FrlInt64List){ARRAY(int64_t, __VA_ARGS__)})
#define NO_TYPE ((FrlType){0})
#define NO_ATTRIBUTE ((FrlAttribute){0})
#define NO_LOCATION ((FrlLocation){0})

/* The condition holds, and nothing has failed. */
#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
/* The call fails with this status, and its message holds this text. */
#define FAILS(call, status, text) ((void)(call), check_failure(status, text, __FILE__, __LINE__))
/* The text is exactly, or holds, what is expected. */
#define SAME(actual, expected) check_text(actual, expected, true, __FILE__, __LINE__)
#define HOLDS(actual, expected) check_text(actual, expected, false, __FILE__, __LINE__)

void check(bool holds, const char *condition, const char *file, int line);
void check_failure(FrlStatus status, const char *text, const char *file, int line);
void check_text(const char *actual, const char *expected, bool is_whole, const char *file, int line);

/* A sink that starts empty, and what was last written to it. */
FrlSink capture(void);
const char *captured(void);

const char *type_text(FrlType ty);
const char *attribute_text(FrlAttribute attribute);
const char *op_text(FrlOp op);

FrlType type(const char *text);
FrlAttribute attribute(const char *text);
FrlIdentifier name(const char *text);
FrlNamedAttribute entry(const char *key, const char *value);
FrlOp module(const char *text);
/* The first op with this name, in pre-order, or null. */
FrlOp find(FrlOp root, const char *op_name);
FrlValue result(FrlOp op);

/* A destructor that counts its calls in an `int`. */
void count_call(void *counter);

typedef struct Test {
    const char *name;
    void (*run)(void);
} Test;

#define TEST(function) {#function, function}

/* Each ends in a test with no name. */
extern const Test type_tests[], attribute_tests[], ir_tests[], text_tests[], side_table_tests[], dialect_tests[],
    rewrite_tests[], engine_tests[], interface_tests[];

#endif
