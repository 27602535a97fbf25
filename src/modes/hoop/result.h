/* What the study of the hoop solves to: one run for each scenario. */
#ifndef MODES_HOOP_RESULT_H
#define MODES_HOOP_RESULT_H

#include <stdbool.h>
#include <stddef.h>

#include "engine/study.h"
#include "modes/hoop/comparison.h"
#include "modes/hoop/setup.h"
#include "sim/hoop/margins.h"
#include "sim/hoop/run.h"

struct hoop_result {
    struct hoop_run runs[HOOP_MOST_SCENARIOS];
    const char *names[HOOP_MOST_SCENARIOS];            /* borrowed, like the note */
    char labels[HOOP_MOST_SCENARIOS][HOOP_LABEL_SIZE]; /* better than the names, or empty */
    const struct hoop_setup *setups[HOOP_MOST_SCENARIOS];
    struct hoop_margins margins[HOOP_MOST_SCENARIOS];   /* at the starting speed */
    struct hoop_external programs[HOOP_MOST_SCENARIOS]; /* the answers of --program */
    size_t count;
    const char *note; /* null unless there is one scenario, just as its file has it */
    enum hoop_page first_page;
    double window;        /* the seconds worth plotting */
    double step_duration; /* of the step response, or 0 for as long as it takes */
    enum hoop_locus locus;
    enum hoop_table table;
    double sample_spacing; /* of CSV rows */
};

/* `subject` is a struct hoop_setups. */
void *hoop_solve(void *subject, const struct options *options, struct error *err);
void hoop_discard(void *solved);

/* As a study's overlay(). */
void *hoop_overlay(void *const *results, const char *const *labels, size_t count);

/* The logarithms of Kp and Kd that the gain map spans. */
struct box hoop_result_gain_range(const struct hoop_result *result);

/* The end of the longest run. */
static inline double hoop_result_duration(const struct hoop_result *result)
{
    double duration = 0.0;
    for (size_t i = 0; i < result->count; i++)
        duration = fmax(duration, result->runs[i].last.time);
    return duration;
}

static inline enum hoop_page hoop_result_page(const struct hoop_result *result,
                                              const struct study_view *view)
{
    return (enum hoop_page)(((int)result->first_page + view->page) % HOOP_PAGE_COUNT);
}

#endif
