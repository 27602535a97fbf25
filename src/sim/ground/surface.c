#include "sim/ground/surface.h"

#include "base/maths.h"

/* A patch that touches a cell with data needs no height from farther away than this, in cells. */
enum { REACH = 2 };

struct mean {
    double sum;
    int count;
};

static void mean_add(struct mean *mean, double value)
{
    if (!isnan(value)) {
        mean->sum += value;
        mean->count++;
    }
}

/*
 * A height for a cell without data, extrapolated from the slopes of the nearest cells that have
 * some. It depends on the cell alone, so neighbouring patches agree on it. NaN if no data is near.
 */
static double extrapolated_height(const struct heightmap *map, struct point cell)
{
    static const int squared_distances[] = {1, 2, 4, 5, 8};
    for (size_t i = 0; i < sizeof squared_distances / sizeof *squared_distances; i++) {
        struct mean sloping = {0}, level = {0};
        for (int dy = -REACH; dy <= REACH; dy++) {
            for (int dx = -REACH; dx <= REACH; dx++) {
                if (dx * dx + dy * dy != squared_distances[i])
                    continue;
                const double near = heightmap_at(map, (struct point){cell.x + dx, cell.y + dy});
                const double far =
                    heightmap_at(map, (struct point){cell.x + 2 * dx, cell.y + 2 * dy});
                mean_add(&level, near);
                mean_add(&sloping, 2.0 * near - far);
            }
        }
        if (level.count > 0)
            return sloping.count > 0 ? sloping.sum / sloping.count : level.sum / level.count;
    }
    return NAN;
}

/* Off the map, rows and then columns are continued in straight lines, so that ground which does
 * not vary along an edge does not vary beyond it either. */
static double node_height(const struct heightmap *map, struct point cell)
{
    const struct point edge = {clamp_int(cell.x, 0, map->width - 1),
                               clamp_int(cell.y, 0, map->height - 1)};
    const struct point out = {cell.x - edge.x, cell.y - edge.y};
    const struct point inner = {clamp_int(edge.x - sign_int(out.x), 0, map->width - 1),
                                clamp_int(edge.y - sign_int(out.y), 0, map->height - 1)};
    const struct point cells[] = {edge, {inner.x, edge.y}, {edge.x, inner.y}, inner};
    double heights[4];
    for (int i = 0; i < 4; i++) {
        heights[i] = heightmap_at(map, cells[i]);
        if (isnan(heights[i]))
            heights[i] = extrapolated_height(map, cells[i]);
    }
    const double across = -fabs((double)out.x), down = -fabs((double)out.y);
    return lerp(lerp(heights[0], heights[1], across), lerp(heights[2], heights[3], across), down);
}

static void gather_nodes(const struct heightmap *map, struct point index, double nodes[4][4])
{
    struct mean known = {0};
    for (int j = 0; j < 4; j++) {
        for (int i = 0; i < 4; i++) {
            const struct point cell = {index.x + i - 1, map->height - (index.y + j)};
            nodes[j][i] = heightmap_at(map, cell);
            if (isnan(nodes[j][i]))
                nodes[j][i] = node_height(map, cell);
            mean_add(&known, nodes[j][i]);
        }
    }
    for (int i = 0; i < 16 && known.count < 16; i++) {
        if (isnan(nodes[i / 4][i % 4]))
            nodes[i / 4][i % 4] = known.count > 0 ? known.sum / known.count : 0.0;
    }
}

/* The cubic from b to c. Differences come first, so that level ground is level at any height. */
static void fit_cubic(double a, double b, double c, double d, double terms[4])
{
    const double rise = c - b, slope_in = 0.5 * (c - a), slope_out = 0.5 * (d - b);
    terms[0] = b;
    terms[1] = slope_in;
    terms[2] = 3.0 * rise - 2.0 * slope_in - slope_out;
    terms[3] = slope_in + slope_out - 2.0 * rise;
}

struct surface_patch surface_patch(const struct heightmap *map, struct point index)
{
    struct surface_patch patch = {.index = index,
                                  .per_cell = {1.0 / map->cell.x, 1.0 / map->cell.y}};
    double nodes[4][4], rows[4][4];
    gather_nodes(map, index, nodes);
    for (int j = 0; j < 4; j++)
        fit_cubic(nodes[j][0], nodes[j][1], nodes[j][2], nodes[j][3], rows[j]);
    for (int i = 0; i < 4; i++) {
        double column[4];
        fit_cubic(rows[0][i], rows[1][i], rows[2][i], rows[3][i], column);
        for (int j = 0; j < 4; j++)
            patch.terms[j][i] = column[j];
    }
    return patch;
}

struct surface surface_of(const struct heightmap *map)
{
    return (struct surface){map, surface_patch(map, (struct point){0, 0})};
}

void surface_move_to(struct surface *surface, struct vec2 position)
{
    const struct vec2 per = surface->patch.per_cell;
    const struct point index = {floor_int(position.x * per.x), floor_int(position.y * per.y)};
    if (!point_same(index, surface->patch.index))
        surface->patch = surface_patch(surface->map, index);
}

bool surface_has_ground(const struct heightmap *map, struct vec2 position)
{
    return !isnan(heightmap_at(map, surface_cell_near(map, position)));
}
