/* What the commands that take a height map share: the options for reading it, and its summary. */
#ifndef MODES_GROUND_GROUND_H
#define MODES_GROUND_GROUND_H

#include "engine/options.h"
#include "engine/report.h"
#include "formats/height_file.h"

/* A mode that calls ground_read() must list this among its option tables. */
extern const struct option_spec ground_options[];

/*
 * The lines of a level that do not set options. `take` reads and clears them; `keys` ends with
 * null.
 */
struct ground_lines {
    const char *const *keys;
    bool (*take)(void *context, struct text *text, struct error *err);
    void *context;
};

/* Reads any height file, and applies the options that it sets. `lines` may be null. */
bool ground_read(struct height_file *file, const struct input *input, struct options *options,
                 const struct ground_lines *lines, struct error *err);

/* The format, the size, and a note on each thing that had to be guessed. */
void ground_summarise(const struct height_file *file, struct summary *summary);

/* The members that describe the map, from input_format to cells_without_data. */
void ground_write_json(const struct height_file *file, struct json *json);

#endif
