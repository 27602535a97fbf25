/*
 * A way to read a picture is a choice at each of several steps: the light, the colours, the
 * threshold, the cleaning, the group of walls and the shape round it. Every choice but the plain
 * one costs a factor, so that it has to earn its place, and the product so far bounds the score.
 */
#include "formats/maze_picture/proposals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_picture/extent.h"
#include "formats/maze_picture/lighting.h"
#include "formats/maze_picture/ranking.h"

static const double for_light_walls = 0.96, for_evening = 0.98, for_rarer_colours = 0.97,
                    for_other_colours = 0.95, for_later_anchor = 0.97, for_grid_lines = 0.96,
                    for_all_walls = 0.93, for_half_brightness = 0.94;

struct choice {
    double share, factor;
    const char *words;
};

/* Of the way from floor to wall. The second keeps faint walls; the third drops faint lines. */
static const struct choice thresholds[] = {
    {0.5, 1.0, ""}, {0.27, 0.97, ", faint ones too"}, {0.72, 0.76, ", not faint ones"}};

/* Openings up to this share of a corridor's width are faults in a wall. A hand draws unevenly. */
static const struct choice cracks[] = {
    {0.2, 1.0, ""}, {0.1, 0.96, ", with narrow openings"}, {0.0, 0.76, ", with hairline openings"}};

static const double shape_factors[] = {
    [EXTENT_CLOSE] = 1.0, [EXTENT_CONVEX] = 0.9, [EXTENT_BOX] = 0.92, [EXTENT_PICTURE] = 0.9};

/* Pixels, summed over the candidates of one pass. A picture that is no maze would otherwise take
 * long. */
static const double most_work = 6e7;

static const double poor_score = 0.5, fair_score = 0.7;

/* Of the pixels. Fewer of other colours than this can only be marks. */
static const double least_other_share = 0.02;

/* What the best of some candidates showed, for deciding what else to try. */
struct finding {
    double score;
    double structure, ends_factor; /* the two parts of its score, before any choice's factor */
    bool is_sealed;
    bool has_tiles, had_cracks; /* of any of them */
};

/* What has been chosen so far. */
struct attempt {
    struct proposals *proposals;
    double bound;
    char description[120];
    bool has_light_walls;
    const struct finding *to_improve; /* the plain way, if this one takes walls away from it */
    bool drops_grid_lines;
    size_t crack; /* an index of `cracks` */
};

static struct finding better(struct finding a, struct finding b)
{
    struct finding best = b.score > a.score ? b : a;
    best.has_tiles = a.has_tiles || b.has_tiles;
    best.had_cracks = a.had_cracks || b.had_cracks;
    return best;
}

static struct attempt narrowed(const struct attempt *attempt, double factor, const char *words)
{
    struct attempt next = *attempt;
    const size_t length = strlen(next.description);
    snprintf(next.description + length, sizeof next.description - length, "%s", words);
    next.bound *= factor;
    return next;
}

static bool is_worth_trying(const struct attempt *attempt)
{
    return attempt->proposals->work < attempt->proposals->most_work &&
           ranking_wants(attempt->proposals, attempt->bound);
}

/* An end that the user gave should not be deep in a wall, and is seldom far out in the margin. */
static double given_ends_factor(const struct proposals *proposals,
                                const struct candidate *candidate)
{
    double factor = 1.0;
    for (size_t i = 0; i < proposals->given_count; i++) {
        const struct point end = proposals->given[i];
        struct point nearest;
        if (!grid_nearest(&candidate->floor, vec2(end.x, end.y),
                          fmin(0.25 * candidate->widths.wall, 3.0), &nearest))
            factor *= 0.9;
    }
    return factor;
}

static struct candidate candidate_within(struct picture_walls *walls, struct grid inside,
                                         double crack_share)
{
    struct candidate candidate = {.inside = inside, .marks = walls->marks};
    struct grid solid = grid_copy(&walls->grid);
    struct grid arrows = extent_crossing_blobs(walls, &inside, &candidate.arrows);
    grid_subtract(&solid, &arrows);
    grid_free(&arrows);
    candidate.widths = widths_measure(&solid, grid_bounds(&inside), &inside);
    if (candidate.marks.count < 2)
        candidate.spots = marks_take_plain(&solid, &inside, candidate.widths);
    candidate.had_cracks =
        walls_close_cracks(&solid, floor_int(fmin(crack_share * candidate.widths.corridor,
                                                  widths_widest_crack(candidate.widths))));
    candidate.floor = grid_copy(&inside);
    grid_subtract(&candidate.floor, &solid);
    grid_free(&solid);
    candidate.parts = blobs_find(&candidate.floor, BLOB_SIDES);
    return candidate;
}

/* Much of the floor is in separate squares. */
static bool looks_tiled(const struct candidate *candidate)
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

/* Taking walls away makes gaps, so it earns nothing by them unless the maze is better for it too.
 * Gives the part of the score that is for the maze's structure. */
static double score(struct candidate *candidate, const struct attempt *attempt)
{
    const double prior = attempt->bound * given_ends_factor(attempt->proposals, candidate);
    candidate->score = prior;
    candidate_score(candidate);
    const double structure = candidate->score / prior / candidate->ends_factor;
    const struct finding *plain = attempt->to_improve;
    if (plain && structure < 1.1 * plain->structure && candidate->ends_factor > plain->ends_factor)
        candidate->score *= plain->ends_factor / candidate->ends_factor;
    return structure;
}

static struct finding try_extent(const struct attempt *attempt, struct picture_walls *walls,
                                 struct grid inside, enum extent_shape shape)
{
    struct proposal proposal = {.candidate =
                                    candidate_within(walls, inside, cracks[attempt->crack].share)};
    struct candidate *candidate = &proposal.candidate;
    memcpy(proposal.description, attempt->description, sizeof proposal.description);
    candidate->follows_wall = shape < EXTENT_BOX;
    candidate->has_light_walls = attempt->has_light_walls;
    candidate->has_tiles = attempt->drops_grid_lines;
    attempt->proposals->work += (double)inside.width * inside.height;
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
    const struct finding finding = {candidate->score,       structure,
                                    candidate->ends_factor, !candidate->is_joined,
                                    looks_tiled(candidate), candidate->had_cracks};
    if (is_possible && ranking_wants(attempt->proposals, candidate->score))
        ranking_add(attempt->proposals, &proposal);
    else
        proposal_free(&proposal);
    return finding;
}

/* Each shape holds the one before, so one that is no larger is the same. */
static struct finding try_shapes(const struct attempt *attempt, struct picture_walls *walls,
                                 const struct grid *group)
{
    struct finding best = {0};
    size_t last_area = 0;
    for (enum extent_shape shape = EXTENT_CLOSE; shape <= EXTENT_PICTURE; shape++) {
        const struct attempt next = narrowed(attempt, shape_factors[shape], "");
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

static struct finding try_cracks(const struct attempt *attempt, struct picture_walls *walls,
                                 const struct grid *group)
{
    struct finding best = try_shapes(attempt, walls, group);
    for (size_t i = 1; i < COUNT_OF(cracks) && best.had_cracks && best.is_sealed; i++) {
        struct attempt next = narrowed(attempt, cracks[i].factor, cracks[i].words);
        next.crack = i;
        if (cracks[i].share == 0.0 || cracks[i].share * walls->widths.corridor >= 2.0)
            best = better(best, try_shapes(&next, walls, group));
    }
    return best;
}

/* The walls at one threshold, before they are cleaned. */
struct raw_walls {
    const struct tones *tones;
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

static struct finding try_cleaning(const struct attempt *attempt, struct raw_walls *raw,
                                   const struct blob *anchor, bool is_first_anchor)
{
    struct picture_walls walls;
    if (!is_worth_trying(attempt) || !walls_clean(&walls, raw->tones, &raw->grid, &raw->blobs,
                                                  anchor, attempt->drops_grid_lines))
        return (struct finding){0};
    struct finding best = {0};
    struct grid group = extent_group(&walls);
    if (is_new_group(raw, &group))
        best = try_cracks(attempt, &walls, &group);
    const struct attempt next = narrowed(attempt, for_all_walls, "");
    if (is_first_anchor && best.score < 0.75 * attempt->bound && is_new_group(raw, &walls.grid))
        best = better(best, try_cracks(&next, &walls, &walls.grid));
    grid_free(&group);
    walls_free(&walls);
    return best;
}

static struct finding try_anchor(const struct attempt *attempt, struct raw_walls *raw,
                                 const struct blob *anchor, bool is_first)
{
    const struct finding best = try_cleaning(attempt, raw, anchor, is_first);
    struct attempt next = narrowed(attempt, for_grid_lines, ", in tiles");
    next.drops_grid_lines = true;
    return best.has_tiles ? better(best, try_cleaning(&next, raw, anchor, is_first)) : best;
}

static struct finding try_anchors(const struct attempt *attempt, struct raw_walls *raw)
{
    raw->blobs = blobs_find(&raw->grid, BLOB_SIDES_AND_CORNERS);
    const struct blob *anchors[MOST_ANCHORS];
    const size_t count = walls_find_anchors(&raw->blobs, anchors);
    struct finding best = {0};
    struct attempt next = *attempt;
    for (size_t i = 0; i < count && best.score < 0.88 * attempt->bound; i++) {
        best = better(best, try_anchor(&next, raw, anchors[i], i == 0));
        next = narrowed(attempt, for_later_anchor, "");
    }
    blobs_free(&raw->blobs);
    return best;
}

/* A choice of light and of the colours of wall and floor. */
struct family {
    struct attempt attempt;
    const struct image *image;
    struct rgb wall, floor;
    struct finding plain; /* with the plain choice at every later step */
    double other_share;
};

static struct finding try_threshold(const struct attempt *attempt, const struct tones *tones,
                                    double share)
{
    struct raw_walls raw = {.tones = tones, .grid = tones_walls(tones, share)};
    const struct finding finding = try_anchors(attempt, &raw);
    grid_free(&raw.grid);
    return finding;
}

static void try_plainly(struct family *family)
{
    struct tones tones = tones_new(family->image, family->wall, family->floor, OTHERS_GO_BY_NEARER);
    family->other_share = tones.other_share;
    family->plain = try_threshold(&family->attempt, &tones, thresholds[0].share);
    tones_free(&tones);
}

/* Another threshold mends details. It does not turn what is far behind the best into a maze. */
static void try_other_thresholds(const struct attempt *attempt, const struct tones *tones,
                                 struct finding plain)
{
    for (size_t i = 1; i < COUNT_OF(thresholds); i++) {
        struct attempt next = narrowed(attempt, thresholds[i].factor, thresholds[i].words);
        if (thresholds[i].share > thresholds[0].share && !next.to_improve)
            next.to_improve = &plain;
        if (is_worth_trying(&next) &&
            tones_differ(tones, thresholds[0].share, thresholds[i].share) &&
            (plain.has_tiles || ranking_wants(attempt->proposals, plain.score + 0.35)))
            try_threshold(&next, tones, thresholds[i].share);
    }
}

static void try_variants(const struct family *family)
{
    static const char *const words[] = {[OTHERS_GO_BY_NEARER] = "",
                                        [OTHERS_ARE_FLOOR] = ", with floor of other colours",
                                        [OTHERS_ARE_WALL] = ", with walls of other colours"};
    for (enum other_colours others = OTHERS_GO_BY_NEARER; others <= OTHERS_ARE_WALL; others++) {
        const bool is_plain = others == OTHERS_GO_BY_NEARER;
        struct attempt next =
            narrowed(&family->attempt, is_plain ? 1.0 : for_other_colours, words[others]);
        if (others == OTHERS_ARE_FLOOR)
            next.to_improve = &family->plain;
        if (!is_worth_trying(&next) || (!is_plain && family->other_share < least_other_share))
            break;
        struct tones tones = tones_new(family->image, family->wall, family->floor, others);
        try_other_thresholds(&next, &tones,
                             is_plain ? family->plain
                                      : try_threshold(&next, &tones, thresholds[0].share));
        tones_free(&tones);
    }
}

struct families {
    struct proposals *proposals;
    struct family items[2 * MOST_COLOUR_PAIRS + 2 * FLOOR_GUESSES + 2];
    size_t count;
    struct image *evened[FLOOR_GUESSES];
};

static void add_family(struct families *families, const struct image *image,
                       const struct colour_pair *pair, bool has_light_walls, double factor,
                       const char *words)
{
    struct family family = {.attempt = {.proposals = families->proposals,
                                        .bound = has_light_walls ? for_light_walls : 1.0,
                                        .has_light_walls = has_light_walls},
                            .image = image,
                            .wall = has_light_walls ? pair->light : pair->dark,
                            .floor = has_light_walls ? pair->dark : pair->light};
    rgb_describe_walls(family.attempt.description, sizeof family.attempt.description, family.wall,
                       family.floor);
    family.attempt = narrowed(&family.attempt, factor, words);
    if (!is_worth_trying(&family.attempt))
        return;
    try_plainly(&family);
    families->items[families->count++] = family;
}

/* The floor is the brightest colour if the walls are dark. If they are thin, it is the commonest.
 */
static void add_evened_families(struct families *families, const struct image *image,
                                enum floor_guess guess)
{
    const bool may_be_light = guess == FLOOR_IS_COMMONEST;
    const double factor = for_evening * (may_be_light ? for_evening : 1.0);
    if (image->bits == 1 ||
        !is_worth_trying(&(struct attempt){.proposals = families->proposals, .bound = factor}))
        return;
    const struct image *evened = families->evened[guess] = lighting_evened(image, guess);
    const struct edge_survey survey = evened ? edges_survey(evened) : (struct edge_survey){0};
    if (survey.count > 0)
        add_family(families, evened, &survey.pairs[0], false, factor, ", unevenly lit");
    if (survey.count > 0 && may_be_light)
        add_family(families, evened, &survey.pairs[0], true, for_evening, ", unevenly lit");
    else if (survey.count > 1)
        add_family(families, evened, &survey.pairs[1], false, factor * for_rarer_colours,
                   ", unevenly lit");
}

static double best_score(const struct proposals *proposals)
{
    return proposals->count > 0 ? proposals->items[0].candidate.score : 0.0;
}

static int compare_families(const void *a, const void *b)
{
    const struct family *first = a, *second = b;
    const double lead = first->plain.score - second->plain.score;
    return (int)sign(lead != 0.0 ? -lead : second->attempt.bound - first->attempt.bound);
}

/* Every family is tried plainly, the likeliest first so that its score rules out others. The rest
 * of the work goes to the variants of those that did best. */
void proposals_find(struct proposals *proposals, const struct image *image)
{
    struct families families = {.proposals = proposals};
    proposals->most_work = most_work;
    const struct edge_survey survey = edges_survey(image);
    for (size_t i = 0; i < survey.count; i++) {
        for (int has_light_walls = 0; has_light_walls < 2; has_light_walls++) {
            add_family(&families, image, &survey.pairs[i], has_light_walls,
                       i > 0 ? for_rarer_colours : 1.0, "");
            if (i == 0)
                add_evened_families(&families, image,
                                    has_light_walls ? FLOOR_IS_COMMONEST : FLOOR_IS_BRIGHTEST);
        }
    }
    /* Grid lines can part the floor from walls of several colours, so that the two never meet. */
    if (survey.count > 1 && best_score(proposals) < fair_score)
        add_family(&families, image, &survey.extremes, false, for_rarer_colours, "");
    /* Texture can hide the walls' own colours from the survey. */
    if (image->bits > 1 && best_score(proposals) < (image_is_flat(image) ? fair_score : poor_score))
        add_family(&families, image, &(struct colour_pair){{0, 0, 0}, {255, 255, 255}}, false,
                   for_half_brightness, "");
    qsort(families.items, families.count, sizeof *families.items, compare_families);
    proposals->work = 0.0;
    for (size_t i = 0; i < families.count; i++) {
        proposals->most_work = proposals->work + 0.4 * (most_work - proposals->work);
        try_variants(&families.items[i]);
    }
    for (size_t i = 0; i < COUNT_OF(families.evened); i++)
        image_free(families.evened[i]);
}
