/* The gaps of a maze are where its floor meets its outline. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_picture/candidate.h"

/* Floor that reaches less deep than this share of a corridor is only a dent in the outer wall. */
static const double least_depth = 0.7;

/* A part with this share of the largest one's area is a main part: one side of a sealed maze. */
static const double main_share = 0.15;

/* A bay in the outer wall has less area than this many squares of a corridor's width. */
static const double largest_bay = 2.0;

/* Chooses the parts of the floor that are more than dents in the outline: those that reach deep
 * inside, and those that stay near the outline but are as long and wide as a corridor. */
static void choose_deep_parts(struct picture_candidate *candidate)
{
    const double corridor = candidate->widths.corridor;
    struct blobs *parts = &candidate->parts;
    struct grid core = grid_copy(&candidate->inside);
    const struct cell_box box = grid_bounds(&core);
    const int narrow_side = min_int(cell_box_width(box), cell_box_height(box));
    grid_erode(&core, floor_int(least_depth * fmin(corridor, 0.4 * narrow_side)));
    blobs_choose_touching(parts, &core);
    grid_free(&core);
    for (struct blob *part = parts->items; part < parts->items + parts->count; part++) {
        const double cells = part->area / square(corridor);
        const bool is_corridor =
            cells >= 0.7 * largest_bay && part->area > 0.18 * corridor * part->perimeter;
        part->is_chosen = (part->is_chosen && cells >= 0.4) || is_corridor;
    }
}

/* Unchooses floor that is far from the main parts. Where the outer wall merges with a dark
 * surround, light lettering on that would otherwise count as floor. */
static void drop_far_parts(struct picture_candidate *candidate)
{
    const struct blob *largest = blobs_largest(&candidate->parts);
    struct blob *const parts = candidate->parts.items, *const end = parts + candidate->parts.count;
    struct cell_box box = largest->box;
    const int wall = round_int(2.0 * candidate->widths.wall);
    for (const struct blob *part = parts; part < end; part++)
        if (part->is_chosen && part->area >= main_share * largest->area &&
            cell_boxes_meet(part->box, cell_box_grown(largest->box, wall)))
            box = cell_box_union(box, part->box);
    if (cell_box_side(box) < 4.0 * candidate->widths.corridor)
        return;
    for (struct blob *part = parts; part < end; part++)
        part->is_chosen &= cell_boxes_meet(part->box, cell_box_grown(box, wall));
}

/* A stretch of the outline that is floor. */
struct opening {
    struct cell_box box;
    struct vec2 centre;
    double length;
    const struct blob *part;
};

/* Whether two openings are halves of one gap, which an arrow or a speck divides. */
static bool is_same_gap(const struct opening *a, const struct opening *b, struct widths widths)
{
    const struct cell_box both = cell_box_union(a->box, b->box);
    return a->part == b->part && widths.corridor >= 4.0 &&
           cell_box_side(both) <=
               fmin(1.6 * widths.corridor + widths.wall, 3.0 * (a->length + b->length));
}

static size_t list_openings(struct opening *openings, const struct blobs *stretches,
                            const struct picture_candidate *candidate)
{
    size_t count = 0;
    for (const struct blob *stretch = stretches->items;
         stretch < stretches->items + stretches->count; stretch++) {
        const struct opening next = {stretch->box, stretch->centre, stretch->area,
                                     blobs_at(&candidate->parts, stretch->first)};
        size_t i = count > MOST_GAPS ? count - MOST_GAPS : 0;
        while (i < count && !is_same_gap(&openings[i], &next, candidate->widths))
            i++;
        if (i == count) {
            openings[count++] = next;
            continue;
        }
        openings[i].box = cell_box_union(openings[i].box, next.box);
        openings[i].length += next.length;
        openings[i].centre =
            vec2_lerp(openings[i].centre, next.centre, next.length / openings[i].length);
    }
    return count;
}

static int compare_gaps(const void *a, const void *b)
{
    const struct point first = ((const struct picture_gap *)a)->middle,
                       second = ((const struct picture_gap *)b)->middle;
    return first.y != second.y ? first.y - second.y : first.x - second.x;
}

/* Takes the openings of the parts that have at least `least_area`. */
static void take_gaps(struct picture_candidate *candidate, const struct opening *openings,
                      size_t count, const struct grid *open, double least_area)
{
    candidate->gap_count = 0;
    for (const struct opening *opening = openings; opening < openings + count; opening++) {
        if (opening->part->area < least_area ||
            opening->length < widths_widest_crack(candidate->widths))
            continue;
        struct picture_gap gap = {.width = opening->length};
        if (candidate->gap_count < MOST_GAPS &&
            grid_nearest(open, opening->centre, cell_box_side(opening->box), &gap.middle))
            candidate->gaps[candidate->gap_count] = gap;
        candidate->gap_count++;
    }
    qsort(candidate->gaps, candidate->gap_count < MOST_GAPS ? candidate->gap_count : MOST_GAPS,
          sizeof *candidate->gaps, compare_gaps);
}

void candidate_find_gaps(struct picture_candidate *candidate)
{
    choose_deep_parts(candidate);
    if (candidate->parts.count > 0)
        drop_far_parts(candidate);
    struct grid outline = grid_boundary(&candidate->inside);
    struct grid open = blobs_chosen_cells(&candidate->parts);
    grid_intersect(&open, &outline);
    candidate->wall_share =
        1.0 - (double)grid_count(&open) / fmax((double)grid_count(&outline), 1.0);

    struct blobs stretches = blobs_find(&open, BLOB_SIDES_AND_CORNERS);
    struct opening *openings = memory_new(stretches.count, sizeof *openings);
    const size_t count = list_openings(openings, &stretches, candidate);

    const double bay = largest_bay * square(candidate->widths.corridor);
    take_gaps(candidate, openings, count, &open, 0.9 * bay);
    candidate->opening_count = candidate->gap_count;

    /* Smaller parts are looked at only while gaps are lacking, as when a seal is near a gap. */
    const struct blob *largest = blobs_largest(&candidate->parts);
    const double most = largest ? largest->area : 0.0;
    const double least_areas[] = {most, main_share * most, fmin(bay, main_share * most), 0.0};
    for (size_t i = 0; i == 0 || (i < COUNT_OF(least_areas) && candidate->gap_count < 2); i++)
        if (least_areas[i] > 0.0 || count <= 2)
            take_gaps(candidate, openings, count, &open, least_areas[i]);
    free(openings);
    blobs_free(&stretches);
    grid_free(&open);
    grid_free(&outline);
}

/* The line of a box that is `depth` in from one of its four sides. */
static struct cell_box line_at(struct cell_box box, int side, int depth)
{
    if (side == 0)
        box.high.y = box.low.y += depth;
    else if (side == 1)
        box.high.x = box.low.x += depth;
    else if (side == 2)
        box.low.x = box.high.x -= depth;
    else
        box.low.y = box.high.y -= depth;
    return box;
}

static double count_on(const struct grid *grid, struct cell_box line)
{
    return (double)grid_count_in(grid, line);
}

/* Looks for a corridor that sticks out of one side of the floor. Going in from that side, the lines
 * hold one corridor's width of floor, and then suddenly are mostly floor. A round or rotated maze
 * widens gradually instead. */
static bool find_stub(const struct grid *floor, struct cell_box box, int side, struct widths widths,
                      struct point *stub)
{
    const int deepest = min_int(round_int(3.0 * fmax(widths.wall, widths.corridor)),
                                min_int(cell_box_width(box), cell_box_height(box)) / 3);
    int depth = 0;
    while (depth < deepest && count_on(floor, line_at(box, side, depth)) <= 1.5 * widths.corridor)
        depth++;
    const struct cell_box body = line_at(box, side, depth + floor_int(0.3 * widths.corridor));
    const bool is_blunt = count_on(floor, line_at(box, side, depth / 8)) >= 0.5 * widths.corridor;
    if (!is_blunt || depth < fmax(0.5 * widths.wall, 1.0) ||
        count_on(floor, body) < 0.5 * cell_box_side(body))
        return false;
    const struct cell_box line = line_at(box, side, 0);
    struct grid tip = grid_cropped(floor, line);
    const bool is_found =
        grid_nearest(&tip, cell_box_centre(grid_bounds(&tip)), widths.corridor, stub);
    grid_free(&tip);
    *stub = (struct point){stub->x + line.low.x, stub->y + line.low.y};
    return is_found;
}

bool candidate_find_stubs(const struct picture_candidate *candidate, struct point stubs[2])
{
    struct grid floor = blobs_chosen_cells(&candidate->parts);
    const struct cell_box box = grid_bounds(&floor);
    int count = 0;
    for (int side = 0; side < 4 && box.high.y >= 0; side++) {
        struct point stub = {0, 0};
        if (find_stub(&floor, box, side, candidate->widths, &stub) && count++ < 2)
            stubs[count - 1] = stub;
    }
    grid_free(&floor);
    return count == 2;
}
