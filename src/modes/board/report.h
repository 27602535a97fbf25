/* A solved board in words, JSON and CSV. `solved` is a struct board_result. */
#ifndef MODES_BOARD_REPORT_H
#define MODES_BOARD_REPORT_H

#include "engine/study.h"

void board_summarise(const void *solved, const struct study_view *view, struct summary *summary);
void board_write_json(const void *solved, struct json *json);
void board_write_csv(const void *solved, struct csv *csv);

#endif
