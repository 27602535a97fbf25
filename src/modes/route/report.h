/* The summary, JSON and CSV of a struct route_result. */
#ifndef MODES_ROUTE_REPORT_H
#define MODES_ROUTE_REPORT_H

#include "engine/study.h"

void route_summarise(const void *solved, const struct study_view *view, struct summary *summary);
void route_write_json(const void *solved, struct json *json);

/* The map must have coordinates. */
void route_write_geojson(const void *solved, struct json *json);
void route_write_csv(const void *solved, struct csv *csv);

#endif
