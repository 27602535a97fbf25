#include "modes/route/setup.h"

#include <stdlib.h>
#include <string.h>

#include "base/keyvalue.h"
#include "base/maths.h"
#include "base/memory.h"
#include "formats/netpbm.h"
#include "formats/terrain.h"
#include "modes/roll/mode.h"

/* A side view is cut into this many steps unless the cell size is given. */
enum { SIDE_VIEW_STEPS = 200 };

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

/* A side view may be a level of `roll`, whose ball means nothing here and whose ends are no cells.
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

/* Every row is the same, and there are a fifth as many as columns: room for a zigzag. */
static bool extend_sideways(struct route_setup *setup, const struct terrain *terrain,
                            const struct options *options, struct error *err)
{
    const double left = terrain_left(terrain), span = terrain_right(terrain) - left;
    const double cell = options_has(options, "cell-size")
                            ? options_real(options, "cell-size")
                            : fmax(span / SIDE_VIEW_STEPS, HEIGHTMAP_MIN_CELL);
    const int steps = floor_int(span / cell + 1e-9);
    if (steps >= HEIGHTMAP_MAX_SIDE)
        return error_set(err,
                         "%s: cells of %g m would make %d columns, and a height map is limited "
                         "to %d; give a greater --cell-size",
                         setup->name, cell, steps + 1, HEIGHTMAP_MAX_SIDE);

    struct heightmap map = heightmap_new(steps + 1, steps / 5 + 1);
    map.cell = vec2(cell, cell);
    for (size_t i = 0; i < heightmap_count(&map); i++)
        map.heights[i] = i < (size_t)map.width ? terrain_height(terrain, left + (double)i * cell)
                                               : map.heights[i - (size_t)map.width];
    setup->file = (struct height_file){.map = map, .has_cell_size = true};
    return true;
}

static bool read_side_view(struct route_setup *setup, const struct text *text,
                           const char *const *keys, const struct options *options,
                           struct error *err)
{
    struct terrain terrain;
    if (!terrain_read(&terrain, text, keys, err))
        return false;
    const bool ok = extend_sideways(setup, &terrain, options, err);
    terrain_free(&terrain);
    return ok;
}

static bool read_lines(struct route_setup *setup, struct text *text, struct options *options,
                       struct error *err)
{
    setup->format = options_has(options, "as") ? (enum height_format)options_choice(options, "as")
                                               : heights_detect(text);
    if (!refuse_sine(text, err))
        return false;
    if (setup->format == HEIGHTS_SIDE_VIEW)
        clear_roll_lines(text, options);
    if (!options_take_lines(options, text, FROM_FILE, err))
        return false;

    const char **keys =
        options_file_keys(options, setup->format == HEIGHTS_ESRI ? esri_keys : NULL);
    bool ok = false;
    if (setup->format == HEIGHTS_ESRI)
        ok = heights_read_esri(&setup->file, text, keys, err);
    else if (setup->format == HEIGHTS_MATRIX)
        ok = heights_read_matrix(&setup->file, text, keys, err);
    else
        ok = read_side_view(setup, text, keys, options, err);
    free((void *)keys);
    return ok;
}

static bool is_png_or_tiff(const struct input *input)
{
    return input->size >= 4 &&
           (memcmp(input->bytes, "\x89PNG", 4) == 0 || memcmp(input->bytes, "II*\0", 4) == 0 ||
            memcmp(input->bytes, "MM\0*", 4) == 0);
}

static bool read_input(struct route_setup *setup, const struct input *input,
                       struct options *options, struct error *err)
{
    if (netpbm_kind(input->bytes, input->size) != NETPBM_NONE) {
        setup->format = HEIGHTS_PGM;
        return heights_read_pgm(&setup->file, input, err);
    }
    if (is_png_or_tiff(input))
        return error_set(err,
                         "%s: heights are not read from PNG or TIFF; save it as a PGM picture "
                         "or an ESRI ASCII grid",
                         input->name);

    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    const bool ok = read_lines(setup, &text, options, err);
    text_free(&text);
    return ok;
}

static void apply_options(struct height_file *file, const struct options *options)
{
    struct heightmap *map = &file->map;
    if (options_has(options, "cell-size")) {
        const double cell = options_real(options, "cell-size");
        map->cell = vec2(cell, cell);
        file->has_cell_size = true;
        file->degrees = 0.0;
    }
    if (options_has(options, "no-data")) {
        const double mark = options_real(options, "no-data");
        for (size_t i = 0; i < heightmap_count(map); i++) {
            if (map->heights[i] == mark)
                map->heights[i] = NAN;
        }
    }
}

struct route_setup *route_setup_read(const struct input *input, struct options *options,
                                     struct error *err)
{
    struct route_setup setup = {.name = input->name};
    if (!read_input(&setup, input, options, err))
        return NULL;

    apply_options(&setup.file, options);
    if (!heightmap_range(&setup.file.map, &setup.lowest, &setup.highest)) {
        heightmap_free(&setup.file.map);
        error_set(err, "%s: every cell is marked as having no data; a route needs heights",
                  input->name);
        return NULL;
    }
    for (size_t i = 0; i < heightmap_count(&setup.file.map); i++)
        setup.gaps += isnan(setup.file.map.heights[i]) != 0;
    return memory_copy(&setup, 1, sizeof setup);
}

void route_setup_free(void *setup)
{
    heightmap_free(&((struct route_setup *)setup)->file.map);
    free(setup);
}
