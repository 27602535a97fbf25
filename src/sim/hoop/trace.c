#include "sim/hoop/trace.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/sorted.h"

static void append(struct hoop_trace *trace, const struct hoop_sample *sample)
{
    trace->samples =
        memory_reserve(trace->samples, &trace->capacity, trace->count + 1, sizeof *sample);
    trace->samples[trace->count++] = *sample;
}

/* Appends the span's extremes in order of time, each once. */
static void close_span(struct hoop_trace *trace)
{
    while (trace->span_is_open) {
        const double latest = trace->samples[trace->count - 1].time;
        const struct hoop_sample *next = NULL;
        for (int i = 0; i < HOOP_TRACE_EXTREMES; i++) {
            const struct hoop_sample *extreme = &trace->extremes[i];
            if (extreme->time > latest && (!next || extreme->time < next->time))
                next = extreme;
        }
        if (next)
            append(trace, next);
        else
            trace->span_is_open = false;
    }
}

static void add_to_span(struct hoop_trace *trace, const struct hoop_sample *sample)
{
    struct hoop_sample *extremes = trace->extremes;

    if (sample->time >= trace->span_end)
        close_span(trace);
    const bool first = !trace->span_is_open;
    if (first) {
        trace->span_is_open = true;
        trace->span_end = sample->time + trace->span;
    }
    if (first || sample->state.lean < extremes[0].state.lean)
        extremes[0] = *sample;
    if (first || sample->state.lean > extremes[1].state.lean)
        extremes[1] = *sample;
    if (first || sample->torque < extremes[2].torque)
        extremes[2] = *sample;
    if (first || sample->torque > extremes[3].torque)
        extremes[3] = *sample;
}

/* Lengthens the spans so that what is there takes at most half the room. */
static void thin(struct hoop_trace *trace)
{
    close_span(trace);
    const size_t count = trace->count;
    trace->span = trace->samples[count - 1].time * 2 * HOOP_TRACE_EXTREMES / HOOP_TRACE_LIMIT;
    trace->count = 1;
    for (size_t i = 1; i < count; i++) {
        const struct hoop_sample sample = trace->samples[i];
        add_to_span(trace, &sample);
    }
}

void hoop_trace_add(struct hoop_trace *trace, const struct hoop_sample *sample)
{
    if (trace->count + 3 * HOOP_TRACE_EXTREMES >= HOOP_TRACE_LIMIT)
        thin(trace);
    if (trace->span > 0.0)
        add_to_span(trace, sample);
    else
        append(trace, sample);
}

void hoop_trace_finish(struct hoop_trace *trace, const struct hoop_sample *last)
{
    close_span(trace);
    if (trace->count == 0 || trace->samples[trace->count - 1].time < last->time)
        append(trace, last);
}

size_t hoop_trace_index(const struct hoop_trace *trace, double time)
{
    return sorted_last_at_most(&trace->samples[0].time, sizeof *trace->samples, trace->count, time);
}

struct hoop_sample hoop_trace_at(const struct hoop_trace *trace, double time)
{
    const size_t index = hoop_trace_index(trace, time);
    struct hoop_sample sample = trace->samples[index];
    if (index + 1 == trace->count || time <= sample.time)
        return sample;

    const struct hoop_sample *next = &trace->samples[index + 1];
    const double fraction = (time - sample.time) / (next->time - sample.time);
    for (int i = 0; i < HOOP_STATE_SIZE; i++)
        sample.state.all[i] = lerp(sample.state.all[i], next->state.all[i], fraction);
    sample.time = time;
    return sample;
}

void hoop_trace_free(struct hoop_trace *trace)
{
    free(trace->samples);
    *trace = (struct hoop_trace){0};
}
