#include "formats/maze_picture/extent.h"

#include "base/maths.h"

enum { MOST_PASSES = 8 };

/* A gap of up to twice this many corridors' widths is bridged. */
static const double bridging_radius = 1.6;

static double box_area(struct cell_box box)
{
    return (double)max_int(cell_box_width(box), 0) * max_int(cell_box_height(box), 0);
}

static double shared_area(struct cell_box a, struct cell_box b)
{
    return box_area((struct cell_box){{max_int(a.low.x, b.low.x), max_int(a.low.y, b.low.y)},
                                      {min_int(a.high.x, b.high.x), min_int(a.high.y, b.high.y)}});
}

/* Whether a blob is part of the maze. `box` holds the blobs that have joined so far. */
static bool joins_group(const struct picture_walls *walls, const struct blob *blob,
                        struct cell_box box)
{
    const struct widths widths = walls->widths;
    const int corridor = round_int(widths.corridor), wall = round_int(widths.wall);
    const struct cell_box picture = grid_box(&walls->grid);
    const bool is_frame = cell_box_contains(blob->box, cell_box_grown(box, wall + 1));
    const bool is_table = picture_walls_reach_edge(&walls->blobs, blob) &&
                          cell_box_contains(picture, cell_box_grown(box, wall + 2)) &&
                          blob->area > 2.0 * wall * blob->perimeter;
    const bool is_drawing = blob->area > (wall + 0.5) * blob->perimeter &&
                            blob->perimeter < 0.3 * walls->anchor->perimeter;
    if (!picture_walls_is_large(blob, walls->anchor) || is_frame || is_table || is_drawing)
        return false;
    if (shared_area(blob->box, box) >= 0.3 * box_area(blob->box))
        return true;
    /* A blob that lies beside the group must have corridors of its own, which a title's underline
     * or an empty frame has not. */
    return min_int(cell_box_width(blob->box), cell_box_height(blob->box)) > 0.8 * corridor + wall &&
           cell_boxes_meet(blob->box, cell_box_grown(box, corridor + corridor / 2 + 1)) &&
           blob->perimeter * (corridor + wall) > 0.5 * box_area(blob->box);
}

static struct cell_box choose_large_blobs(struct picture_walls *walls)
{
    struct blobs *blobs = &walls->blobs;
    struct cell_box box = walls->anchor->box;
    for (struct blob *blob = blobs->items; blob < blobs->items + blobs->count; blob++)
        blob->is_chosen = blob == walls->anchor;
    bool has_grown = true;
    for (int pass = 0; has_grown && pass < MOST_PASSES; pass++) {
        has_grown = false;
        for (struct blob *blob = blobs->items; blob < blobs->items + blobs->count; blob++) {
            if (blob->is_chosen || !joins_group(walls, blob, box))
                continue;
            blob->is_chosen = has_grown = true;
            box = cell_box_union(box, blob->box);
        }
    }
    return box;
}

/* A piece of the outer wall between two gaps near a corner. */
static bool is_in_corner(struct cell_box piece, struct cell_box box)
{
    return cell_box_contains(box, piece) &&
           (piece.low.x == box.low.x || piece.high.x == box.high.x) &&
           (piece.low.y == box.low.y || piece.high.y == box.high.y);
}

/* Small blobs join if they lie among the large ones. */
struct grid extent_group(struct picture_walls *walls)
{
    const struct cell_box box = choose_large_blobs(walls);
    struct grid large = blobs_chosen_cells(&walls->blobs);
    struct grid beyond = grid_convex_hull(&large);
    grid_dilate(&beyond, floor_int(fmin(0.5 * walls->widths.wall, 0.1 * walls->widths.corridor)));
    grid_invert(&beyond);
    blobs_choose_touching(&walls->blobs, &beyond);
    for (struct blob *blob = walls->blobs.items; blob < walls->blobs.items + walls->blobs.count;
         blob++)
        blob->is_chosen = !blob->is_chosen || is_in_corner(blob->box, box);
    struct grid members = blobs_chosen_cells(&walls->blobs);
    grid_free(&beyond);
    grid_free(&large);
    return members;
}

/* A morphological closing of the group, of which only the part with the anchor is kept. Holes are
 * filled between the dilation and the erosion, so that a room just behind a gap stays inside. */
static struct grid close_outline(const struct picture_walls *walls, const struct grid *group)
{
    const int radius =
        min_int(round_int(bridging_radius * walls->widths.corridor), GRID_MAX_SIDE / 4);
    const struct cell_box padded = cell_box_grown(grid_bounds(group), radius + 1);
    struct grid swollen = grid_cropped(group, padded);
    grid_dilate(&swollen, radius);
    struct blobs parts = blobs_find(&swollen, BLOB_SIDES_AND_CORNERS);
    const struct point anchor = {walls->anchor->first.x - padded.low.x,
                                 walls->anchor->first.y - padded.low.y};
    struct grid closed = blobs_cells_of(&parts, blobs_at(&parts, anchor));
    grid_fill_holes(&closed);
    grid_erode(&closed, radius);

    const struct point origin = {-padded.low.x, -padded.low.y};
    struct grid inside = grid_cropped(
        &closed,
        (struct cell_box){origin, {origin.x + group->width - 1, origin.y + group->height - 1}});
    grid_free(&closed);
    blobs_free(&parts);
    grid_free(&swollen);
    return inside;
}

struct grid extent_inside(const struct picture_walls *walls, const struct grid *group,
                          enum extent_shape shape)
{
    if (shape == EXTENT_CLOSE)
        return close_outline(walls, group);
    if (shape == EXTENT_CONVEX)
        return grid_convex_hull(group);
    struct grid inside = grid_new(group->width, group->height);
    grid_fill_box(&inside, shape == EXTENT_BOX ? grid_bounds(group) : grid_box(group), true);
    return inside;
}

bool extent_is_framed(const struct picture_walls *walls, const struct grid *inside)
{
    struct grid wider = grid_convex_hull(inside);
    grid_dilate(&wider, round_int(walls->widths.corridor + 0.5 * walls->widths.wall));
    struct grid line = grid_boundary(&wider);
    const size_t length = grid_count(&line);
    grid_intersect(&line, &walls->grid);
    grid_subtract(&line, inside);
    const bool is_framed = 2 * grid_count(&line) > length;
    grid_free(&line);
    grid_free(&wider);
    return is_framed;
}

struct grid extent_crossing_blobs(struct picture_walls *walls, const struct grid *inside,
                                  struct picture_marks *arrows)
{
    struct blobs *blobs = &walls->blobs;
    struct grid outside = grid_inverted(inside);
    blobs_choose_touching(blobs, &outside);
    grid_free(&outside);
    const struct cell_box near =
        cell_box_grown(grid_bounds(inside), round_int(2.0 * walls->widths.corridor));
    *arrows = (struct picture_marks){0};
    for (struct blob *blob = blobs->items; blob < blobs->items + blobs->count; blob++) {
        const int side = cell_box_side(blob->box);
        blob->is_chosen &=
            !picture_walls_is_large(blob, walls->anchor) || side <= 2.0 * walls->widths.corridor;
        if (blob->is_chosen && arrows->count < MOST_MARKS && side >= 0.4 * walls->widths.corridor &&
            cell_boxes_meet(blob->box, near))
            arrows->items[arrows->count++] =
                (struct picture_mark){cell_box_centre(blob->box), side, RGB_UNNAMED};
    }
    return blobs_chosen_cells(blobs);
}
