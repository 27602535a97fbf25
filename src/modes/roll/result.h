/* What the study of a roll works out. */
#ifndef MODES_ROLL_RESULT_H
#define MODES_ROLL_RESULT_H

#include "engine/study.h"
#include "modes/roll/setup.h"

/* A racer is one of the four bodies, or with several terrains, the body on one of those. */
struct roll_result {
    const struct roll_setup *setup;
    enum roll_body body;
    bool is_race, is_euler;
    int racers; /* 1 if there is no race */
    int main;   /* the racer that the options describe */
    struct roll_run runs[ROLL_MOST_RACERS];
    struct roll_run accurate;            /* beside a run by Euler's method */
    struct roll_least_speed least_speed; /* if there is a goal */
    double mass;
    double duration; /* of the longest run */
    double sample_spacing;
    enum roll_page first_page;
};

/* `subject` is a struct roll_setup. */
void *roll_solve(void *subject, const struct options *options, struct error *err);
void roll_discard(void *solved);

/* All but the search for a launch speed, which is the slow part. */
void *roll_solve_preview(void *subject, const struct options *options, struct error *err);

static inline const struct roll_run *roll_main_run(const struct roll_result *result)
{
    return &result->runs[result->main];
}

static inline bool roll_races_terrains(const struct roll_result *result)
{
    return result->setup->next != NULL;
}

/* The name of its body, or of its terrain without the folder. */
const char *roll_racer_name(const struct roll_result *result, int racer);

/* The time at which a racer finished: at the goal, or else over an end. NaN if it never did. */
double roll_finish_time(const struct roll_result *result, int racer);

/* How many finished before it. */
int roll_racers_ahead(const struct roll_result *result, int racer);

static inline enum roll_page roll_page_of(const struct roll_result *result,
                                          const struct study_view *view)
{
    return (enum roll_page)(((int)result->first_page + view->page) % ROLL_PAGE_COUNT);
}

#endif
