#include "formats/maze_picture/picture_walls.h"

#include "base/maths.h"

/* Shares of a corridor's width. */
static const double widest_grid_line = 0.25, largest_speck = 0.15;

bool picture_walls_is_large(const struct blob *blob, const struct blob *anchor)
{
    return 4 * cell_box_side(blob->box) >= cell_box_side(anchor->box);
}

bool picture_walls_reach_edge(const struct blobs *blobs, const struct blob *blob)
{
    return !cell_box_contains((struct cell_box){{1, 1}, {blobs->width - 2, blobs->height - 2}},
                              blob->box);
}

/* Whether a blob is an anchor already, or covers much the same area as one. The walls on the two
 * sides of a route do that, and would give the same maze. */
static bool is_beside_anchor(const struct blob *blob, const struct blob *const *anchors,
                             size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct cell_box both = cell_box_union(blob->box, anchors[i]->box);
        const bool is_well_inside = cell_box_contains(
            cell_box_grown(anchors[i]->box, -1 - cell_box_side(both) / 100), blob->box);
        if (blob == anchors[i] ||
            (!is_well_inside &&
             cell_box_contains(cell_box_grown(anchors[i]->box, cell_box_side(both) / 20),
                               blob->box) &&
             3 * cell_box_side(blob->box) > 2 * cell_box_side(both)))
            return true;
    }
    return false;
}

/* The blobs with the longest perimeters. A table or a title bar touches the picture's edge, so at
 * most half of the anchors may. */
size_t picture_walls_find_anchors(const struct blobs *blobs,
                                  const struct blob *anchors[MOST_ANCHORS])
{
    size_t count = 0, at_edge = 0;
    for (; count < MOST_ANCHORS; count++) {
        const struct blob *best = NULL;
        for (const struct blob *blob = blobs->items; blob < blobs->items + blobs->count; blob++)
            if ((!best || blob->perimeter > best->perimeter) &&
                (count == 0 ||
                 8 * cell_box_side(blob->box) >= min_int(blobs->width, blobs->height)) &&
                (at_edge < MOST_ANCHORS / 2 || !picture_walls_reach_edge(blobs, blob)) &&
                !is_beside_anchor(blob, anchors, count))
                best = blob;
        if (!best)
            break;
        anchors[count] = best;
        at_edge += picture_walls_reach_edge(blobs, best);
    }
    return count;
}

/* Specks would make the corridors look narrow, so only large blobs are measured. Where the anchor
 * is one of many alike, such as tiles, the maze is all of them. */
static struct widths measure_round_anchor(struct blobs *blobs, const struct blob *anchor,
                                          struct cell_box *box)
{
    struct cell_box all = anchor->box;
    double perimeter = 0.0;
    for (struct blob *blob = blobs->items; blob < blobs->items + blobs->count; blob++) {
        blob->is_chosen =
            16 * cell_box_side(blob->box) >= cell_box_side(anchor->box) || blob->area > 16.0;
        if (picture_walls_is_large(blob, anchor) && blob->perimeter <= anchor->perimeter) {
            all = cell_box_union(all, blob->box);
            perimeter += blob->perimeter;
        }
    }
    *box = anchor->perimeter < 0.25 * perimeter ? all : anchor->box;
    struct grid large = blobs_chosen_cells(blobs);
    const struct widths widths = widths_measure(&large, *box, NULL);
    grid_free(&large);
    return widths;
}

static void drop_specks(struct grid *walls, struct blobs *blobs, struct widths widths)
{
    const double most_side = fmin(largest_speck * widths.corridor, fmax(0.75 * widths.wall, 2.0));
    for (size_t i = 0; i < blobs->count; i++)
        blobs->items[i].is_chosen = cell_box_side(blobs->items[i].box) <= most_side;
    struct grid specks = blobs_chosen_cells(blobs);
    grid_subtract(walls, &specks);
    grid_free(&specks);
}

/* What lies beyond the picture counts as floor, so that a thin margin is no crack. */
bool picture_walls_close_cracks(struct grid *walls, int crack)
{
    if (crack <= 0)
        return false;
    struct grid floor = grid_cropped(walls, cell_box_grown(grid_box(walls), crack));
    grid_invert(&floor);
    grid_open_by_square(&floor, crack + 1);
    grid_invert(&floor);
    const size_t before = grid_count(walls);
    grid_free(walls);
    *walls = grid_cropped(&floor, cell_box_grown(grid_box(&floor), -crack));
    grid_free(&floor);
    return grid_count(walls) > before;
}

/* The same blob after cleaning, or else the best of those that took its place. */
static const struct blob *find_anchor_again(const struct blobs *blobs, const struct blob *old)
{
    const struct blob *best = blobs_at(blobs, old->first);
    if (best && 2.0 * best->area >= old->area)
        return best;
    for (const struct blob *blob = blobs->items; blob < blobs->items + blobs->count; blob++)
        if (cell_boxes_meet(blob->box, old->box) && (!best || blob->perimeter > best->perimeter))
            best = blob;
    return best;
}

bool picture_walls_clean(struct picture_walls *walls, const struct wall_levels *wall_levels,
                         const struct grid *raw, struct blobs *blobs, const struct blob *anchor,
                         bool drops_grid_lines)
{
    struct cell_box box;
    *walls = (struct picture_walls){.grid = grid_copy(raw),
                                    .widths = measure_round_anchor(blobs, anchor, &box)};
    drop_specks(&walls->grid, blobs, walls->widths);
    walls->marks = picture_marks_take_coloured(wall_levels, box, walls->widths, &walls->grid);
    if (drops_grid_lines)
        grid_open_by_square(&walls->grid, floor_int(widest_grid_line * walls->widths.corridor) + 2);

    walls->blobs = blobs_find(&walls->grid, BLOB_SIDES_AND_CORNERS);
    walls->anchor = find_anchor_again(&walls->blobs, anchor);
    if (!walls->anchor)
        picture_walls_free(walls);
    return walls->anchor != NULL;
}

void picture_walls_free(struct picture_walls *walls)
{
    grid_free(&walls->grid);
    blobs_free(&walls->blobs);
    walls->anchor = NULL;
}
