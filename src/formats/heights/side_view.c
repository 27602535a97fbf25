/* Ground seen from the side, as `roll` reads it, extended sideways into a map. */
#include "base/maths.h"
#include "formats/heights/readers.h"
#include "formats/terrain_file.h"

/* A side view is cut into this many steps unless the cell size is given. */
enum { SIDE_VIEW_STEPS = 200 };

/* Every row is the same. There are a fifth as many rows as columns, so that a route can zigzag. */
static bool extend_sideways(struct height_file *file, const struct roll_terrain *terrain,
                            double cell, struct error *err)
{
    const double left = roll_terrain_left(terrain), span = roll_terrain_right(terrain) - left;
    if (cell == 0.0)
        cell = fmax(span / SIDE_VIEW_STEPS, HEIGHTMAP_MIN_CELL);
    const int steps = floor_int(span / cell + 1e-9);
    if (steps >= HEIGHTMAP_MAX_SIDE)
        return error_set(err,
                         "cells of %g m would make %d columns, and a height map is limited to %d; "
                         "give a greater --cell-size",
                         cell, steps + 1, HEIGHTMAP_MAX_SIDE);

    struct heightmap map = heightmap_new(steps + 1, steps / 5 + 1);
    map.cell = vec2(cell, cell);
    for (size_t i = 0; i < heightmap_count(&map); i++)
        map.heights[i] = i < (size_t)map.width
                             ? roll_terrain_height(terrain, left + (double)i * cell)
                             : map.heights[i - (size_t)map.width];
    file->map = map;
    file->has_cell_size = true;
    return true;
}

bool heights_read_side_view(struct height_reading *reading, const struct text *text,
                            struct error *err)
{
    struct roll_terrain terrain;
    struct terrain_source source;
    if (!terrain_file_read(&terrain, &source, text, reading->request.keys, err))
        return false;
    if (source.incomplete > 0)
        reading->file->notes |= HEIGHT_NOTE_INCOMPLETE_POINTS;
    const bool ok = extend_sideways(reading->file, &terrain, reading->request.cell_size, err);
    roll_terrain_free(&terrain);
    return ok || error_prefix(err, "%s: ", text->path);
}
