/* What is kept of a run for drawing: bounded in size however long the run, with its peaks. */
#ifndef SIM_HOOP_TRACE_H
#define SIM_HOOP_TRACE_H

#include <stddef.h>

#include "sim/hoop/motion.h"

enum { HOOP_TRACE_LIMIT = 16384, HOOP_TRACE_EXTREMES = 4 };

/* Starts zeroed. */
struct hoop_trace {
    struct hoop_sample *samples; /* in order of time, unevenly spaced */
    size_t count, capacity;

    /* Once the limit is reached, only the extremes of lean and torque in each span are kept. */
    double span, span_end;
    struct hoop_sample extremes[HOOP_TRACE_EXTREMES];
    bool span_is_open;
};

void hoop_trace_add(struct hoop_trace *trace, const struct hoop_sample *sample);

/* Adds the final instant. Only then may the samples be read. */
void hoop_trace_finish(struct hoop_trace *trace, const struct hoop_sample *last);

/* The index of the last sample that is not after `time`, or 0. */
size_t hoop_trace_index(const struct hoop_trace *trace, double time);

/* Interpolates the state, and holds the rest. Times beyond the run give its ends. */
struct hoop_sample hoop_trace_at(const struct hoop_trace *trace, double time);

void hoop_trace_free(struct hoop_trace *trace);

#endif
