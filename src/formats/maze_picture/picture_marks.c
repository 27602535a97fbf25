#include "formats/maze_picture/picture_marks.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/blobs.h"

enum { LEAST_MEAN_RESIDUAL = 32, MOST_UNCOLOURED_MARKS = 2 };

/* The pixels of other colours in one blob. In its colour, each is weighted by the square of its
 * residual, so that blended pixels at the rim count little. */
struct patch {
    struct cell_box box;
    struct rgb colour;
    double area, weight;
    double residual; /* of its mean colour */
    bool is_mark;
};

static struct patch *measure_patches(const struct wall_levels *wall_levels,
                                     const struct blobs *groups)
{
    struct patch *patches = memory_new(groups->count, sizeof *patches);
    for (const struct blob_run *run = groups->runs; run < groups->runs + groups->run_count; run++) {
        struct patch *patch = &patches[run->blob];
        for (int x = run->first; x <= run->last; x++) {
            if (!grid_is_free(&wall_levels->rare, x, run->y))
                continue;
            const struct rgb colour = rgb_of(image_pixel(wall_levels->image, x, run->y));
            const struct cell_box pixel = {{x, run->y}, {x, run->y}};
            const double weight = square(wall_levels_residual(wall_levels, colour));
            patch->box = patch->area > 0.0 ? cell_box_union(patch->box, pixel) : pixel;
            patch->colour = rgb_along(patch->colour, colour, weight);
            patch->weight += weight;
            patch->area++;
        }
    }
    for (struct patch *patch = patches; patch < patches + groups->count; patch++) {
        patch->colour = rgb_along((struct rgb){0, 0, 0}, patch->colour, 1.0 / patch->weight);
        patch->residual = wall_levels_residual(wall_levels, patch->colour);
    }
    return patches;
}

/* Whether a colour has the wall's hue. A pen's line varies in darkness, and is no mark for that. */
static bool is_shade_of(struct rgb colour, struct rgb wall)
{
    const double turn = fabs(rgb_hue(colour) - rgb_hue(wall));
    return rgb_chroma(wall) > 20.0 && fmin(turn, 360.0 - turn) < 20.0 &&
           rgb_chroma(colour) < 3.0 * rgb_chroma(wall);
}

static bool may_be_mark(const struct patch *patch, const struct wall_levels *wall_levels,
                        struct cell_box box, struct widths widths)
{
    const double most_side = fmax(2.0 * widths.corridor, 0.2 * cell_box_side(box));
    const double least_side = fmin(0.15 * widths.corridor, 5.0);
    return cell_box_side(patch->box) <= most_side && patch->area >= square(least_side) &&
           min_int(cell_box_width(patch->box), cell_box_height(patch->box)) >= least_side &&
           patch->area >= 0.12 * cell_box_width(patch->box) * cell_box_height(patch->box) &&
           patch->residual >= LEAST_MEAN_RESIDUAL &&
           (patch->residual >= 2.0 * LEAST_MEAN_RESIDUAL ||
            !is_shade_of(patch->colour, wall_levels->wall)) &&
           patch->residual >= 0.25 * fmin(rgb_distance(patch->colour, wall_levels->wall),
                                          rgb_distance(patch->colour, wall_levels->floor)) &&
           cell_boxes_meet(patch->box, cell_box_grown(box, round_int(most_side)));
}

/* A mark ends sharply. A patch of a gradient, or a highlight, goes on beyond its box. */
static bool has_sharp_edge(const struct patch *patch, const struct image *image)
{
    const struct cell_box ring = cell_box_grown(patch->box, 1 + (cell_box_side(patch->box) > 4));
    int all = 0, alike = 0;
    for (int y = max_int(ring.low.y, 0); y <= min_int(ring.high.y, image->height - 1); y++) {
        const int step = y == ring.low.y || y == ring.high.y ? 1 : cell_box_width(ring) - 1;
        for (int x = ring.low.x; x <= ring.high.x; x += step) {
            if (x < 0 || x >= image->width)
                continue;
            all++;
            alike += rgb_distance(rgb_of(image_pixel(image, x, y)), patch->colour) <
                     fmin(patch->residual, 70.0);
        }
    }
    return 10 * alike <= all;
}

/* Compression leaves many weak fringes of colour along the walls. Keeps only patches with at least
 * 1/64 of the strongest one's weight, and raises that share until few enough are left. */
static void keep_outstanding(struct patch *patches, size_t count)
{
    double most = 0.0;
    for (size_t i = 0; i < count; i++)
        if (patches[i].is_mark)
            most = fmax(most, patches[i].weight);
    size_t kept = MOST_MARKS + 1;
    for (int halvings = 6; halvings >= 0 && kept > MOST_MARKS; halvings--) {
        kept = 0;
        for (size_t i = 0; i < count; i++) {
            patches[i].is_mark &= halvings > 0 && patches[i].weight >= ldexp(most, -halvings);
            kept += patches[i].is_mark;
        }
    }
}

/* A mark's colour bleeds into a wall beside it, so a pixel is removed only if it is more like the
 * mark or the floor than like wall. */
static void take_out_of_walls(const struct patch *patch, const struct wall_levels *wall_levels,
                              struct grid *walls)
{
    for (int y = patch->box.low.y; y <= patch->box.high.y; y++) {
        for (int x = patch->box.low.x; x <= patch->box.high.x; x++) {
            const struct rgb colour = rgb_of(image_pixel(wall_levels->image, x, y));
            if (grid_is_free(&wall_levels->rare, x, y) &&
                fmin(rgb_distance(colour, patch->colour),
                     rgb_distance(colour, wall_levels->floor)) <
                    rgb_distance(colour, wall_levels->wall))
                grid_set(walls, x, y, false);
        }
    }
}

/* Removes the dark line that is often drawn round a disc, which would wall it in. */
static void take_out_rim(const struct patch *patch, const struct wall_levels *wall_levels,
                         struct widths widths, struct grid *walls)
{
    const int rim = round_int(fmax(0.15 * widths.corridor, 2.0)),
              thick = min_int(round_int(fmax(0.6 * widths.wall, rim + 1.0)), GRID_MAX_SIDE / 4);
    const struct cell_box box = cell_box_grown(patch->box, rim + thick);
    if (patch->area > 0.9 * cell_box_width(patch->box) * cell_box_height(patch->box) ||
        widths.corridor < 8.0)
        return;
    struct grid disc = grid_cropped(&wall_levels->rare, box), thin = grid_cropped(walls, box);
    grid_fill_holes(&disc);
    grid_dilate(&disc, 1);
    struct grid edge = grid_boundary(&disc), solid = grid_copy(&thin), beside = grid_copy(&thin);
    const size_t length = grid_count(&edge);
    grid_dilate(&beside, 1);
    grid_intersect(&edge, &beside);
    grid_free(&beside);
    grid_open_by_square(&solid, thick);
    grid_subtract(&thin, &solid);
    grid_dilate(&disc, rim - 1);
    grid_intersect(&thin, &disc);
    const bool is_shut_in = 10 * grid_count(&edge) >= 7 * length;
    for (int y = 0; is_shut_in && y < thin.height; y++)
        for (int x = grid_next_in_row(&thin, 0, y, true); x < thin.width;
             x = grid_next_in_row(&thin, x + 1, y, true))
            grid_set(walls, box.low.x + x, box.low.y + y, false);
    grid_free(&solid);
    grid_free(&edge);
    grid_free(&thin);
    grid_free(&disc);
}

struct picture_marks picture_marks_take_coloured(const struct wall_levels *wall_levels,
                                                 struct cell_box box, struct widths widths,
                                                 struct grid *walls)
{
    /* The letters of a word, or the parts of a ring, make one mark. */
    struct grid joined = grid_copy(&wall_levels->rare);
    grid_dilate(&joined, floor_int(fmin(0.25 * widths.corridor, 0.008 * cell_box_side(box) + 1.0)));
    struct blobs groups = blobs_find(&joined, BLOB_SIDES_AND_CORNERS);
    struct patch *patches = measure_patches(wall_levels, &groups);
    for (size_t i = 0; i < groups.count; i++)
        patches[i].is_mark = may_be_mark(&patches[i], wall_levels, box, widths) &&
                             has_sharp_edge(&patches[i], wall_levels->image);
    keep_outstanding(patches, groups.count);

    struct picture_marks marks = {0};
    for (const struct patch *patch = patches; patch < patches + groups.count; patch++) {
        if (!patch->is_mark)
            continue;
        take_out_of_walls(patch, wall_levels, walls);
        take_out_rim(patch, wall_levels, widths, walls);
        marks.items[marks.count++] = (struct picture_mark){
            cell_box_centre(patch->box), cell_box_side(patch->box), rgb_name(patch->colour)};
    }
    free(patches);
    blobs_free(&groups);
    grid_free(&joined);
    return marks;
}

/* A post or a short wall is as thin as the other walls, and an island of walls is larger. */
static bool is_spot(const struct blob *blob, struct widths widths, double most_side)
{
    const int least = min_int(cell_box_width(blob->box), cell_box_height(blob->box));
    const int side = cell_box_side(blob->box);
    return least >= fmax(1.8 * widths.wall, fmax(widths.wall + 3.0, 0.15 * widths.corridor)) &&
           side <= most_side && side < 2 * least;
}

/* A dot fills much of its box, and a ring or a letter has a long perimeter for its box. A broken
 * piece of wall does neither. */
static bool is_dot_or_letter(const struct blob *blob)
{
    const int width = cell_box_width(blob->box), height = cell_box_height(blob->box);
    return blob->area >= 0.5 * width * height || blob->perimeter >= 2.8 * (width + height);
}

static double wall_share_round(const struct grid *walls, struct cell_box box)
{
    const int margin = cell_box_side(box) / 2;
    const struct cell_box outer = cell_box_grown(box, margin);
    const double all = (double)grid_count_in(walls, outer);
    const double own = (double)cell_box_width(box) * cell_box_height(box);
    return fmax(all - own, 0.0) / ((double)cell_box_width(outer) * cell_box_height(outer) - own);
}

static void add_uncoloured_mark(struct picture_marks *marks, const struct blob *blob)
{
    if (marks->count < MOST_MARKS)
        marks->items[marks->count++] = (struct picture_mark){cell_box_centre(blob->box),
                                                             cell_box_side(blob->box), RGB_UNNAMED};
}

/* Finds the spots that touch no wall, and makes `taken` a new grid of their pixels. */
static void find_lone_spots(struct picture_marks *marks, const struct grid *walls,
                            struct widths widths, struct grid *taken)
{
    struct blobs parts = blobs_find(walls, BLOB_SIDES_AND_CORNERS);
    for (struct blob *part = parts.items; part < parts.items + parts.count; part++) {
        part->is_chosen = is_spot(part, widths, widths.corridor) && is_dot_or_letter(part) &&
                          wall_share_round(walls, part->box) < 0.35;
        if (part->is_chosen)
            add_uncoloured_mark(marks, part);
    }
    *taken = blobs_chosen_cells(&parts);
    blobs_free(&parts);
}

/* A solid dot may touch the walls. It is left in place, since part of it may be wall. */
static void find_thick_spots(struct picture_marks *marks, const struct grid *walls,
                             struct widths widths, const struct grid *taken)
{
    struct grid thick = grid_copy(walls);
    grid_subtract(&thick, taken);
    grid_open_by_square(&thick, round_int(fmax(3.0 * widths.wall + 2.0, 0.4 * widths.corridor)));
    struct blobs parts = blobs_find(&thick, BLOB_SIDES);
    for (const struct blob *part = parts.items; part < parts.items + parts.count; part++)
        if (is_spot(part, widths, 2.0 * widths.corridor) &&
            wall_share_round(walls, part->box) < 0.35)
            add_uncoloured_mark(marks, part);
    blobs_free(&parts);
    grid_free(&thick);
}

struct picture_marks picture_marks_take_uncoloured(struct grid *walls, const struct grid *inside,
                                                   struct widths widths)
{
    struct picture_marks marks = {0};
    if (2.0 * widths.wall > widths.corridor)
        return marks;
    struct grid within = grid_copy(walls), taken;
    grid_intersect(&within, inside);
    find_lone_spots(&marks, &within, widths, &taken);
    find_thick_spots(&marks, &within, widths, &taken);
    if (marks.count > MOST_UNCOLOURED_MARKS)
        marks.count = 0;
    else
        grid_subtract(walls, &taken);
    grid_free(&taken);
    grid_free(&within);
    return marks;
}
