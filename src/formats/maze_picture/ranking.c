#include "formats/maze_picture/ranking.h"

#include "base/maths.h"

/*
 * A candidate that scores this much less than the best can neither rival it nor correct its route.
 */
static const double near_score = 0.08;

bool ranking_wants(const struct picture_ranking *ranking, double score)
{
    return ranking->count == 0 ||
           score > (ranking->wants_all ? 0.0 : ranking->items[0].score - near_score);
}

/*
 * Whether `leaky` takes a short cut that `sound` does not have. A faint or thin wall that one
 * threshold loses does that, and hardly shows in the score.
 */
static bool takes_short_cut(struct picture_candidate *leaky, struct picture_candidate *sound)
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

/* Of two candidates with the same answer, leaves one in `kept` with the higher score, and releases
 * the other. It keeps the better one, unless that takes a short cut through a lost wall. */
static void merge(struct picture_candidate *kept, struct picture_candidate *other)
{
    if (other->score > kept->score) {
        const struct picture_candidate better = *other;
        *other = *kept;
        *kept = better;
    }
    const double score = kept->score;
    if (kept->is_joined && other->score > score - near_score && takes_short_cut(kept, other)) {
        const struct picture_candidate sound = *other;
        *other = *kept;
        *kept = sound;
        kept->score = score;
    }
    candidate_free(other);
}

void ranking_add(struct picture_ranking *ranking, struct picture_candidate *candidate)
{
    struct picture_candidate *items = ranking->items;
    size_t place = 0;
    while (place < ranking->count && !candidates_give_same_answer(&items[place], candidate))
        place++;
    if (place < ranking->count)
        merge(&items[place], candidate);
    else
        items[ranking->count++] = *candidate;

    const struct picture_candidate moved = items[place];
    for (; place > 0 && items[place - 1].score < moved.score; place--)
        items[place] = items[place - 1];
    items[place] = moved;
    if (ranking->count > RANKING_MOST)
        candidate_free(&items[--ranking->count]);
}

void ranking_free(struct picture_ranking *ranking)
{
    while (ranking->count > 0)
        candidate_free(&ranking->items[--ranking->count]);
}
