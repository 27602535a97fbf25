#include "formats/maze_picture/edge_colours.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum {
    SAMPLED_PIXELS = 60000, /* along rows, and as many along columns */
    NOISE = 7,              /* a change of colour from one pixel to the next that is no edge */
    LEAST_CONTRAST = 30,
    FULL_CONTRAST = 200, /* a fainter edge counts less */
    LONGEST_STRETCH =
        16, /* an edge's weight is its stretch, up to this, so that fine texture counts little */
    TRIED_CENTRES = 32,
    PAIR_RADIUS = 70,
};

/* A pair with less than this share of the commonest one's weight is passed over. */
static const double least_pair_share = 0.1;

struct edge {
    struct colour_pair colours;
    int stretch; /* the longer of the runs of even colour on its two sides, in pixels */
    double weight;
    bool is_taken;
};

struct edge_list {
    struct edge *edges;
    size_t count, capacity;
};

static void add_edge(struct edge_list *list, struct rgb from, struct rgb to, int stretch)
{
    const bool darkens = rgb_brightness(to) < rgb_brightness(from);
    list->edges =
        memory_reserve(list->edges, &list->capacity, list->count + 1, sizeof *list->edges);
    list->edges[list->count++] =
        (struct edge){{darkens ? to : from, darkens ? from : to}, stretch, 0.0, false};
}

/* An edge is a run of changes that all go the same way, so a soft one is found whole. */
static void find_edges(struct edge_list *list, const struct pixel *line, int length)
{
    const size_t first = list->count;
    int even_from = 0;
    for (int at = 0; at + 1 < length;) {
        const struct rgb from = rgb_of(line[at]);
        int end = at;
        for (; end + 1 < length; end++) {
            const struct rgb change = rgb_sub(rgb_of(line[end + 1]), rgb_of(line[end]));
            const struct rgb so_far = rgb_sub(rgb_of(line[end]), from);
            const double size = rgb_dot(change, change);
            if (size <= NOISE * NOISE ||
                rgb_dot(change, so_far) < 0.5 * sqrt(size * rgb_dot(so_far, so_far)))
                break;
        }
        if (end > at && rgb_distance(from, rgb_of(line[end])) >= LEAST_CONTRAST) {
            const int stretch = at - even_from + 1;
            if (list->count > first)
                list->edges[list->count - 1].stretch =
                    max_int(list->edges[list->count - 1].stretch, stretch);
            add_edge(list, from, rgb_of(line[end]), stretch);
            even_from = end;
        }
        at = max_int(end, at + 1);
    }
}

static void sample_lines(struct edge_list *list, const struct image *image, bool are_rows)
{
    const int length = are_rows ? image->width : image->height;
    const int lines = are_rows ? image->height : image->width;
    const int count = clamp_int(SAMPLED_PIXELS / length, 1, lines);
    struct pixel *line = memory_new((size_t)length, sizeof *line);
    for (int i = 0; i < count; i++) {
        const int across = floor_int((i + 0.5) * lines / count);
        for (int at = 0; at < length; at++)
            line[at] = image_pixel(image, are_rows ? at : across, are_rows ? across : at);
        find_edges(list, line, length);
    }
    free(line);
}

static bool is_like(const struct edge *edge, const struct colour_pair *pair)
{
    const struct rgb dark = rgb_sub(edge->colours.dark, pair->dark);
    const struct rgb light = rgb_sub(edge->colours.light, pair->light);
    return !edge->is_taken &&
           rgb_dot(dark, dark) + rgb_dot(light, light) < PAIR_RADIUS * PAIR_RADIUS;
}

/* The weight of the edges that are like a pair, and their mean. */
static double weigh(const struct edge_list *list, const struct colour_pair *pair,
                    struct colour_pair *mean)
{
    const struct rgb zero = {0, 0, 0};
    struct colour_pair sum = {zero, zero};
    double total = 0.0;
    for (const struct edge *edge = list->edges; edge < list->edges + list->count; edge++) {
        if (!is_like(edge, pair))
            continue;
        const double weight = edge->weight;
        sum.dark = rgb_along(sum.dark, edge->colours.dark, weight);
        sum.light = rgb_along(sum.light, edge->colours.light, weight);
        total += weight;
    }
    if (total > 0.0)
        *mean = (struct colour_pair){rgb_along(zero, sum.dark, 1.0 / total),
                                     rgb_along(zero, sum.light, 1.0 / total)};
    return total;
}

/* Finds the heaviest cluster among the edges that are not yet taken, and marks its edges as taken.
 * Returns its weight. */
static double take_commonest_pair(struct edge_list *list, struct colour_pair *pair)
{
    size_t left = 0;
    for (size_t i = 0; i < list->count; i++)
        left += !list->edges[i].is_taken;
    double best = 0.0;
    for (size_t i = 0, passed = 0; i < list->count; i++) {
        if (list->edges[i].is_taken || passed++ % (left / TRIED_CENTRES + 1) != 0)
            continue;
        struct colour_pair mean;
        const double weight = weigh(list, &list->edges[i].colours, &mean);
        if (weight > best) {
            best = weight;
            *pair = mean;
        }
    }
    for (size_t i = 0; best > 0.0 && i < list->count; i++)
        list->edges[i].is_taken |= is_like(&list->edges[i], pair);
    return best;
}

static int compare_stretches(const void *a, const void *b)
{
    return ((const struct edge *)a)->stretch - ((const struct edge *)b)->stretch;
}

/* The median over the edges of the commonest pair, which are the only ones taken so far. */
static double usual_stretch(const struct edge_list *list)
{
    struct edge *taken = memory_new(list->count, sizeof *taken);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->edges[i].is_taken)
            taken[count++] = list->edges[i];
    qsort(taken, count, sizeof *taken, compare_stretches);
    const int median = count > 0 ? taken[count / 2].stretch : 1;
    free(taken);
    return median;
}

/* The mean of the darkest fifth of the edges' dark sides, and likewise of their light ones. */
static struct rgb mean_of_extreme(const struct edge_list *list, bool is_light)
{
    struct rgb sums[256] = {{0}};
    size_t counts[256] = {0}, taken = 0;
    for (const struct edge *edge = list->edges; edge < list->edges + list->count; edge++) {
        const struct rgb colour = is_light ? edge->colours.light : edge->colours.dark;
        const int level = min_int(round_int(rgb_brightness(colour)), 255),
                  rank = is_light ? 255 - level : level;
        sums[rank] = rgb_along(sums[rank], colour, 1.0);
        counts[rank]++;
    }
    struct rgb sum = {0, 0, 0};
    for (int rank = 0; 5 * taken < list->count; taken += counts[rank++])
        sum = rgb_along(sum, sums[rank], 1.0);
    return rgb_along((struct rgb){0, 0, 0}, sum, 1.0 / fmax((double)taken, 1.0));
}

struct edge_colours edge_colours_find(const struct image *image)
{
    struct edge_list list = {0};
    list.edges = memory_reserve(NULL, &list.capacity, 1, sizeof *list.edges);
    sample_lines(&list, image, true);
    sample_lines(&list, image, false);
    for (struct edge *edge = list.edges; edge < list.edges + list.count; edge++)
        edge->weight = min_int(edge->stretch, LONGEST_STRETCH) *
                       fmin(rgb_distance(edge->colours.dark, edge->colours.light), FULL_CONTRAST);
    struct edge_colours colours = {.spacing = 1.0};
    double most = 0.0;
    for (; list.count > 0 && colours.count < MOST_COLOUR_PAIRS; colours.count++) {
        const double weight = take_commonest_pair(&list, &colours.pairs[colours.count]);
        if (weight <= least_pair_share * most)
            break;
        most = fmax(most, weight);
        if (colours.count == 0)
            colours.spacing = usual_stretch(&list);
    }
    colours.extremes =
        (struct colour_pair){mean_of_extreme(&list, false), mean_of_extreme(&list, true)};
    free(list.edges);
    return colours;
}
