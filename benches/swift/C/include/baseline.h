/* The benchmark's work in C, and a count of allocations. */

#include <ferrule.h>

/* How many times this process has called malloc and its kin. */
size_t allocation_count(void);

/* A module with one function, which adds its argument to itself `count` times. The caller owns it. */
FrlOp build_chain(FrlContext context, size_t count, FrlError *error);

/* The same with `count` ops, in steps of a constant, a comparison with it, a selection and a sum. */
FrlOp build_clamps(FrlContext context, size_t count, FrlError *error);

/* The same with `count` calls, each with four operands. It interns the callee for each. */
FrlOp build_calls(FrlContext context, size_t count, FrlError *error);

/* How many ops with this name `root` holds. */
size_t count_named(FrlOp root, FrlIdentifier name, FrlError *error);
