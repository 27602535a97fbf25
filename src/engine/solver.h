/* Solves a study again, on another thread, whenever its options change. The newest request wins. */
#ifndef ENGINE_SOLVER_H
#define ENGINE_SOLVER_H

#include "engine/launch.h"

/* A result, with the launch and the options that it was solved from. */
struct solver_solution {
    struct launch *launch; /* held */
    struct options *options;
    void *result;
};

/* Steps that a request may ask for before the solve. These are bits. */
enum solver_step { SOLVER_REREAD = 1, SOLVER_PREPARE = 2 };

struct solver {
    struct solver_solution shown, previous; /* the second may have no result */
    struct options *options;                /* the caller changes these, and then makes a request */

    struct worker *worker;
    bool is_wanted; /* a request has not yet been started */
    unsigned steps; /* of every request since the last result */
    struct solver_job {
        struct solver_solution solution;
        unsigned steps;
        const void *basis; /* the result that was shown when it began */
        struct error err;
    } job;
};

/* Solves the launch's study, and waits for that. Null if it fails. */
struct solver *solver_new(struct launch *launch, struct error *err);

/* Returns at once, even during a solve. */
void solver_free(struct solver *solver);

void solver_request(struct solver *solver, unsigned steps);

bool solver_is_busy(const struct solver *solver);

/* Whether the shown result may be drawn, summarised and acted on now. */
bool solver_can_show(const struct solver *solver);

enum solver_event { SOLVER_NOTHING, SOLVER_SOLVED, SOLVER_FAILED /* the options are put back */ };

/* Long enough for a quick solve to show in the same frame as the key that asked for it. */
enum { SOLVER_BRIEF_WAIT_MS = 15 };

/*
 * Collects a solve that has ended, and starts one that was requested. It waits up to `timeout_ms`
 * for that one, or with -1 until it ends. Call it again when solver_descriptor() can be read.
 */
enum solver_event solver_advance(struct solver *solver, int timeout_ms, struct error *err);

/* Readable when the solve has ended; -1 if none is running. */
int solver_descriptor(const struct solver *solver);

#endif
