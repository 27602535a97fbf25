/* The readers behind height_file_read(). */
#ifndef FORMATS_HEIGHTS_READERS_H
#define FORMATS_HEIGHTS_READERS_H

#include "formats/height_file.h"

/* Which of the text formats the lines are in. */
enum height_format heights_detect(const struct text *text);

/* Each fills in a zeroed `file`, which is to be freed even if it fails. */
bool heights_read_esri(struct height_file *file, const struct text *text, const char *const *keys,
                       struct error *err);
bool heights_read_matrix(struct height_file *file, const struct text *text, const char *const *keys,
                         struct error *err);
bool heights_read_side_view(struct height_file *file, const struct text *text,
                            const struct height_request *request, struct error *err);
bool heights_read_pgm(struct height_file *file, const struct input *input, struct error *err);

#endif
