#include "modes/ground/ground.h"

#include <stdlib.h>
#include <string.h>

#include "base/keyvalue.h"
#include "base/memory.h"
#include "formats/height_reader.h"
#include "modes/roll/mode.h"

static const char *const format_choices[] = {[HEIGHTS_ESRI] = "esri",
                                             [HEIGHTS_MATRIX] = "matrix",
                                             [HEIGHTS_SIDE_VIEW] = "side-view",
                                             [HEIGHTS_XYZ] = "xyz",
                                             [HEIGHTS_TERRAIN_RGB] = "terrain-rgb",
                                             [HEIGHTS_TERRARIUM] = "terrarium",
                                             NULL};

/* clang-format off */
const struct option_spec ground_options[] = {
    {.name = "cell-size", .kind = OPTION_REAL, .value_name = "METRES",
     .least = HEIGHTMAP_MIN_CELL, .most = HEIGHTMAP_MAX_LENGTH,
     .help = "distance between cells; otherwise the file's, or 1"},
    {.name = "height-scale", .kind = OPTION_REAL, .value_name = "METRES",
     .above_least = true, .most = HEIGHTMAP_MAX_LENGTH,
     .help = "the unit of the file's heights, such as a step of grey; otherwise its own, or 1"},
    {.name = "no-data", .kind = OPTION_REAL, .value_name = "HEIGHT", .least = -1e300, .most = 1e300,
     .help = "a value in the file that marks cells without data"},
    {.name = "as", .kind = OPTION_CHOICE, .value_name = "FORMAT", .choices = format_choices,
     .command_only = true, .help = "read a table or a colour picture as this, whatever it looks like"},
    {0},
};
/* clang-format on */

static const struct {
    const char *key, *words;
} formats[] = {
    [HEIGHTS_ESRI] = {"esri", "ESRI grid"},
    [HEIGHTS_MATRIX] = {"matrix", "matrix"},
    [HEIGHTS_SIDE_VIEW] = {"side-view", "side view, extended to"},
    [HEIGHTS_PGM] = {"pgm", "PGM picture"},
    [HEIGHTS_XYZ] = {"xyz", "XYZ grid"},
    [HEIGHTS_TERRAIN_RGB] = {"terrain-rgb", "Terrain-RGB picture"},
    [HEIGHTS_TERRARIUM] = {"terrarium", "Terrarium picture"},
    [HEIGHTS_PNG] = {"png", "PNG picture"},
    [HEIGHTS_GEOTIFF] = {"geotiff", "GeoTIFF"},
    [HEIGHTS_HGT] = {"hgt", "SRTM tile"},
};

static bool is_option_of_roll(const char *name)
{
    for (const struct option_spec *const *table = roll_mode.options; *table; table++) {
        for (const struct option_spec *spec = *table; spec->name; spec++) {
            if (strcmp(spec->name, name) == 0)
                return true;
        }
    }
    return false;
}

/*
 * A side view may be a level of `roll`, whose settings for the ball and the ends do not apply here.
 */
static void clear_roll_lines(struct text *text, const struct options *options)
{
    for (size_t i = 0; i < text->count; i++) {
        struct keyvalue pair;
        if (!keyvalue_split(&text->lines[i], &pair) || !is_option_of_roll(pair.key))
            continue;
        const struct option_spec *ours = options_find(options, pair.key);
        if (!ours || (ours->kind == OPTION_PAIR && !strpbrk(pair.value, ", \t")))
            line_clear(&text->lines[i]);
    }
}

static bool refuse_sine(const struct text *text, struct error *err)
{
    for (size_t i = 0; i < text->count; i++) {
        struct keyvalue pair;
        if (keyvalue_split(&text->lines[i], &pair) && strcmp(pair.key, "sine") == 0 &&
            strpbrk(pair.value, "0123456789"))
            return line_error(pair.line, err,
                              "a sine is endless, so it makes no map; give points as x,height");
    }
    return true;
}

struct reading {
    struct options *options;
    const struct ground_lines *lines;
};

static void fill_request(struct height_request *request, const struct options *options)
{
    request->has_format = options_has(options, "as");
    request->format = (enum height_format)options_choice(options, "as");
    request->has_no_data = options_has(options, "no-data");
    request->no_data = options_real(options, "no-data");
    request->cell_size = options_real(options, "cell-size");
    request->height_scale = options_real(options, "height-scale");
}

static bool take_lines(struct height_request *request, struct text *text, enum height_format format,
                       struct error *err)
{
    const struct reading *reading = request->context;
    if (!refuse_sine(text, err))
        return false;
    if (format == HEIGHTS_SIDE_VIEW)
        clear_roll_lines(text, reading->options);
    if (reading->lines && !reading->lines->take(reading->lines->context, text, err))
        return false;
    if (!options_take_lines(reading->options, text, FROM_FILE, err))
        return false;
    fill_request(request, reading->options);
    return true;
}

bool ground_read(struct height_file *file, const struct input *input, struct options *options,
                 const struct ground_lines *lines, struct error *err)
{
    const char **keys = options_file_keys(options, lines ? lines->keys : NULL);
    struct reading reading = {options, lines};
    struct height_request request = {.take_lines = take_lines, .keys = keys, .context = &reading};
    fill_request(&request, options);
    const bool ok = height_file_read(file, input, request, err);
    free((void *)keys);
    return ok;
}

static void add_notes(const struct height_file *file, struct summary *summary)
{
    static const struct {
        enum height_note bit;
        const char *text;
    } notes[] = {
        {HEIGHT_NOTE_ROW_NUMBERS, "The first column was taken for row numbers, and left out"},
        {HEIGHT_NOTE_COLUMN_NUMBERS, "The first row was taken for column numbers, and left out"},
        {HEIGHT_NOTE_FEET,
         "Heights taken as feet, like the coordinates; --height-scale 1 if metres"},
        {HEIGHT_NOTE_FIRST_BAND, "The file has several bands; the first was taken for the heights"},
        {HEIGHT_NOTE_EQUATOR,
         "The tile has no name such as N46E007, so its cells are as at the equator"},
        {HEIGHT_NOTE_WEB_TILE, "Placed as a tile of a web map, by the zoom, x and y in its name"},
        {HEIGHT_NOTE_MAP_UNIT,
         "The file names no unit, so metres were assumed; --cell-size overrides it"},
        {HEIGHT_NOTE_UNKNOWN_UNIT,
         "The file's unit of height is not known here; --height-scale sets it"},
        {HEIGHT_NOTE_INCOMPLETE_POINTS, "Points without a place or a height were left out"},
        {HEIGHT_NOTE_BAD_PRJ,
         "The .prj file beside it is neither WKT nor ArcInfo's, and was ignored"},
        {HEIGHT_NOTE_BAD_AUX_XML, "The .aux.xml file beside it is damaged, and was not all used"},
        {HEIGHT_NOTE_BAD_WORLD_FILE,
         "The world file beside it lacks six usable numbers, and was ignored"},
    };
    if (file->notes & HEIGHT_NOTE_DEGREES)
        summary_note(summary, COLOUR_WARNING,
                     "Cell size %.3g taken as degrees and converted; --cell-size overrides it",
                     file->degrees);
    if (!file->has_cell_size)
        summary_note(summary, COLOUR_WARNING,
                     "The file gives no cell size, so it is 1 m; --cell-size sets it");
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        if (file->notes & notes[i].bit)
            summary_note(summary, COLOUR_WARNING, "%s", notes[i].text);
    }
}

void ground_summarise(const struct height_file *file, struct summary *summary)
{
    const struct heightmap *map = &file->map;
    summary_add(summary, "%s %dx%d", formats[file->format].words, map->width, map->height);
    if (map->cell.x == map->cell.y)
        summary_add(summary, "cells %s m", number_brief(map->cell.x, 3).text);
    else
        summary_add(summary, "cells %s by %s m", number_brief(map->cell.x, 3).text,
                    number_brief(map->cell.y, 3).text);
    if (file->cells_without_data > 0)
        summary_add(summary, "%zu without data (blank)", file->cells_without_data);
    add_notes(file, summary);
}

void ground_write_json(const struct height_file *file, struct json *json)
{
    json_string(json, "input_format", formats[file->format].key);
    json_integer(json, "columns", file->map.width);
    json_integer(json, "rows", file->map.height);
    json_pair(json, "cell_size", file->map.cell);
    json_number(json, "cell_degrees", file->degrees > 0.0 ? file->degrees : (double)NAN);
    json_pair(json, "height_range", vec2(file->lowest, file->highest));
    json_integer(json, "cells_without_data", (int64_t)file->cells_without_data);
}
