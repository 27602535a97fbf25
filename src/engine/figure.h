/* A study's picture on a white sheet, with a title, its summary and the command that made it. */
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
bool figure_write(const struct figure *figure, enum format format, FILE *out, struct error *err);

/* Writes an SVG file of a new name in the working folder. Returns the name, for free(), or null. */
char *figure_save(const struct figure *figure, struct error *err);

/* The document that a drawing for a figure makes, which the caller frees with input_free(). */
struct input figure_document(struct drawing *drawing, const char *title);

/* Turns a document into pixels, in a companion program. */
struct image *figure_rasterise(const struct input *document, struct error *err);

#endif
