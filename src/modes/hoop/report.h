/* The summary and JSON of a struct hoop_result. */
#ifndef MODES_HOOP_REPORT_H
#define MODES_HOOP_REPORT_H

#include "engine/report.h"
#include "engine/study.h"

void hoop_summarise(const void *solved, const struct study_view *view, struct summary *summary);
void hoop_write_json(const void *solved, struct json *json);

#endif
