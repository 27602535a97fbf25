#include "modes/marble/isometric.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

/* Of the angle at which the viewer looks down, which is 35.26 degrees. */
#define SINE 0.5773502691896258
#define COSINE 0.816496580927726

enum { MOST_SAMPLES = 1200, MOST_STEPS = 4000 };

const struct marble_eye isometric_eye = {{M_SQRT1_2, -M_SQRT1_2, 0.0},
                                         {M_SQRT1_2 * SINE, M_SQRT1_2 *SINE, COSINE},
                                         {-M_SQRT1_2 * COSINE, -M_SQRT1_2 *COSINE, SINE}};

enum material { NOTHING, GROUND, WATER, SIDE /* the side of the map, or of a gap in it */ };

/* What one ray meets. Directions are to the right and away from the viewer. */
struct hit {
    enum material material;
    double depth;
    struct vec2 slope;
};

struct isometric {
    const struct heightmap *map;
    double water, bottom, top;
    double radius;
    struct box extent;

    /* The last picture: square samples, in columns from the left, each from the bottom. */
    struct box window;
    double spacing;
    int cols, rows;
    struct hit *hits;
    double tile, row_height; /* the side of a square of the chequer, and a screen row's height */
};

struct vec2 isometric_to_map(struct vec2 direction)
{
    return vec2(M_SQRT1_2 * (direction.x + direction.y), M_SQRT1_2 * (direction.y - direction.x));
}

struct vec2 isometric_from_map(struct vec2 direction)
{
    return vec2(M_SQRT1_2 * (direction.x - direction.y), M_SQRT1_2 * (direction.x + direction.y));
}

static struct box find_extent(const struct isometric *isometric)
{
    const struct heightmap *map = isometric->map;
    const int stride = 1 + max_int(map->width, map->height) / 256;
    struct box box = box_empty();
    for (int y = 0; y < map->height + stride - 1; y += stride) {
        for (int x = 0; x < map->width + stride - 1; x += stride) {
            const struct point cell = {min_int(x, map->width - 1), min_int(y, map->height - 1)};
            const struct vec2 place = surface_position(map, cell);
            const double height = heightmap_at(map, cell);
            if (!(height > isometric->water))
                continue;
            box = box_including(box, marble_eye_project(&isometric_eye, vec3_above(place, height)));
            box = box_including(
                box, marble_eye_project(&isometric_eye, vec3_above(place, isometric->bottom)));
        }
    }
    if (box.low.x > box.high.x)
        box = box_around(vec2(0.0, 0.0), 1.0);
    return box_grown(box, 0.75 * fmax(map->cell.x, map->cell.y));
}

struct isometric *isometric_new(const struct height_file *file,
                                const struct marble_physics *physics)
{
    struct isometric *isometric = memory_new(1, sizeof *isometric);
    const struct vec2 size = box_size(heightmap_extent(&file->map));
    const double overshoot = 0.15 * (file->highest - file->lowest);
    *isometric =
        (struct isometric){.map = &file->map,
                           .water = physics->water,
                           .bottom = fmax(file->lowest - 0.015 * (size.x + size.y), physics->water),
                           .top = fmax(file->highest + overshoot, physics->water),
                           .radius = physics->radius};
    isometric->extent = find_extent(isometric);
    return isometric;
}

void isometric_free(struct isometric *isometric)
{
    free(isometric->hits);
    free(isometric);
}

struct box isometric_extent(const struct isometric *isometric)
{
    return isometric->extent;
}

double isometric_base(const struct isometric *isometric)
{
    return isometric->bottom;
}

/* What there is at a place, and how high. A sea goes on past the edge of the map. */
static struct hit ground_at(const struct isometric *isometric, struct surface *surface,
                            struct vec2 flat, double *height)
{
    const struct heightmap *map = isometric->map;
    const struct vec2 place = isometric_to_map(flat);
    *height = isometric->water;
    if (!surface_has_ground(map, place))
        return (struct hit){
            isometric->bottom == isometric->water ? WATER : NOTHING, flat.y, {0.0, 0.0}};

    struct surface_point point = surface_at(surface, place);
    if (point.height <= isometric->water)
        return (struct hit){WATER, flat.y, {0.0, 0.0}};

    /* Where a sample spans many cells, its slope is taken across all of them. */
    const double reach = isometric->spacing;
    if (reach > 2.0 * map->cell.x) {
        const struct vec2 at = surface_flip(map, place);
        const struct vec2 rise = {heightmap_sample(map, vec2(at.x + reach, at.y)) -
                                      heightmap_sample(map, vec2(at.x - reach, at.y)),
                                  heightmap_sample(map, vec2(at.x, at.y - reach)) -
                                      heightmap_sample(map, vec2(at.x, at.y + reach))};
        if (!isnan(rise.x + rise.y))
            point.slope = vec2_scale(rise, 0.5 / reach);
    }
    *height = point.height;
    return (struct hit){GROUND, flat.y, isometric_from_map(point.slope)};
}

static int row_at(const struct isometric *isometric, double depth, double height)
{
    return round_int((depth * SINE + height * COSINE - isometric->window.low.y) /
                     isometric->spacing);
}

/* From near to far, each place shows where it rises above all that was nearer. */
static void cast_column(struct isometric *isometric, struct surface *surface, int column)
{
    const struct box window = isometric->window;
    const struct box on_map = heightmap_extent(isometric->map);
    const bool has_sea = isometric->bottom == isometric->water;
    const double x = window.low.x + (column + 0.5) * isometric->spacing;
    const double nearest = fmax((window.low.y - isometric->top * COSINE) / SINE,
                                has_sea ? -(double)INFINITY : isometric_from_map(on_map.low).y);
    const double farthest = fmin((window.high.y - isometric->bottom * COSINE) / SINE,
                                 has_sea ? (double)INFINITY : isometric_from_map(on_map.high).y);
    const double step = fmax(0.5 * isometric->spacing, (farthest - nearest) / MOST_STEPS);
    struct hit *hits = &isometric->hits[(size_t)column * (size_t)isometric->rows];
    bool was_ground = false;
    int filled = 0;

    for (int i = 0; nearest + i * step < farthest + step && filled < isometric->rows; i++) {
        double height;
        const struct hit hit = ground_at(isometric, surface, vec2(x, nearest + i * step), &height);
        const bool is_edge = !was_ground && hit.material == GROUND;
        was_ground = hit.material == GROUND ||
                     (hit.material == WATER && height > -(double)INFINITY && i > 0);
        if (hit.material == NOTHING)
            continue;
        const int top = min_int(row_at(isometric, hit.depth, height), isometric->rows);
        if (is_edge)
            filled = max_int(filled, row_at(isometric, hit.depth, isometric->bottom));
        for (; filled < top; filled++) {
            hits[filled] = hit;
            if (is_edge)
                hits[filled].material = SIDE;
        }
    }
}

static void cast(struct isometric *isometric, const struct pane *pane)
{
    const struct box window = pane_visible(pane), old = isometric->window;
    const struct vec2 size = box_size(window);
    const double spacing = fmax(pane_sample_width(pane), fmax(size.x, size.y) / MOST_SAMPLES);
    if (isometric->hits && spacing == isometric->spacing &&
        vec2_distance(window.low, old.low) == 0.0 && vec2_distance(window.high, old.high) == 0.0)
        return;

    const double column_width = 1.0 / pane->camera.scale.x;
    isometric->window = window;
    isometric->spacing = spacing;
    isometric->row_height = 2.0 * column_width;
    isometric->tile = 0.25 * exp2(ceil(log2(20.0 * column_width)));
    isometric->cols = clamp_int(round_int(size.x / spacing), 1, MOST_SAMPLES);
    isometric->rows = clamp_int(round_int(size.y / spacing), 1, MOST_SAMPLES);
    free(isometric->hits);
    isometric->hits =
        memory_new((size_t)isometric->cols * (size_t)isometric->rows, sizeof(struct hit));

    struct surface surface = surface_of(isometric->map);
    for (int column = 0; column < isometric->cols; column++)
        cast_column(isometric, &surface, column);
}

static struct hit hit_at(const struct isometric *isometric, struct vec2 on_screen)
{
    const struct vec2 at =
        vec2_scale(vec2_sub(on_screen, isometric->window.low), 1.0 / isometric->spacing);
    const int column = floor_int(at.x), row = floor_int(at.y + 0.01);
    if (!isometric->hits || column < 0 || column >= isometric->cols || row < 0 ||
        row >= isometric->rows)
        return (struct hit){NOTHING, INFINITY, {0.0, 0.0}};
    const struct hit hit = isometric->hits[(size_t)column * (size_t)isometric->rows + (size_t)row];
    return hit.material == NOTHING ? (struct hit){NOTHING, INFINITY, {0.0, 0.0}} : hit;
}

/* Whether this is the top edge of a hill: what is seen one row higher is not the same slope. */
static bool is_skyline(const struct isometric *isometric, const struct hit *hit, struct vec2 at)
{
    const struct hit above = hit_at(isometric, vec2(at.x, at.y + isometric->row_height));
    if (at.y + isometric->row_height >= isometric->window.high.y)
        return false;
    return above.material != GROUND ||
           above.depth - hit->depth > 3.0 * isometric->row_height / SINE;
}

/* The characters lean as the ground does, so that plain text shows where a ball would roll. */
static char slope_character(const struct isometric *isometric, const struct hit *hit,
                            struct vec2 at, bool is_dark)
{
    const struct vec2 slope = hit->slope;
    const double steepness = vec2_length(slope);
    if (steepness > 1.8 && slope.y > 0.3 * steepness)
        return '|';
    if (fabs(slope.x) > 0.22 && fabs(slope.x) > 0.6 * fabs(slope.y))
        return slope.x > 0.0 ? '/' : '\\';
    if (is_skyline(isometric, hit, at))
        return '_';
    if (fabs(slope.y) > 0.22)
        return slope.y > 0.0 ? '=' : '-';
    return is_dark ? '.' : ':';
}

static struct field_tint ground_tint(const struct isometric *isometric, const struct hit *hit,
                                     struct vec2 at)
{
    const struct vec2 place =
        vec2_scale(isometric_to_map(vec2(at.x, hit->depth)), 1.0 / isometric->tile);
    const bool is_dark = (floor_int(place.x) + floor_int(place.y)) % 2 == 0;

    /* The light comes from the left and from behind, so that slopes of any direction differ. */
    const double facing =
        (0.8 * hit->slope.x - 0.6 * hit->slope.y) / sqrt(1.0 + vec2_dot(hit->slope, hit->slope));
    const double light = 1.3 * facing / (0.45 + fabs(facing));
    const double height = (at.y - hit->depth * SINE) / COSINE;
    const double lift =
        (height - isometric->bottom) / (isometric->top - isometric->bottom + isometric->radius);

    /* Cliffs are dark whichever way they face, so that walls stand out from the floor. */
    const double cliff = clamp(vec2_length(hit->slope) - 1.1, 0.0, 1.0);
    const double open = 0.32 + (is_dark ? 0.0 : 0.11) + 0.4 * light + 0.25 * lift;
    return (struct field_tint){
        TINT_RAMP, COLOUR_RELIEF, clamp(lerp(open, 0.1 + 0.1 * light, cliff), 0.0, 1.0),
        .light = 0.3 * light, .ascii = slope_character(isometric, hit, at, is_dark)};
}

static struct field_tint tint_at(const void *context, struct vec2 at)
{
    const struct isometric *isometric = context;
    const struct hit hit = hit_at(isometric, at);
    if (hit.material == GROUND)
        return ground_tint(isometric, &hit, at);
    if (hit.material == SIDE)
        return tint_flat(STYLE(COLOUR_GROUND, .ascii = '|'));
    if (hit.material == NOTHING)
        return tint_none();

    const int column = floor_int(2.0 * at.x / isometric->row_height),
              row = floor_int(at.y / isometric->row_height);
    const bool is_wave = ((unsigned)column + 5U * (unsigned)row) % 16U < 2U && row % 2 == 0;
    return tint_flat(STYLE(colour_muted(COLOUR_BLUE), .ascii = is_wave ? '~' : ' '));
}

void isometric_draw(struct isometric *isometric, const struct pane *pane)
{
    if (pane->camera.area.cols <= 0 || pane->camera.area.rows <= 0)
        return;
    cast(isometric, pane);
    draw_field(pane, &(struct draw_field){.sample = tint_at, .context = isometric});
}

bool isometric_hides(const struct isometric *isometric, struct vec3 point)
{
    const struct hit hit = hit_at(isometric, marble_eye_project(&isometric_eye, point));
    return hit.depth <
           isometric_from_map(vec3_xy(point)).y - isometric->radius - 4.0 * isometric->spacing;
}

bool isometric_pick(const struct isometric *isometric, struct vec2 on_screen, struct vec2 *place)
{
    const struct hit hit = hit_at(isometric, on_screen);
    if (hit.material == GROUND)
        *place = isometric_to_map(vec2(on_screen.x, hit.depth));
    return hit.material == GROUND;
}
