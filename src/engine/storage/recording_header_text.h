/* The text form of a recording's header. */
#ifndef ENGINE_STORAGE_RECORDING_HEADER_TEXT_H
#define ENGINE_STORAGE_RECORDING_HEADER_TEXT_H

#include "engine/storage/recording_header.h"

/* The oldest version of the recording format that can hold it. */
int recording_header_format_version(const struct recording_header *header);

void recording_header_write(const struct recording_header *header, FILE *out);

/* Parses a line whose first word has been cut off. The error names no file or line. */
bool recording_header_parse_line(struct recording_header *header, const char *first, char *rest,
                                 int line, struct error *err);

#endif
