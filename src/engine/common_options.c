#include "engine/common_options.h"

#include <math.h>

static const char *const formats[] = {"text", "json", "csv", "svg", "png", "geojson", NULL};
static const char *const glyph_sets[] = {"auto", "ascii", "blocks", "braille", "pixels", NULL};
static const char *const colour_uses[] = {"auto", "always", "never", NULL};
static const char *const palettes[] = {"auto", "standard", "light", "color-blind", NULL};

const struct option_spec general_options[] = {
    {.name = "format",
     .kind = OPTION_CHOICE,
     .choices = formats,
     .command_only = true,
     .help = "print the picture and summary, one JSON object, CSV rows or a figure, and exit"},
    {.name = "output",
     .kind = OPTION_PATH,
     .value_name = "FILE",
     .command_only = true,
     .help = "print to FILE, in the format of its extension: .svg, .png, .txt, .json or .csv"},
    {.name = "pixels",
     .kind = OPTION_SIZE,
     .value_name = "WxH",
     .least = 100,
     .most = FIGURE_MOST_PIXELS,
     .command_only = true,
     .help = "size of a figure (default 1200x800)"},
    {.name = "size",
     .kind = OPTION_SIZE,
     .value_name = "COLSxROWS",
     .least = 1,
     .most = 4096,
     .command_only = true,
     .help = "size of a printed picture with its summary (default the terminal's, else 80x24)"},
    {.name = "sweep",
     .kind = OPTION_TEXT,
     .value_name = "NAME=A,B,C",
     .command_only = true,
     .help = "solve once for each value of an option, and show the results together"},
    {.name = "glyphs",
     .kind = OPTION_CHOICE,
     .choices = glyph_sets,
     .fallback = "auto",
     .help = "characters to draw with, or the pixels of the terminal"},
    {.name = "color",
     .kind = OPTION_CHOICE,
     .choices = colour_uses,
     .fallback = "auto",
     .help = "when to use colour"},
    {.name = "palette",
     .kind = OPTION_CHOICE,
     .choices = palettes,
     .fallback = "auto",
     .help =
         "colours for any background, a light one or colour-blind eyes; auto asks the terminal"},
    {.name = "fps",
     .kind = OPTION_INTEGER,
     .value_name = "N",
     .least = 1,
     .most = 1000,
     .help = "draw at most N frames a second"},
    {.name = "baud",
     .kind = OPTION_INTEGER,
     .value_name = "N",
     .least = 300,
     .most = 1e9,
     .help = "send no more than a line of N baud carries"},
    {.name = "state-dir",
     .kind = OPTION_PATH,
     .value_name = "DIR",
     .help = "keep scores, recordings and suspended games in DIR"},
    {.name = "kiosk",
     .kind = OPTION_FLAG,
     .command_only = true,
     .help = "run for a visitor, who can open no files and reach no shell; needs --state-dir"},
    {.name = "name",
     .kind = OPTION_TEXT,
     .value_name = "NAME",
     .may_be_empty = true, /* a server passes it from a variable */
     .command_only = true,
     .help = "the player, whose suspended games are kept apart from those of others"},
    {.name = "idle",
     .kind = OPTION_INTEGER,
     .value_name = "SECONDS",
     .fallback = "300",
     .least = 1,
     .most = 86400,
     .command_only = true,
     .help = "end a kiosk visit after so long without a key"},
    {.name = "max-disk",
     .kind = OPTION_INTEGER,
     .value_name = "MB",
     .fallback = "50",
     .least = 1,
     .most = 1e6,
     .command_only = true,
     .help = "disk that one player of a kiosk may fill"},
    {.name = "request",
     .kind = OPTION_TEXT,
     .value_name = "TEXT",
     .may_be_empty = true,
     .command_only = true,
     .help = "in a kiosk, the command line that the visitor asked for"},
    {.name = "confine",
     .kind = OPTION_FLAG,
     .command_only = true,
     .help = "have the kernel keep a kiosk visit to its own part of the state folder"},
    {.name = "copy",
     .kind = OPTION_PATH,
     .value_name = "FILE",
     .command_only = true,
     .help = "write the level to a new FILE, as a start for one's own, and exit"},
    {.name = "list",
     .kind = OPTION_FLAG,
     .command_only = true,
     .help = "list the built-in levels and exit"},
    {.name = "help", .kind = OPTION_FLAG, .command_only = true, .help = "show this help and exit"},
    {.name = "version",
     .kind = OPTION_FLAG,
     .command_only = true,
     .help = "show the version and exit"},
    {0},
};

const struct option_spec play_options[] = {
    {.name = "play", .kind = OPTION_FLAG, .command_only = true, .help = "steer it yourself"},
    {0},
};

const struct option_spec seed_options[] = {
    {.name = "seed",
     .kind = OPTION_SEED,
     .value_name = "N",
     .help = "seed of the random numbers, to repeat a run"},
    {0},
};

const struct option_spec time_options[] = {
    {.name = "time",
     .kind = OPTION_REAL,
     .value_name = "SECONDS",
     .fallback = "20",
     .above_least = true,
     .most = 1e7,
     .help = "length of the simulation"},
    {0},
};

const struct option_spec sample_options[] = {
    {.name = "sample",
     .kind = OPTION_REAL,
     .value_name = "SECONDS",
     .fallback = "0.01",
     .above_least = true,
     .most = 1e7,
     .help = "spacing of CSV rows"},
    {0},
};

bool sample_check(const struct options *options, double duration, struct error *err)
{
    const double spacing = options_real(options, "sample");
    if (options_choice(options, "format") != FORMAT_CSV || duration / spacing <= SIMULATION_LIMIT)
        return true;
    return error_set(err,
                     "%s s at --sample %s is beyond the limit of %d rows; "
                     "--sample %s or more would work",
                     number_brief(duration, 6).text, number_brief(spacing, 6).text,
                     SIMULATION_LIMIT, number_brief(1.01 * duration / SIMULATION_LIMIT, 3).text);
}

size_t sample_count(double duration, double spacing)
{
    /* A last step that only rounding has made is no row of its own. */
    const double steps = duration / spacing;
    return duration > 0.0 ? (size_t)fmax(ceil(steps - 1e-9 * fmax(steps, 1.0)), 1.0) + 1 : 1;
}

double sample_time(size_t row, double duration, double spacing)
{
    return row + 1 < sample_count(duration, spacing) ? (double)row * spacing : duration;
}
