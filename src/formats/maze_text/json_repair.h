/* Turns what is nearly JSON into JSON: an object as Python or JavaScript writes it, or one with
 * comments, trailing commas or a Markdown code fence. */
#ifndef FORMATS_MAZE_TEXT_JSON_REPAIR_H
#define FORMATS_MAZE_TEXT_JSON_REPAIR_H

#include "base/text.h"

/* Each line keeps its number. The result is to be released, and may still not be JSON. */
struct input json_repair(const struct text *text);

/* Writes the first few bytes of the repaired text that are not blank. */
void json_repair_start(const struct text *text, char *start, size_t size);

#endif
