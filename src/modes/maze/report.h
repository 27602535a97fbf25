/* A result in words, JSON and CSV. These fill in a struct study. */
#ifndef MODES_MAZE_REPORT_H
#define MODES_MAZE_REPORT_H

#include "engine/study.h"

void maze_summarise(const void *solved, const struct study_view *view, struct summary *summary);
void maze_write_json(const void *solved, struct json *json);
void maze_write_route_csv(const void *solved, struct csv *csv);
void maze_write_queries_csv(const void *solved, struct csv *csv);

#endif
