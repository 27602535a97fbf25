/* The summary, JSON and CSV of a marble's run. */
#ifndef MODES_MARBLE_REPORT_H
#define MODES_MARBLE_REPORT_H

#include "engine/study.h"
#include "sim/marble/marble.h"

void marble_summarise(const void *solved, const struct study_view *view, struct summary *summary);
void marble_write_json(const void *solved, struct json *json);
void marble_write_csv(const void *solved, struct csv *csv);

/* The members `final`, for the first ball, and `balls`. */
void marble_write_balls(struct json *json, const struct marble *marble, double mass);

/* "time" for a marble that is still moving. */
const char *marble_outcome_name(enum marble_outcome outcome);

#endif
