/* A figure is a study's picture as SVG or PNG, with a title, its summary and its command line. */
#ifndef ENGINE_FIGURE_H
#define ENGINE_FIGURE_H

#include <stdio.h>

#include "engine/launch.h"
#include "formats/image/image.h"

struct figure {
    const struct launch *launch;
    const struct options *options;
    const void *result;
    const struct study_view *view;
};

/* In FORMAT_SVG or FORMAT_PNG, at the size of --pixels. A failed write shows in ferror(). */
bool figure_write(const struct figure *figure, enum output_format format, FILE *out,
                  struct error *err);

/* Writes an SVG file of a new name in the working folder. Returns the name, for free(), or null. */
char *figure_save(const struct figure *figure, struct error *err);

/* The SVG text of a drawing from draw/svg.h. The caller frees it with input_free(). */
struct input figure_document(struct drawing *drawing, const char *title);

/* Turns SVG into pixels, by running cellcade-decode-svg (see base/companion.h). */
struct image *figure_rasterise(const struct input *document, struct error *err);

#endif
