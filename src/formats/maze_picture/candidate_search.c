/*
 * A way to read a picture is a choice at each of several steps: the light, the colours, the
 * threshold, the cleaning, the group of walls and the outline round it. The first choice at each
 * step is the baseline. Every other one multiplies the score by a factor below 1, so it wins only
 * by giving a better maze. The product of those factors is also an upper bound of the score, by
 * which most of the tree of choices is pruned.
 */
#include "formats/maze_picture/candidate_search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_picture/edge_colours.h"
#include "formats/maze_picture/extent.h"
#include "formats/maze_picture/lighting.h"

static const double light_walls_factor = 0.96, evened_light_factor = 0.98,
                    rarer_colours_factor = 0.97, other_colours_factor = 0.95,
                    later_anchor_factor = 0.97, grid_lines_factor = 0.96, all_walls_factor = 0.93,
                    half_brightness_factor = 0.94;

struct choice {
    double share, factor;
    const char *words;
};

/* Shares of the way from the floor's colour to the wall's. The second keeps faint walls, and the
 * third drops faint lines that are no walls. */
static const struct choice thresholds[] = {
    {0.5, 1.0, ""}, {0.27, 0.97, ", faint ones too"}, {0.72, 0.76, ", not faint ones"}};

/* Openings up to this share of a corridor's width are closed, as flaws in a wall that was drawn by
 * hand. */
static const struct choice cracks[] = {
    {0.2, 1.0, ""}, {0.1, 0.96, ", with narrow openings"}, {0.0, 0.76, ", with hairline openings"}};

static const double shape_factors[] = {
    [EXTENT_CLOSE] = 1.0, [EXTENT_CONVEX] = 0.9, [EXTENT_BOX] = 0.92, [EXTENT_PICTURE] = 0.9};

/* The limit on a pass, in pixels summed over its candidates. A picture that is no maze would
 * otherwise take long. */
static const double most_work = 6e7;

static const double poor_score = 0.5, fair_score = 0.7;

/* If a smaller share of the pixels has other colours, those can only be marks. */
static const double least_other_share = 0.02;

struct search_state {
    const struct candidate_request *request;
    struct picture_ranking ranking;
    double work, most_work; /* pixels, summed over the candidates of this pass */
};

/* What the best of some candidates showed, for deciding what else to try. */
struct outcome {
    double score;
    double structure, ends_factor; /* the two parts of its score, without the choices' factors */
    bool is_sealed;
    bool has_tiles, had_cracks; /* true if so for any of the candidates */
};

/* What has been chosen so far. */
struct attempt {
    struct search_state *state;
    double bound;
    char description[120];
    bool has_light_walls;
    /* the baseline's outcome, if this attempt removes walls from it */
    const struct outcome *to_improve;
    bool drops_grid_lines;
    size_t crack; /* an index of `cracks` */
};

static struct outcome better(struct outcome a, struct outcome b)
{
    struct outcome best = b.score > a.score ? b : a;
    best.has_tiles = a.has_tiles || b.has_tiles;
    best.had_cracks = a.had_cracks || b.had_cracks;
    return best;
}

static struct attempt with_choice(const struct attempt *attempt, double factor, const char *words)
{
    struct attempt next = *attempt;
    const size_t length = strlen(next.description);
    snprintf(next.description + length, sizeof next.description - length, "%s", words);
    next.bound *= factor;
    return next;
}

static bool is_worth_trying(const struct attempt *attempt)
{
    return attempt->state->work < attempt->state->most_work &&
           ranking_wants(&attempt->state->ranking, attempt->bound);
}

/* An end that the user gave should not be deep in a wall, and is seldom far out in the margin. */
static double given_ends_factor(const struct candidate_request *request,
                                const struct picture_candidate *candidate)
{
    double factor = 1.0;
    for (size_t i = 0; i < request->given_count; i++) {
        const struct point end = request->given[i];
        struct point nearest;
        if (!grid_nearest(&candidate->floor, vec2(end.x, end.y),
                          fmin(0.25 * candidate->widths.wall, 3.0), &nearest))
            factor *= 0.9;
    }
    return factor;
}

static struct picture_candidate candidate_within(struct picture_walls *walls, struct grid inside,
                                                 double crack_share)
{
    struct picture_candidate candidate = {.inside = inside, .marks = walls->marks};
    struct grid solid = grid_copy(&walls->grid);
    struct grid arrows = extent_crossing_blobs(walls, &inside, &candidate.arrows);
    grid_subtract(&solid, &arrows);
    grid_free(&arrows);
    candidate.widths = widths_measure(&solid, grid_bounds(&inside), &inside);
    if (candidate.marks.count < 2)
        candidate.spots = picture_marks_take_uncoloured(&solid, &inside, candidate.widths);
    candidate.had_cracks =
        picture_walls_close_cracks(&solid, floor_int(fmin(crack_share * candidate.widths.corridor,
                                                          widths_widest_crack(candidate.widths))));
    candidate.floor = grid_copy(&inside);
    grid_subtract(&candidate.floor, &solid);
    grid_free(&solid);
    candidate.parts = blobs_find(&candidate.floor, BLOB_SIDES);
    return candidate;
}

/* Much of the floor is in separate squares. */
static bool looks_tiled(const struct picture_candidate *candidate)
{
    double tiles = 0.0, all = 0.0;
    for (const struct blob *part = candidate->parts.items;
         part < candidate->parts.items + candidate->parts.count; part++) {
        all += part->area;
        tiles += part->area >= 0.4 * square(candidate->widths.corridor) &&
                         cell_box_side(part->box) <= 1.5 * candidate->widths.corridor
                     ? part->area
                     : 0.0;
    }
    return candidate->widths.corridor >= 4.0 && tiles > 0.3 * all;
}

/* Scores the candidate, and returns the part of the score that is for its structure. Removing walls
 * creates gaps, which look like ends. So an attempt that removes walls gains nothing from better
 * ends unless its structure is better too. */
static double score(struct picture_candidate *candidate, const struct attempt *attempt)
{
    const double prior = attempt->bound * given_ends_factor(attempt->state->request, candidate);
    candidate->score = prior;
    candidate_score(candidate);
    const double structure = candidate->score / prior / candidate->ends_factor;
    const struct outcome *baseline = attempt->to_improve;
    if (baseline && structure < 1.1 * baseline->structure &&
        candidate->ends_factor > baseline->ends_factor)
        candidate->score *= baseline->ends_factor / candidate->ends_factor;
    return structure;
}

static struct outcome try_extent(const struct attempt *attempt, struct picture_walls *walls,
                                 struct grid inside, enum extent_shape shape)
{
    struct picture_candidate made = candidate_within(walls, inside, cracks[attempt->crack].share);
    struct picture_candidate *candidate = &made;
    memcpy(candidate->description, attempt->description, sizeof candidate->description);
    candidate->follows_wall = shape < EXTENT_BOX;
    candidate->has_light_walls = attempt->has_light_walls;
    candidate->has_tiles = attempt->drops_grid_lines;
    attempt->state->work += (double)inside.width * inside.height;
    candidate_find_gaps(candidate);
    candidate_find_ends(candidate);
    candidate->is_joined =
        candidate->evidence != ENDS_UNKNOWN && blobs_at(&candidate->parts, candidate->start.at) ==
                                                   blobs_at(&candidate->parts, candidate->goal.at);

    candidate->is_framed = !candidate->is_joined && extent_is_framed(walls, &candidate->inside);

    /* With no outline, only marks can show that the way round the walls is meant to be open. */
    const bool is_possible = candidate->parts.count > 0 &&
                             (shape != EXTENT_PICTURE ||
                              (candidate->evidence <= ENDS_HINTED && candidate->marks.count >= 2));

    const double structure = is_possible ? score(candidate, attempt) : 0.0;
    const struct outcome outcome = {candidate->score,       structure,
                                    candidate->ends_factor, !candidate->is_joined,
                                    looks_tiled(candidate), candidate->had_cracks};
    if (is_possible && ranking_wants(&attempt->state->ranking, candidate->score))
        ranking_add(&attempt->state->ranking, candidate);
    else
        candidate_free(candidate);
    return outcome;
}

/* Each shape of outline contains the one before, so one with no larger area is the same, and is
 * skipped. */
static struct outcome try_shapes(const struct attempt *attempt, struct picture_walls *walls,
                                 const struct grid *group)
{
    struct outcome best = {0};
    size_t last_area = 0;
    for (enum extent_shape shape = EXTENT_CLOSE; shape <= EXTENT_PICTURE; shape++) {
        const struct attempt next = with_choice(attempt, shape_factors[shape], "");
        if (!is_worth_trying(&next) || best.score > 0.85 * attempt->bound ||
            (shape == EXTENT_PICTURE && walls->marks.count < 2))
            continue;
        struct grid inside = extent_inside(walls, group, shape);
        const size_t area = grid_count(&inside);
        if (area > last_area)
            best = better(best, try_extent(&next, walls, inside, shape));
        else
            grid_free(&inside);
        last_area = area;
    }
    return best;
}

static struct outcome try_cracks(const struct attempt *attempt, struct picture_walls *walls,
                                 const struct grid *group)
{
    struct outcome best = try_shapes(attempt, walls, group);
    for (size_t i = 1; i < COUNT_OF(cracks) && best.had_cracks && best.is_sealed; i++) {
        struct attempt next = with_choice(attempt, cracks[i].factor, cracks[i].words);
        next.crack = i;
        if (cracks[i].share == 0.0 || cracks[i].share * walls->widths.corridor >= 2.0)
            best = better(best, try_shapes(&next, walls, group));
    }
    return best;
}

/* The walls at one threshold, before they are cleaned. */
struct raw_walls {
    const struct wall_levels *wall_levels;
    struct grid grid;
    struct blobs blobs;
    size_t group_areas[4 * MOST_ANCHORS]; /* of the groups that were tried */
    size_t group_count;
};

/* Different anchors often gather the same walls. */
static bool is_new_group(struct raw_walls *raw, const struct grid *group)
{
    const size_t area = grid_count(group);
    for (size_t i = 0; i < raw->group_count; i++)
        if (raw->group_areas[i] == area)
            return false;
    raw->group_areas[raw->group_count++] = area;
    return true;
}

static struct outcome try_cleaning(const struct attempt *attempt, struct raw_walls *raw,
                                   const struct blob *anchor, bool is_first_anchor)
{
    struct picture_walls walls;
    if (!is_worth_trying(attempt) ||
        !picture_walls_clean(&walls, raw->wall_levels, &raw->grid, &raw->blobs, anchor,
                             attempt->drops_grid_lines))
        return (struct outcome){0};
    struct outcome best = {0};
    struct grid group = extent_group(&walls);
    if (is_new_group(raw, &group))
        best = try_cracks(attempt, &walls, &group);
    const struct attempt next = with_choice(attempt, all_walls_factor, "");
    if (is_first_anchor && best.score < 0.75 * attempt->bound && is_new_group(raw, &walls.grid))
        best = better(best, try_cracks(&next, &walls, &walls.grid));
    grid_free(&group);
    picture_walls_free(&walls);
    return best;
}

static struct outcome try_anchor(const struct attempt *attempt, struct raw_walls *raw,
                                 const struct blob *anchor, bool is_first)
{
    const struct outcome best = try_cleaning(attempt, raw, anchor, is_first);
    struct attempt next = with_choice(attempt, grid_lines_factor, ", in tiles");
    next.drops_grid_lines = true;
    return best.has_tiles ? better(best, try_cleaning(&next, raw, anchor, is_first)) : best;
}

static struct outcome try_anchors(const struct attempt *attempt, struct raw_walls *raw)
{
    raw->blobs = blobs_find(&raw->grid, BLOB_SIDES_AND_CORNERS);
    const struct blob *anchors[MOST_ANCHORS];
    const size_t count = picture_walls_find_anchors(&raw->blobs, anchors);
    struct outcome best = {0};
    struct attempt next = *attempt;
    for (size_t i = 0; i < count && best.score < 0.88 * attempt->bound; i++) {
        best = better(best, try_anchor(&next, raw, anchors[i], i == 0));
        next = with_choice(attempt, later_anchor_factor, "");
    }
    blobs_free(&raw->blobs);
    return best;
}

/* A choice of light and of the colours of wall and floor. */
struct colouring {
    struct attempt attempt;
    const struct image *image;
    struct rgb wall, floor;
    struct outcome baseline; /* with the first choice at every later step */
    double other_share;
};

static struct outcome try_threshold(const struct attempt *attempt,
                                    const struct wall_levels *wall_levels, double share)
{
    struct raw_walls raw = {.wall_levels = wall_levels,
                            .grid = wall_levels_threshold(wall_levels, share)};
    const struct outcome outcome = try_anchors(attempt, &raw);
    grid_free(&raw.grid);
    return outcome;
}

static void try_baseline(struct colouring *colouring)
{
    struct wall_levels wall_levels =
        wall_levels_new(colouring->image, colouring->wall, colouring->floor, OTHERS_GO_BY_NEARER);
    colouring->other_share = wall_levels.other_share;
    colouring->baseline = try_threshold(&colouring->attempt, &wall_levels, thresholds[0].share);
    wall_levels_free(&wall_levels);
}

/* Another threshold changes only details, so it is tried only if the baseline came fairly near the
 * best. */
static void try_other_thresholds(const struct attempt *attempt,
                                 const struct wall_levels *wall_levels, struct outcome baseline)
{
    for (size_t i = 1; i < COUNT_OF(thresholds); i++) {
        struct attempt next = with_choice(attempt, thresholds[i].factor, thresholds[i].words);
        if (thresholds[i].share > thresholds[0].share && !next.to_improve)
            next.to_improve = &baseline;
        if (is_worth_trying(&next) &&
            wall_levels_differ(wall_levels, thresholds[0].share, thresholds[i].share) &&
            (baseline.has_tiles || ranking_wants(&attempt->state->ranking, baseline.score + 0.35)))
            try_threshold(&next, wall_levels, thresholds[i].share);
    }
}

static void try_variants(const struct colouring *colouring)
{
    static const char *const words[] = {[OTHERS_GO_BY_NEARER] = "",
                                        [OTHERS_ARE_FLOOR] = ", with floor of other colours",
                                        [OTHERS_ARE_WALL] = ", with walls of other colours"};
    for (enum other_colours others = OTHERS_GO_BY_NEARER; others <= OTHERS_ARE_WALL; others++) {
        const bool is_baseline = others == OTHERS_GO_BY_NEARER;
        struct attempt next = with_choice(&colouring->attempt,
                                          is_baseline ? 1.0 : other_colours_factor, words[others]);
        if (others == OTHERS_ARE_FLOOR)
            next.to_improve = &colouring->baseline;
        if (!is_worth_trying(&next) || (!is_baseline && colouring->other_share < least_other_share))
            break;
        struct wall_levels wall_levels =
            wall_levels_new(colouring->image, colouring->wall, colouring->floor, others);
        try_other_thresholds(&next, &wall_levels,
                             is_baseline ? colouring->baseline
                                         : try_threshold(&next, &wall_levels, thresholds[0].share));
        wall_levels_free(&wall_levels);
    }
}

struct colourings {
    struct search_state *state;
    struct colouring items[2 * MOST_COLOUR_PAIRS + 2 * FLOOR_GUESSES + 2];
    size_t count;
    struct image *evened[FLOOR_GUESSES];
};

static void add_colouring(struct colourings *colourings, const struct image *image,
                          const struct colour_pair *pair, bool has_light_walls, double factor,
                          const char *words)
{
    struct colouring colouring = {.attempt = {.state = colourings->state,
                                              .bound = has_light_walls ? light_walls_factor : 1.0,
                                              .has_light_walls = has_light_walls},
                                  .image = image,
                                  .wall = has_light_walls ? pair->light : pair->dark,
                                  .floor = has_light_walls ? pair->dark : pair->light};
    rgb_describe_walls(colouring.attempt.description, sizeof colouring.attempt.description,
                       colouring.wall, colouring.floor);
    colouring.attempt = with_choice(&colouring.attempt, factor, words);
    if (!is_worth_trying(&colouring.attempt))
        return;
    try_baseline(&colouring);
    colourings->items[colourings->count++] = colouring;
}

/* Dark walls have the brightest colour as their floor. Thin walls, dark or light, have the
 * commonest. */
static void add_evened_colourings(struct colourings *colourings, const struct image *image,
                                  enum floor_guess guess)
{
    const bool may_be_light = guess == FLOOR_IS_COMMONEST;
    const double factor = evened_light_factor * (may_be_light ? evened_light_factor : 1.0);
    if (image->bits == 1 ||
        !is_worth_trying(&(struct attempt){.state = colourings->state, .bound = factor}))
        return;
    const struct image *evened = colourings->evened[guess] = lighting_evened(image, guess);
    const struct edge_colours colours =
        evened ? edge_colours_find(evened) : (struct edge_colours){0};
    if (colours.count > 0)
        add_colouring(colourings, evened, &colours.pairs[0], false, factor, ", unevenly lit");
    if (colours.count > 0 && may_be_light)
        add_colouring(colourings, evened, &colours.pairs[0], true, evened_light_factor,
                      ", unevenly lit");
    else if (colours.count > 1)
        add_colouring(colourings, evened, &colours.pairs[1], false, factor * rarer_colours_factor,
                      ", unevenly lit");
}

static double best_score(const struct search_state *state)
{
    return state->ranking.count > 0 ? state->ranking.items[0].score : 0.0;
}

static int compare_colourings(const void *a, const void *b)
{
    const struct colouring *first = a, *second = b;
    const double lead = first->baseline.score - second->baseline.score;
    return (int)sign(lead != 0.0 ? -lead : second->attempt.bound - first->attempt.bound);
}

/* First every colouring is tried with baseline choices, the likeliest first so that its score
 * prunes the others. The remaining work goes to the variants of those that did best. */
struct picture_ranking candidate_search(const struct image *image,
                                        const struct candidate_request *request)
{
    struct search_state state = {
        .request = request, .ranking.wants_all = request->wants_all, .most_work = most_work};
    struct colourings colourings = {.state = &state};
    const struct edge_colours colours = edge_colours_find(image);
    for (size_t i = 0; i < colours.count; i++) {
        for (int has_light_walls = 0; has_light_walls < 2; has_light_walls++) {
            add_colouring(&colourings, image, &colours.pairs[i], has_light_walls,
                          i > 0 ? rarer_colours_factor : 1.0, "");
            if (i == 0)
                add_evened_colourings(&colourings, image,
                                      has_light_walls ? FLOOR_IS_COMMONEST : FLOOR_IS_BRIGHTEST);
        }
    }
    /* Grid lines can separate the floor from the walls, so that their colours never meet at an
     * edge. */
    if (colours.count > 1 && best_score(&state) < fair_score)
        add_colouring(&colourings, image, &colours.extremes, false, rarer_colours_factor, "");
    /* Texture can hide the walls' own colours, so a cut at half brightness is the last resort. */
    if (image->bits > 1 && best_score(&state) < (image_is_flat(image) ? fair_score : poor_score))
        add_colouring(&colourings, image, &(struct colour_pair){{0, 0, 0}, {255, 255, 255}}, false,
                      half_brightness_factor, "");
    qsort(colourings.items, colourings.count, sizeof *colourings.items, compare_colourings);
    state.work = 0.0;
    for (size_t i = 0; i < colourings.count; i++) {
        state.most_work = state.work + 0.4 * (most_work - state.work);
        try_variants(&colourings.items[i]);
    }
    for (size_t i = 0; i < COUNT_OF(colourings.evened); i++)
        image_free(colourings.evened[i]);
    return state.ranking;
}
