#include "formats/maze_picture/ranking.h"

#include "base/maths.h"

/* A proposal further behind the best than this is no rival, and cannot correct its route. */
static const double near_score = 0.08;

void proposal_free(struct proposal *proposal)
{
    struct candidate *candidate = &proposal->candidate;
    grid_free(&candidate->inside);
    grid_free(&candidate->floor);
    blobs_free(&candidate->parts);
    grid_path_free(&candidate->route);
}

void proposals_free(struct proposals *proposals)
{
    while (proposals->count > 0)
        proposal_free(&proposals->items[--proposals->count]);
}

bool ranking_wants(const struct proposals *proposals, double score)
{
    return proposals->count == 0 ||
           score > (proposals->wants_all ? 0.0 : proposals->items[0].candidate.score - near_score);
}

bool ranking_agree_on_floor(const struct proposal *first, const struct proposal *second)
{
    const struct grid *a = &first->candidate.floor, *b = &second->candidate.floor;
    struct grid both = grid_copy(a);
    grid_intersect(&both, b);
    const double shared = (double)grid_count(&both);
    grid_free(&both);
    return shared >= 0.6 * fmin((double)grid_count(a), (double)grid_count(b));
}

static bool is_near(struct point a, struct point b, double reach)
{
    return hypot(a.x - b.x, a.y - b.y) <= reach;
}

static bool has_same_ends(const struct proposal *first, const struct proposal *second)
{
    const struct candidate *a = &first->candidate, *b = &second->candidate;
    if ((a->evidence == ENDS_UNKNOWN) != (b->evidence == ENDS_UNKNOWN) ||
        !ranking_agree_on_floor(first, second))
        return false;
    const double reach =
        2.0 * fmax(a->widths.corridor + a->widths.wall, b->widths.corridor + b->widths.wall);
    return a->evidence == ENDS_UNKNOWN ||
           (a->evidence == ENDS_CORNERS && b->evidence == ENDS_CORNERS &&
            (is_near(a->start.at, b->start.at, 2.0 * reach) ||
             is_near(a->goal.at, b->goal.at, 2.0 * reach))) ||
           (is_near(a->start.at, b->start.at, reach) && is_near(a->goal.at, b->goal.at, reach)) ||
           (is_near(a->start.at, b->goal.at, reach) && is_near(a->goal.at, b->start.at, reach));
}

/*
 * Whether `leaky` takes a short cut that `sound` does not have. A faint or thin wall that one
 * threshold loses does that, and hardly shows in the score.
 */
static bool takes_short_cut(struct candidate *leaky, struct candidate *sound)
{
    candidate_find_route(leaky);
    candidate_find_route(sound);
    const double pitch = sound->widths.corridor + sound->widths.wall;
    if (sound->route.length < 1.03 * leaky->route.length + 2.0 * pitch)
        return false;
    struct grid beside = grid_new(leaky->floor.width, leaky->floor.height);
    for (size_t i = 0; i < leaky->route.count; i++)
        grid_set(&beside, leaky->route.cells[i].x, leaky->route.cells[i].y, true);
    grid_dilate(&beside, round_int(0.5 * pitch));
    size_t astray = 0;
    for (size_t i = 0; i < sound->route.count; i++)
        astray += !grid_is_free(&beside, sound->route.cells[i].x, sound->route.cells[i].y);
    grid_free(&beside);
    return (double)astray > fmax(3.0 * pitch, 0.5 * (sound->route.length - leaky->route.length));
}

/* Of two with the same ends, leaves the one to keep in `kept`, with the better score. */
static void merge(struct proposal *kept, struct proposal *other)
{
    if (other->candidate.score > kept->candidate.score) {
        const struct proposal better = *other;
        *other = *kept;
        *kept = better;
    }
    const double score = kept->candidate.score;
    if (kept->candidate.is_joined && other->candidate.score > score - near_score &&
        takes_short_cut(&kept->candidate, &other->candidate)) {
        const struct proposal sound = *other;
        *other = *kept;
        *kept = sound;
        kept->candidate.score = score;
    }
    proposal_free(other);
}

void ranking_add(struct proposals *proposals, struct proposal *proposal)
{
    struct proposal *items = proposals->items;
    size_t place = 0;
    while (place < proposals->count &&
           !(has_same_ends(&items[place], proposal) &&
             items[place].candidate.is_joined == proposal->candidate.is_joined))
        place++;
    if (place < proposals->count)
        merge(&items[place], proposal);
    else
        items[proposals->count++] = *proposal;

    const struct proposal moved = items[place];
    for (; place > 0 && items[place - 1].candidate.score < moved.candidate.score; place--)
        items[place] = items[place - 1];
    items[place] = moved;
    if (proposals->count > MOST_PROPOSALS)
        proposal_free(&items[--proposals->count]);
}
