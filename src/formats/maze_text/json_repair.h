/* Makes JSON of what is nearly JSON: an object as Python or JavaScript writes it, or with comments,
 * spare commas or the fence of a quotation. */
#ifndef FORMATS_MAZE_TEXT_JSON_REPAIR_H
#define FORMATS_MAZE_TEXT_JSON_REPAIR_H

#include "base/text.h"

/* Each line keeps its number. The result is to be released, and may still not be JSON. */
struct input json_repair(const struct text *text);

/* Writes its first few bytes that are not blank, as they would be after repair. */
void json_repair_start(const struct text *text, char *start, size_t size);

#endif
