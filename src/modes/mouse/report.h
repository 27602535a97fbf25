/* The summary, JSON, CSV and printed table of a mouse's trials. */
#ifndef MODES_MOUSE_REPORT_H
#define MODES_MOUSE_REPORT_H

#include "modes/mouse/result.h"

void mouse_summarise(const void *solved, const struct study_view *view, struct summary *summary);
void mouse_write_json(const void *solved, struct json *json);
void mouse_write_csv(const void *solved, struct csv *csv);

/* A heading, and a row for each maze. */
struct point mouse_table_size(const struct mouse_result *result);
void mouse_draw_table(const struct mouse_result *result, int first_row, struct canvas *band);

#endif
