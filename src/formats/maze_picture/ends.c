/* The ends of a picture's maze: its marks; else two gaps; else one gap and the middle; else
 * corners. */
#include <stdio.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_picture/candidate.h"

/*
 * If less than this share of the outline is wall, there is no outer wall, and so there are no gaps.
 */
static const double walled_share = 0.7;

struct placed_mark {
    struct point at;
    enum rgb_name colour;
    const struct picture_gap *gap; /* that it is in or points to, or null */
};

struct clues {
    struct picture_candidate *candidate;
    struct grid floor; /* without the dents in the outline */
    size_t gaps;       /* 0 if there is no outer wall */
    struct placed_mark marks[MOST_MARKS];
    size_t mark_count;
};

static struct vec2 place_of(struct point pixel)
{
    return vec2(pixel.x, pixel.y);
}

static const struct picture_gap *gap_near(const struct picture_candidate *candidate,
                                          struct vec2 place, double reach)
{
    const struct picture_gap *nearest = NULL;
    for (size_t i = 0; i < candidate->gap_count && i < MOST_GAPS; i++) {
        const double distance = vec2_distance(place, place_of(candidate->gaps[i].middle));
        if (distance <= reach) {
            reach = distance;
            nearest = &candidate->gaps[i];
        }
    }
    return nearest;
}

/* The floor nearest to a mark. An uncoloured dot may still count as wall, and the floor nearest to
 * it may then be a crevice, so the largest part of the floor is preferred. */
static bool find_floor_of_mark(const struct clues *clues, const struct picture_mark *mark,
                               double reach, struct point *pixel)
{
    const struct blobs *parts = &clues->candidate->parts;
    if (!grid_nearest(&clues->floor, mark->centre, reach, pixel))
        return false;
    if (!mark->colour &&
        !grid_is_free(&clues->floor, round_int(mark->centre.x), round_int(mark->centre.y))) {
        struct grid largest = blobs_cells_of(parts, blobs_largest(parts));
        grid_nearest(&largest, mark->centre, mark->side + clues->candidate->widths.wall, pixel);
        grid_free(&largest);
    }
    return true;
}

static bool is_inside(const struct picture_candidate *candidate, const struct picture_mark *mark)
{
    return grid_is_free(&candidate->inside, round_int(mark->centre.x), round_int(mark->centre.y));
}

/* Whether the marks are two words outside the maze, such as "start" and "finish", beside a wall
 * that has no gaps for them. */
static bool are_labels(const struct picture_candidate *candidate, const struct picture_marks *marks)
{
    return marks->count == 2 && marks->items[0].colour && candidate->gap_count < 2 &&
           !is_inside(candidate, &marks->items[0]) && !is_inside(candidate, &marks->items[1]);
}

static bool has_mark_at(const struct clues *clues, const struct picture_gap *gap)
{
    for (size_t i = 0; i < clues->mark_count; i++)
        if (clues->marks[i].gap == gap)
            return true;
    return false;
}

/* Finds the pixel of floor that each mark stands for. A mark outside the maze should point to a
 * gap; one that does not suggests that the outline is wrong, and adds to `missed_marks`. */
static void place_marks(struct clues *clues, const struct picture_marks *marks)
{
    struct picture_candidate *candidate = clues->candidate;
    const double corridor = candidate->widths.corridor;
    for (const struct picture_mark *mark = marks->items; mark < marks->items + marks->count;
         mark++) {
        const double rim = 0.5 * mark->side + candidate->widths.wall;
        struct placed_mark placed = {
            .colour = mark->colour,
            .gap = gap_near(candidate, mark->centre,
                            rim + (is_inside(candidate, mark) ? 1.0 : 2.5) * corridor)};
        bool is_placed = false;
        double missed = 0.0;
        if (is_inside(candidate, mark)) {
            is_placed = find_floor_of_mark(clues, mark, rim + corridor, &placed.at);
        } else if (placed.gap) {
            placed.at = placed.gap->middle;
            is_placed = !has_mark_at(clues, placed.gap);
            const bool is_close = gap_near(candidate, mark->centre, rim + 1.2 * corridor) != NULL;
            missed = is_close && candidate->opening_count == 2 ? 0.0 : 0.7;
        } else {
            is_placed = are_labels(candidate, marks) &&
                        grid_nearest(&clues->floor, mark->centre, rim + 1.5 * corridor, &placed.at);
            missed = !is_placed;
        }
        if (mark->colour && marks->count <= 2)
            candidate->missed_marks += missed;
        if (is_placed)
            clues->marks[clues->mark_count++] = placed;
    }
}

static struct picture_end end_at_mark(const struct placed_mark *mark)
{
    static const char *const reasons[RGB_NAME_COUNT] = {
        [RGB_RED] = "red mark",       [RGB_ORANGE] = "orange mark", [RGB_BROWN] = "brown mark",
        [RGB_YELLOW] = "yellow mark", [RGB_GREEN] = "green mark",   [RGB_CYAN] = "cyan mark",
        [RGB_BLUE] = "blue mark",     [RGB_PURPLE] = "purple mark"};
    return (struct picture_end){mark->at, reasons[mark->colour] ? reasons[mark->colour] : "mark"};
}

static struct picture_end end_at_gap(const struct picture_gap *gap)
{
    return (struct picture_end){gap->middle, "gap"};
}

/* 1 for red, which usually marks the goal; -1 for green, which marks the start; otherwise 0. */
static int goal_preference(const struct placed_mark *mark)
{
    return (mark->colour == RGB_RED) - (mark->colour == RGB_GREEN);
}

static void take(struct picture_candidate *candidate, struct picture_end first,
                 struct picture_end second, bool is_reversed, enum ends_evidence evidence)
{
    candidate->start = is_reversed ? second : first;
    candidate->goal = is_reversed ? first : second;
    candidate->evidence = evidence;
}

static void take_two_marks(struct picture_candidate *candidate, const struct placed_mark *first,
                           const struct placed_mark *second)
{
    take(candidate, end_at_mark(first), end_at_mark(second),
         goal_preference(first) > goal_preference(second),
         first->colour && second->colour && candidate->marks.count <= 2 ? ENDS_SHOWN : ENDS_HINTED);
}

/* Among many marks, such as coins or corner markers, the ends are the two whose colours no other
 * mark has. */
static bool take_two_of_many_marks(struct clues *clues)
{
    const struct placed_mark *lone[MOST_MARKS], *signals[2];
    size_t lone_count = 0, signal_count = 0;
    for (const struct placed_mark *mark = clues->marks; mark < clues->marks + clues->mark_count;
         mark++) {
        size_t alike = 0;
        for (size_t i = 0; i < clues->mark_count; i++)
            alike += mark->colour && clues->marks[i].colour == mark->colour;
        if (alike == 1)
            lone[lone_count++] = mark;
        if (alike == 1 && goal_preference(mark) != 0)
            signals[signal_count++] = mark;
    }
    if (lone_count == 2)
        take_two_marks(clues->candidate, lone[0], lone[1]);
    else if (signal_count == 2)
        take_two_marks(clues->candidate, signals[0], signals[1]);
    return lone_count == 2 || signal_count == 2;
}

static bool take_two_gaps(struct clues *clues)
{
    struct picture_candidate *candidate = clues->candidate;
    const struct picture_gap *gaps[2] = {&candidate->gaps[0], &candidate->gaps[1]};
    if (clues->gaps > 2) {
        struct clues pointed = {.candidate = candidate, .floor = clues->floor};
        place_marks(&pointed, &candidate->arrows);
        if (pointed.mark_count != 2 || !pointed.marks[0].gap || !pointed.marks[1].gap)
            return false;
        gaps[0] = pointed.marks[0].gap;
        gaps[1] = pointed.marks[1].gap;
    }
    int order = 0;
    for (const struct placed_mark *mark = clues->marks; mark < clues->marks + clues->mark_count;
         mark++) {
        order += ((mark->gap == gaps[0]) - (mark->gap == gaps[1])) * goal_preference(mark);
        if (!mark->gap)
            candidate->ends_note =
                "The ends are the two gaps, since the marks do not show two ends.";
    }
    if (candidate->opening_count > 2)
        candidate->ends_note =
            "The outer wall has more gaps than these two; --start and --goal give other ends.";
    take(candidate, end_at_gap(gaps[0]), end_at_gap(gaps[1]), order > 0, ENDS_SHOWN);
    return true;
}

static bool find_floor_near(const struct clues *clues, struct vec2 place, struct point *pixel)
{
    return grid_nearest(&clues->floor, place, clues->floor.width + clues->floor.height, pixel);
}

/* The middle of the one place that is much wider than the corridors, if there is one. */
static bool find_room(const struct clues *clues, struct vec2 *middle)
{
    const double corridor = clues->candidate->widths.corridor;
    struct grid wide = grid_copy(&clues->floor);
    grid_erode(&wide, round_int(corridor + 0.5 * clues->candidate->widths.wall));
    struct blobs rooms = blobs_find(&wide, BLOB_SIDES_AND_CORNERS);
    const bool is_found = rooms.count == 1;
    if (is_found)
        *middle = rooms.items[0].centre;
    blobs_free(&rooms);
    grid_free(&wide);
    return is_found;
}

static bool take_way_to_middle(struct clues *clues, struct picture_end start)
{
    struct blobs whole = blobs_find(&clues->candidate->inside, BLOB_SIDES_AND_CORNERS);
    struct vec2 middle = blobs_largest(&whole)->centre, room;
    const double radius = 0.5 * cell_box_side(blobs_largest(&whole)->box);
    blobs_free(&whole);
    if (find_room(clues, &room) && vec2_distance(room, middle) < 0.5 * radius)
        middle = room;
    else
        clues->candidate->ends_note =
            "Only one end is shown, so the goal is the middle; --goal X,Y gives another.";
    struct picture_end goal = {.reason = "middle"};
    if (!find_floor_near(clues, middle, &goal.at))
        return false;
    take(clues->candidate, start, goal, false, ENDS_MIDDLE);
    return true;
}

/* The floor nearest to the top left and bottom right corners. In a maze of tiles, it is the middle
 * of a tile. */
static bool find_corners(const struct clues *clues, struct picture_end corners[2])
{
    const struct picture_candidate *candidate = clues->candidate;
    const struct cell_box box = grid_bounds(&clues->floor);
    corners[0].reason = "top left";
    corners[1].reason = "bottom right";
    for (int i = 0; i < 2; i++) {
        if (!find_floor_near(clues, place_of(i == 0 ? box.low : box.high), &corners[i].at))
            return false;
        const double inward = (i == 0 ? 0.5 : -0.5) * (candidate->widths.corridor - 1.0);
        if (candidate->has_tiles)
            find_floor_near(clues, vec2_add(place_of(corners[i].at), vec2(inward, inward)),
                            &corners[i].at);
    }
    return true;
}

static bool take_one_mark(struct clues *clues)
{
    struct picture_candidate *candidate = clues->candidate;
    const struct placed_mark *mark = &clues->marks[0];
    if (clues->gaps == 1 && mark->gap)
        return take_way_to_middle(clues, end_at_mark(mark));
    if (clues->gaps == 1) {
        take(candidate, end_at_gap(&candidate->gaps[0]), end_at_mark(mark),
             goal_preference(mark) < 0, mark->colour ? ENDS_SHOWN : ENDS_HINTED);
        return true;
    }
    struct picture_end corners[2];
    for (int i = 0; i < 2 && clues->gaps == 0 && find_corners(clues, corners); i++) {
        if (vec2_distance(place_of(corners[i].at), place_of(mark->at)) <=
            1.5 * candidate->widths.corridor) {
            take(candidate, end_at_mark(mark), corners[1 - i], i == 1, ENDS_MIDDLE);
            return true;
        }
    }
    return false;
}

static bool take_unmarked_ends(struct clues *clues)
{
    struct picture_candidate *candidate = clues->candidate;
    struct point stubs[2];
    struct picture_end corners[2];
    const struct cell_box box = grid_bounds(&candidate->inside);
    const bool has_free_corners = grid_is_free(&clues->floor, box.low.x, box.low.y) &&
                                  grid_is_free(&clues->floor, box.high.x, box.high.y);
    if (clues->gaps == 1 && !has_free_corners)
        return take_way_to_middle(clues, end_at_gap(&candidate->gaps[0]));
    if (candidate->gap_count == 0 && candidate_find_stubs(candidate, stubs))
        take(candidate, (struct picture_end){stubs[0], "gap"},
             (struct picture_end){stubs[1], "gap"}, false, ENDS_STUBS);
    else if ((clues->gaps == 0 || has_free_corners) && find_corners(clues, corners))
        take(candidate, corners[0], corners[1], false, ENDS_CORNERS);
    return candidate->evidence != ENDS_UNKNOWN;
}

static bool take_ends(struct clues *clues)
{
    if (clues->mark_count == 2) {
        take_two_marks(clues->candidate, &clues->marks[0], &clues->marks[1]);
        return true;
    }
    if (clues->gaps >= 2 && take_two_gaps(clues))
        return true;
    if (clues->mark_count > 2)
        return take_two_of_many_marks(clues);
    return clues->mark_count == 1 ? take_one_mark(clues) : take_unmarked_ends(clues);
}

void candidate_find_ends(struct picture_candidate *candidate)
{
    struct clues clues = {.candidate = candidate,
                          .floor = blobs_chosen_cells(&candidate->parts),
                          .gaps = candidate->wall_share >= walled_share ? candidate->gap_count : 0};
    candidate->evidence = ENDS_UNKNOWN;
    place_marks(&clues, &candidate->marks);
    /* A blot can pass for a mark in the walls' colour, so gaps are surer. */
    const size_t shown = clues.mark_count + (clues.gaps <= 2 ? clues.gaps : 0);
    if (shown < 2 && clues.mark_count + candidate->spots.count <= 2)
        place_marks(&clues, &candidate->spots);
    if (!take_ends(&clues)) {
        char marks[40] = "no marks";
        if (clues.mark_count > 0)
            snprintf(marks, sizeof marks, clues.mark_count == 1 ? "only %zu mark" : "%zu marks",
                     clues.mark_count);
        snprintf(candidate->ends_fault, sizeof candidate->ends_fault,
                 "the picture does not show two ends: it has %zu gap%s in the outer wall, and %s",
                 clues.gaps, clues.gaps == 1 ? "" : "s", marks);
    }
    if (candidate->evidence == ENDS_HINTED)
        candidate->ends_note = "The marks are not clear; --start and --goal give other ends.";
    grid_free(&clues.floor);
}
