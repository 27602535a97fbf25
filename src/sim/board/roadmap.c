#include "sim/board/roadmap.h"

#include <stdlib.h>

#include "base/memory.h"

/* Every pair of circles is tried, so these bound the work. */
enum { MOST_OBSTACLES = 1000, MOST_CIRCLES = 1600, MOST_EDGES = 60000 };

#define SECTOR (2.0 * M_PI / ROADMAP_SECTORS)

struct builder {
    struct roadmap *roadmap;
    const struct board_space *space;
    double longest;
    size_t circle_capacity, edge_capacity;

    /* The lines from one circle that have yet to be tested for obstacles. */
    struct roadmap_edge *lines;
    size_t line_count, line_capacity;

    /* The edges from each orbit, as a chain of indices plus one. */
    uint32_t *latest, *earlier;
    size_t earlier_capacity;
};

static int sector_of(double angle)
{
    return (int)(angle / SECTOR + 4 * ROADMAP_SECTORS) % ROADMAP_SECTORS;
}

static bool is_clear_at(const struct roadmap_circle *circle, double angle)
{
    return circle->clear >> sector_of(angle) & 1;
}

static void measure_sectors(struct roadmap_circle *circle, const struct board_space *space,
                            double far)
{
    for (int sector = 0; sector < ROADMAP_SECTORS; sector++) {
        const struct vec2 out = vec2_at_angle((sector + 0.5) * SECTOR);
        const struct vec2 point = vec2_along(circle->centre, out, circle->radius);
        struct board_contact contact;
        if (board_space_obstacle_at(space, point) != NULL)
            continue;
        const bool hits = board_space_sweep(space, point, vec2_along(point, out, far), &contact);
        circle->clear |= UINT32_C(1) << sector;
        circle->room[sector] = (float)(hits ? far * contact.fraction : far);
    }
}

static void add_circle(struct builder *builder, struct roadmap_circle circle)
{
    struct roadmap *roadmap = builder->roadmap;
    roadmap->circles = memory_reserve(roadmap->circles, &builder->circle_capacity,
                                      roadmap->circle_count + 1, sizeof circle);
    roadmap->circles[roadmap->circle_count++] = circle;
}

static double distance_to_ends(const struct roadmap *roadmap, struct vec2 first, struct vec2 second)
{
    return vec2_distance(roadmap->circles[0].centre, first) +
           vec2_distance(second, roadmap->circles[1].centre);
}

static void add_corner(struct builder *builder, struct vec2 centre, double radius)
{
    const struct roadmap *roadmap = builder->roadmap;
    if (distance_to_ends(roadmap, centre, centre) - 2.0 * radius > builder->longest)
        return;
    for (uint32_t i = 2; i < roadmap->circle_count; i++) {
        const struct roadmap_circle *other = &roadmap->circles[i];
        if (other->centre.x == centre.x && other->centre.y == centre.y && other->radius == radius)
            return;
    }
    struct roadmap_circle circle = {centre, radius, 0, {0.0F}};
    measure_sectors(&circle, builder->space, vec2_length(box_size(builder->space->bounds)) / 4.0);
    if (circle.clear != 0)
        add_circle(builder, circle);
}

static struct orbit orbit_of(const struct roadmap *roadmap, uint32_t orbit)
{
    const struct roadmap_circle *circle = &roadmap->circles[orbit / 2];
    return (struct orbit){circle->centre, orbit % 2 == 0 ? circle->radius : -circle->radius};
}

/* The angle from its centre at which a ball with that heading is on an orbit. */
static double radial_angle(uint32_t orbit, double heading)
{
    return heading + (orbit % 2 == 0 ? -M_PI_2 : M_PI_2);
}

/* A tangent along a wall touches right at the end of a corner's clear sectors. */
static bool can_touch(const struct roadmap *roadmap, uint32_t orbit, double heading)
{
    const struct roadmap_circle *circle = &roadmap->circles[orbit / 2];
    const double radial = radial_angle(orbit, heading);
    return is_clear_at(circle, radial - 1e-6) || is_clear_at(circle, radial + 1e-6);
}

static double most_turn(const struct roadmap *roadmap, uint32_t orbit, double heading)
{
    const double sense = orbit % 2 == 0 ? 1.0 : -1.0;
    const double radial = radial_angle(orbit, heading) + sense * 1e-6;
    const double behind = sense * radial - SECTOR * floor(sense * radial / SECTOR);
    int sectors = 0;
    while (sectors < ROADMAP_SECTORS * 3 / 4 &&
           is_clear_at(&roadmap->circles[orbit / 2], radial + sense * sectors * SECTOR))
        sectors++;
    return sectors * SECTOR - behind + 2e-6;
}

/* The ends have only their even orbit. */
static uint32_t opposite(uint32_t orbit)
{
    return orbit < 4 ? orbit : orbit ^ 1;
}

static double within_a_turn(double angle)
{
    return angle - 2.0 * M_PI * floor(angle / (2.0 * M_PI) + 1e-9);
}

static void add_edge(struct builder *builder, uint32_t from, uint32_t to, double angle,
                     double length)
{
    struct roadmap *roadmap = builder->roadmap;
    angle = within_a_turn(angle);
    roadmap->edges = memory_reserve(roadmap->edges, &builder->edge_capacity,
                                    roadmap->edge_count + 1, sizeof *roadmap->edges);
    roadmap->edges[roadmap->edge_count] = (struct roadmap_edge){
        from, to, roadmap->edge_count ^ 1, angle, length, most_turn(roadmap, to, angle)};
    builder->earlier = memory_reserve(builder->earlier, &builder->earlier_capacity,
                                      roadmap->edge_count + 1, sizeof *builder->earlier);
    builder->earlier[roadmap->edge_count] = builder->latest[from];
    builder->latest[from] = ++roadmap->edge_count;
}

static void find_lines(struct builder *builder, uint32_t first, uint32_t second)
{
    const struct roadmap *roadmap = builder->roadmap;
    const struct roadmap_circle *a = &roadmap->circles[first], *b = &roadmap->circles[second];
    const struct vec2 between = vec2_sub(b->centre, a->centre);
    const double distance = vec2_length(between), tolerance = builder->space->tolerance;
    if (distance <= tolerance || distance - 2.0 * (a->radius + b->radius) +
                                         fmin(distance_to_ends(roadmap, a->centre, b->centre),
                                              distance_to_ends(roadmap, b->centre, a->centre)) >
                                     builder->longest)
        return;

    const double bearing = atan2(between.y, between.x);
    for (uint32_t from = 2 * first; from <= 2 * first + (first >= 2); from++) {
        for (uint32_t to = 2 * second; to <= 2 * second + (second >= 2); to++) {
            const struct orbit one = orbit_of(roadmap, from), two = orbit_of(roadmap, to);
            const double sine = (two.radius - one.radius) / distance;
            const double angle = bearing - (sine == 0.0 ? 0.0 : asin(clamp(sine, -1.0, 1.0)));
            if (fabs(sine) > 1.0 + tolerance / distance || !can_touch(roadmap, from, angle) ||
                !can_touch(roadmap, to, angle))
                continue;
            builder->lines = memory_reserve(builder->lines, &builder->line_capacity,
                                            builder->line_count + 1, sizeof *builder->lines);
            builder->lines[builder->line_count++] =
                (struct roadmap_edge){.from = from,
                                      .to = to,
                                      .angle = angle,
                                      .length = distance * sqrt(fmax(1.0 - square(sine), 0.0))};
        }
    }
}

static int compare_lines(const void *left, const void *right)
{
    const struct roadmap_edge *a = left, *b = right;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return a->to < b->to || (a->to == b->to && a->from < b->from) ? -1 : 1;
}

/* Such a line is two shorter edges with no turn between them, and would count as another class. */
static bool grazes_a_circle(const struct builder *builder, const struct roadmap_edge *line)
{
    const double angle = within_a_turn(line->angle);
    for (uint32_t i = builder->latest[line->from]; i > 0; i = builder->earlier[i - 1]) {
        const struct roadmap_edge *edge = &builder->roadmap->edges[i - 1];
        if (fabs(edge->angle - angle) < 1e-9 && edge->length < line->length * (1.0 - 1e-9) &&
            edge->to >= 4)
            return true;
    }
    return false;
}

/* To each later circle, the nearest first. */
static void join_circle(struct builder *builder, uint32_t first)
{
    const struct roadmap *roadmap = builder->roadmap;
    builder->line_count = 0;
    for (uint32_t second = first + 1; second < roadmap->circle_count; second++)
        find_lines(builder, first, second);
    if (builder->line_count > 0)
        qsort(builder->lines, builder->line_count, sizeof *builder->lines, compare_lines);

    for (size_t i = 0; i < builder->line_count; i++) {
        const struct roadmap_edge *line = &builder->lines[i];
        if (grazes_a_circle(builder, line))
            continue;
        const struct vec2 heading = vec2_at_angle(line->angle);
        if (!board_space_segment_is_clear(
                builder->space, orbit_point(orbit_of(roadmap, line->from), heading),
                orbit_point(orbit_of(roadmap, line->to), heading), 2.0 * builder->space->tolerance))
            continue;
        add_edge(builder, line->from, line->to, line->angle, line->length);
        add_edge(builder, opposite(line->to), opposite(line->from), line->angle + M_PI,
                 line->length);
    }
}

static int compare_edges(const void *left, const void *right)
{
    const struct roadmap_edge *a = left, *b = right;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    return a->reverse < b->reverse ? -1 : 1;
}

/* Until now an edge's reverse was its neighbour in the list. */
static void index_edges(struct roadmap *roadmap)
{
    struct roadmap_edge *edges = roadmap->edges;
    uint32_t *moved = memory_new(roadmap->edge_count, sizeof *moved);
    qsort(edges, roadmap->edge_count, sizeof *edges, compare_edges);
    roadmap->first_edge = memory_new(2 * (size_t)roadmap->circle_count + 1, sizeof(uint32_t));
    for (uint32_t i = 0; i < roadmap->edge_count; i++) {
        moved[edges[i].reverse ^ 1] = i;
        roadmap->first_edge[edges[i].from + 1]++;
    }
    for (uint32_t orbit = 0; orbit < 2 * roadmap->circle_count; orbit++)
        roadmap->first_edge[orbit + 1] += roadmap->first_edge[orbit];
    for (uint32_t i = 0; i < roadmap->edge_count; i++)
        edges[i].reverse = moved[edges[i].reverse];
    free(moved);
}

bool roadmap_build(struct roadmap *roadmap, const struct board_space *space, struct vec2 start,
                   struct vec2 goal, double longest)
{
    struct builder builder = {.roadmap = roadmap, .space = space, .longest = longest};
    *roadmap = (struct roadmap){0};
    if (space->count > MOST_OBSTACLES)
        return false;
    add_circle(&builder, (struct roadmap_circle){.centre = start, .clear = UINT32_MAX});
    add_circle(&builder, (struct roadmap_circle){.centre = goal, .clear = UINT32_MAX});
    for (const struct obstacle *own = space->obstacles; own < space->obstacles + space->count;
         own++)
        for (int corner = 0; corner < obstacle_corner_count(own); corner++)
            add_corner(&builder, box_corner(own->core, corner), own->radius);

    bool fits = roadmap->circle_count <= MOST_CIRCLES;
    builder.latest = memory_new(2 * (size_t)roadmap->circle_count, sizeof *builder.latest);
    for (uint32_t first = 0; fits && first < roadmap->circle_count; first++) {
        join_circle(&builder, first);
        fits = roadmap->edge_count <= MOST_EDGES;
    }
    free(builder.lines);
    free(builder.latest);
    free(builder.earlier);
    if (!fits || roadmap->edge_count == 0) {
        roadmap_free(roadmap);
        return false;
    }
    index_edges(roadmap);
    return true;
}

void roadmap_free(struct roadmap *roadmap)
{
    free(roadmap->circles);
    free(roadmap->edges);
    free(roadmap->first_edge);
    *roadmap = (struct roadmap){0};
}

double roadmap_room(const struct roadmap *roadmap, const struct roadmap_edge *in, double turn)
{
    const double middle = in->angle + (in->to % 2 == 0 ? turn : -turn) / 2.0;
    return roadmap->circles[in->to / 2].room[sector_of(radial_angle(in->to, middle))];
}

struct board_path roadmap_path(const struct roadmap *roadmap, const uint32_t *edges, size_t count,
                               double tolerance)
{
    struct board_path path = {0};
    for (size_t i = 0; i < count; i++) {
        const struct roadmap_edge *edge = &roadmap->edges[edges[i]];
        const struct orbit from = orbit_of(roadmap, edge->from);
        const struct vec2 heading = vec2_at_angle(edge->angle);
        if (i > 0) {
            const struct roadmap_edge *in = &roadmap->edges[edges[i - 1]];
            const struct board_arc arc = {from.centre, fabs(from.radius),
                                          radial_angle(edge->from, in->angle),
                                          sign(from.radius) * fmax(roadmap_turn(in, edge), 0.0)};
            board_path_add_arc(&path, &arc, tolerance);
        }
        board_path_add_line(&path, orbit_point(from, heading),
                            orbit_point(orbit_of(roadmap, edge->to), heading), 4.0 * tolerance);
    }
    return path;
}
