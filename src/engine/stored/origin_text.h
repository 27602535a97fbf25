/* The lines that an origin takes at the top of a recording. */
#ifndef ENGINE_STORED_ORIGIN_TEXT_H
#define ENGINE_STORED_ORIGIN_TEXT_H

#include "engine/stored/origin.h"

/* The oldest version of the recording format that can hold it. */
int origin_format_version(const struct origin *origin);

void origin_write(const struct origin *origin, FILE *out);

/* Takes a line whose first word has been cut off. The error names no place. */
bool origin_parse_line(struct origin *origin, const char *first, char *rest, int line,
                       struct error *err);

#endif
