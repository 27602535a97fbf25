/* The line "cellcade KIND VERSION", which says what a stored file is. */
#ifndef ENGINE_STORAGE_SIGNATURE_H
#define ENGINE_STORAGE_SIGNATURE_H

#include "base/text.h"

/* The index of the first line that starts "cellcade KIND", or the count of lines. */
size_t signature_find(const struct text *text, const char *kind);
/* Fails unless that line goes on with a version from 1 to `newest`. */
bool signature_check_version(const struct line *signature, int newest, struct error *err);
/* Both of those. `*next` is the index of the line after the signature. */
bool signature_check(const struct text *text, const char *kind, int newest, size_t *next,
                     struct error *err);
/* Loads and decodes a file, and then does signature_check(). On success the caller frees `text`. */
bool signature_load_file(const char *path, const char *kind, int newest, struct text *text,
                         size_t *next, struct error *err);
/* For a file that is read a line at a time: fails unless `line`, its first, is the signature. */
bool signature_check_line(const char *path, char *line, const char *kind, int newest,
                          struct error *err);

#endif
