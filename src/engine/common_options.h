/* Option tables that several commands share. */
#ifndef ENGINE_COMMON_OPTIONS_H
#define ENGINE_COMMON_OPTIONS_H

#include "engine/options.h"

/* The choices of --format. */
enum output_format { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_SVG, FORMAT_PNG, FORMAT_GEOJSON };

static inline bool format_is_figure(enum output_format format)
{
    return format == FORMAT_SVG || format == FORMAT_PNG;
}

/* The limit on a figure's width and on its height. */
enum { FIGURE_MOST_PIXELS = 8192 };

/* The limit on the CSV rows of one run, and on its controller steps. */
enum { SIMULATION_LIMIT = 10000000 };

/* Every command has these: format, size, glyphs, color, palette, fps, baud, kiosk and so on. */
extern const struct option_spec general_options[];

/* A mode lists those of these that it wants. */
extern const struct option_spec play_options[];   /* --play */
extern const struct option_spec seed_options[];   /* --seed; if not given, one is picked */
extern const struct option_spec time_options[];   /* --time */
extern const struct option_spec sample_options[]; /* --sample */

/* Refuses a CSV of more than SIMULATION_LIMIT rows for a run of `duration` seconds. */
bool sample_check(const struct options *options, double duration, struct error *err);

/* Rows are at 0, `spacing`, 2 `spacing` and so on, and last at `duration` itself. */
size_t sample_count(double duration, double spacing);
double sample_time(size_t row, double duration, double spacing);

#endif
