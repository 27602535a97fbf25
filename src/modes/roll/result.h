/* What the study of a roll works out. */
#ifndef MODES_ROLL_RESULT_H
#define MODES_ROLL_RESULT_H

#include "engine/study.h"
#include "modes/roll/setup.h"

struct roll_result {
    const struct roll_setup *setup;
    enum roll_body body;
    bool is_race, is_euler;
    struct roll_run runs[BODY_COUNT]; /* that of `body`, and in a race the others */
    struct roll_run accurate;         /* beside a run by Euler's method */
    struct reach reach;               /* if there is a goal */
    double mass;
    double duration; /* of the longest run */
    double sample_spacing;
    enum roll_page first_page;
};

/* `subject` is a struct roll_setup. */
void *roll_solve(void *subject, const struct options *options, struct error *err);
void roll_discard(void *solved);

/* All but the search for a launch speed, which is the slow part. */
void *roll_sketch(void *subject, const struct options *options, struct error *err);

static inline const struct roll_run *roll_main_run(const struct roll_result *result)
{
    return &result->runs[result->body];
}

/* Whether a body has a run. */
static inline bool roll_has_run(const struct roll_result *result, enum roll_body body)
{
    return result->is_race || body == result->body;
}

static inline enum roll_page roll_page_of(const struct roll_result *result, const struct view *view)
{
    return (enum roll_page)(((int)result->first_page + view->page) % ROLL_PAGE_COUNT);
}

#endif
