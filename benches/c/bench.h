/* The same jobs through Ferrule's C API and through upstream's. */

#ifndef BENCH_H
#define BENCH_H

#include <stddef.h>

enum { TYPE_ROUNDS = 400000, BUILT_OPS = 200000, WALKS = 10 };

/* Each job returns a number that both libraries must agree on. */
typedef struct Library {
    /* Makes a context with `arith` and `func` loaded. */
    void (*start)(void);
    size_t (*get_types)(void);
    /* Leaves a module for `drop` to free. */
    size_t (*build)(void);
    /* Leaves a module for `print` and `walk` to use, and for `drop` to free. */
    size_t (*parse)(void);
    size_t (*print)(void);
    size_t (*walk)(void);
    void (*drop)(void);
    void (*finish)(void);
} Library;

extern const Library ferrule, upstream;

/* What `parse` reads. */
extern char *source;
extern size_t source_length;

#endif
