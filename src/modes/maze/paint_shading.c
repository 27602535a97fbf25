/* A maze zoomed out, with many squares to each character. */
#include "base/maths.h"
#include "modes/maze/paint.h"

/* What the squares under a character, or half of one, are like. Each is a share from 0 to 1. */
struct patch {
    double wall, reached;
    double distance; /* 0 if the start cannot reach it, or it was not asked for */
};

bool paint_shades_distance(const struct maze_painting *painting)
{
    const struct maze_result *result = painting->result;
    return painting->layout.style == MAZE_STYLE_SHADED && result->cache->is_narrow &&
           result->is_solved && !painting->reached;
}

/* The squares under part of an axis; at least one. */
static struct cell_interval squares_under(double from, double to, int origin, double scale)
{
    const int first = round_int((from - origin) / scale);
    return (struct cell_interval){first, max_int(round_int((to - origin) / scale) - 1, first)};
}

static struct cell_interval overlap(struct cell_interval a, struct cell_interval b)
{
    return (struct cell_interval){max_int(a.first, b.first), min_int(a.last, b.last)};
}

/* The mean of nine samples. One would not do, since neighbouring squares can be at very different
 * distances from the start. */
static double mean_distance(const struct distance_map *map, struct cell_interval columns,
                            struct cell_interval rows)
{
    double sum = 0.0;
    int count = 0;
    for (int j = 1; j < 6; j += 2) {
        for (int i = 1; i < 6; i += 2) {
            const double share =
                distance_map_share(map, columns.first + (columns.last + 1 - columns.first) * i / 6,
                                   rows.first + (rows.last + 1 - rows.first) * j / 6);
            sum += share;
            count += share > 0.0;
        }
    }
    return count > 0 ? sum / count : 0.0;
}

static double count_under(const struct grid *grid, struct cell_interval columns,
                          struct cell_interval rows)
{
    return (double)grid_count_free(grid, columns.first, rows.first, columns.last + 1,
                                   rows.last + 1);
}

static struct patch measure_patch(const struct maze_painting *painting, int x, double top,
                                  double bottom)
{
    const struct maze_layout *layout = &painting->layout;
    const struct maze_cache *cache = painting->result->cache;
    const struct maze *maze = painting->result->maze;
    const struct cell_interval rows =
        overlap(squares_under(top, bottom, layout->origin.y, layout->scale.y), cache->rows);
    if (rows.first > rows.last)
        return (struct patch){0};
    const struct cell_interval columns =
        overlap(squares_under(x, x + 1, layout->origin.x, layout->scale.x), cache->columns);
    const double area = maze->inside.words ? count_under(&maze->inside, columns, rows)
                                           : (double)(columns.last - columns.first + 1) *
                                                 (rows.last - rows.first + 1);
    if (area <= 0.0)
        return (struct patch){0};
    if (paint_shades_distance(painting))
        return (struct patch){
            .distance = mean_distance(maze_result_distances(painting->result), columns, rows)};

    const double open = count_under(&maze->grid, columns, rows);
    struct patch patch = {.wall = 1.0 - open / area};
    if (painting->reached && open > 0.0)
        patch.reached = count_under(painting->reached, columns, rows) / open;
    return patch;
}

/* A thin wall is a small share of a patch, but it matters, so small shares are strengthened. */
static double darkness_of(struct patch patch)
{
    return patch.distance > 0.0 ? patch.distance : sqrt(patch.wall);
}

static bool shows_as_reached(struct patch patch)
{
    return patch.reached > 0.1 && patch.wall < 0.7;
}

static void paint_half(const struct maze_painting *painting, int x, int half_y)
{
    const struct patch patch = measure_patch(painting, x, 0.5 * half_y, 0.5 * half_y + 0.5);
    if (shows_as_reached(patch))
        canvas_pixel(painting->canvas, x, half_y, COLOUR_REACHED);
    else if (patch.wall > 0.6) /* as at every other scale, so that it is not taken for floor */
        canvas_pixel(painting->canvas, x, half_y, COLOUR_WALL);
    else if (darkness_of(patch) > 0.0)
        canvas_pixel(
            painting->canvas, x, half_y,
            colour_on_ramp(COLOUR_SHADE, patch.distance > 0.0 ? patch.distance : patch.wall));
}

/* Heavy glyphs are left for the route. */
static void paint_character(const struct maze_painting *painting, int x, int y)
{
    static const char walls[] = " .::::;;";
    static const char distances[] = "..,,::;;";
    struct canvas *canvas = painting->canvas;
    const struct patch patch = measure_patch(painting, x, y, y + 1);
    const double darkness = darkness_of(patch);
    const int level = min_int(floor_int(darkness * 8.0), 7);
    if (shows_as_reached(patch))
        canvas_put(canvas, x, y, canvas_glyph(canvas, 'o', 0xb7), ink(COLOUR_REACHED));
    else if (darkness > 0.0)
        canvas_put(canvas, x, y,
                   canvas_glyph(canvas, (patch.distance > 0.0 ? distances : walls)[level],
                                canvas_shade(canvas, 0.1 + 0.7 * darkness)),
                   ink(COLOUR_WALL));
}

void paint_shading(const struct maze_painting *painting)
{
    const struct canvas *canvas = painting->canvas;
    for (int y = 0; y < canvas->rows; y++) {
        for (int x = 0; x < canvas->cols; x++) {
            if (paint_shades_halves(canvas)) {
                paint_half(painting, x, 2 * y);
                paint_half(painting, x, 2 * y + 1);
            } else {
                paint_character(painting, x, y);
            }
        }
    }
}
