/* Times each job in both libraries, in turns, and prints the best of several rounds. */

#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench.h"

enum { JOBS = 5, ROUNDS = 7, FUNCTIONS = 2000, STEPS = 25 };

static const char *const NAMES[JOBS] = {"get types", "build ops", "parse", "print", "walk with kind tests"};

char *source;
size_t source_length;

static void write_source(void) {
    FILE *out = open_memstream(&source, &source_length);
    for (int function = 0; function < FUNCTIONS; function++) {
        fprintf(out, "func.func @f%d(%%i0: i32, %%f0: f32, %%t0: tensor<4x8xf32>) -> i32 {\n", function);
        for (int step = 1; step <= STEPS; step++) {
            fprintf(out, "  %%c%d = arith.constant %d : i32\n", step, function % 97 + step);
            fprintf(out, "  %%i%d = arith.addi %%i%d, %%c%d : i32\n", step, step - 1, step);
            fprintf(out, "  %%f%d = arith.mulf %%f%d, %%f0 : f32\n", step, step - 1);
            fprintf(out, "  %%t%d = arith.addf %%t%d, %%t0 : tensor<4x8xf32>\n", step, step - 1);
        }
        fprintf(out, "  return %%i%d : i32\n}\n", STEPS);
    }
    fclose(out);
}

/* The processor time of all threads, so that a busy machine or a second core decides nothing. */
static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void run_round(const Library *library, double *best, size_t *answers) {
    size_t (*const jobs[JOBS])(void) = {library->get_types, library->build, library->parse, library->print,
                                        library->walk};
    library->start();
    for (int job = 0; job < JOBS; job++) {
        double start = now();
        answers[job] = jobs[job]();
        double elapsed = now() - start;
        if (best[job] == 0 || elapsed < best[job])
            best[job] = elapsed;
        if (jobs[job] == library->build || jobs[job] == library->walk)
            library->drop();
    }
    library->finish();
}

int main(void) {
    double ours[JOBS] = {0}, theirs[JOBS] = {0};
    size_t our_answers[JOBS], their_answers[JOBS];
    write_source();
    for (int round = 0; round < ROUNDS; round++) {
        run_round(&ferrule, ours, our_answers);
        run_round(&upstream, theirs, their_answers);
    }
    free(source);

    const char *path = getenv("FERRULE_BENCH_ROWS");
    FILE *rows = path ? fopen(path, "a") : NULL;
    printf("%-22s %12s %12s %7s\n", "C API", "Ferrule ms", "upstream ms", "ratio");
    for (int job = 0; job < JOBS; job++) {
        if (our_answers[job] != their_answers[job]) {
            fprintf(stderr, "%s: Ferrule gives %zu and upstream %zu\n", NAMES[job], our_answers[job],
                    their_answers[job]);
            return 1;
        }
        printf("%-22s %12.2f %12.2f %6.2fx\n", NAMES[job], ours[job] * 1e3, theirs[job] * 1e3, theirs[job] / ours[job]);
        if (rows)
            fprintf(rows, "C: %s\t%.2f\n", NAMES[job], theirs[job] / ours[job]);
    }
    return path && (!rows || fclose(rows) != 0);
}
