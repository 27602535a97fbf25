/* Reads the lines of a hoop's scenario that make something happen at a given time. */
#ifndef FORMATS_EVENT_LINES_H
#define FORMATS_EVENT_LINES_H

#include "base/error.h"
#include "base/text.h"
#include "sim/hoop/scenario.h"

#define HOOP_EVENT_KEYS "push-from", "target-from", "kick"

struct hoop_events {
    struct hoop_event *items; /* in order of time */
    size_t count, capacity;
};

/* Adds to `events`, and clears the lines that it takes. Free the items even on failure. */
bool hoop_events_take_lines(struct hoop_events *events, struct text *text, struct error *err);

#endif
