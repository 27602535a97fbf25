/* A listing as text, JSON or CSV. */
#ifndef MODES_SCORES_REPORT_H
#define MODES_SCORES_REPORT_H

#include "engine/mode.h"
#include "modes/scores/listing.h"

/* The members "tables" and "history". */
void listing_write_json(const struct listing *listing, struct json *json);

/* As an object in an array. */
void listing_write_json_result(const struct result_entry *result, struct json *json);

void listing_write_csv(const struct listing *listing, FILE *out);
void listing_write_text(const struct listing *listing, const struct session *session,
                        const struct mode_printer *printer);

#endif
