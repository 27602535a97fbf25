/* The summary, JSON and CSV of a struct roll_result. */
#ifndef MODES_ROLL_REPORT_H
#define MODES_ROLL_REPORT_H

#include "engine/study.h"
#include "sim/roll/ball.h"

void roll_summarise(const void *solved, const struct study_view *view, struct summary *summary);
void roll_write_json(const void *solved, struct json *json);
void roll_write_csv(const void *solved, struct csv *csv);

/* Writes the member `final`, whose own members are named like the columns of the CSV. */
void roll_write_final(struct json *json, const struct roll_ball *ball,
                      const struct roll_physics *physics, double mass);

#endif
