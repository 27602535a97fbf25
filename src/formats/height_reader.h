/*
 * Reads a height map from a file of any of the kinds that hold one. docs/terrain.md has the steps.
 */
#ifndef FORMATS_HEIGHT_READER_H
#define FORMATS_HEIGHT_READER_H

#include "base/input.h"
#include "formats/height_file.h"

/* Leaves nothing to release if it fails. */
bool height_file_read(struct height_file *file, const struct input *input,
                      struct height_request request, struct error *err);

#endif
