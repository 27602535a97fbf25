#include "formats/maze_picture/candidate.h"

#include <math.h>

void candidate_find_route(struct picture_candidate *candidate)
{
    if (!candidate->is_joined || candidate->route.count > 0)
        return;
    struct searcher *searcher = searcher_new(&candidate->floor, SEARCH_4_MOVES, SEARCH_FAST);
    searcher_find(searcher, candidate->start.at, &candidate->goal.at, 1, &candidate->route);
    searcher_free(searcher);
}

bool candidates_agree_on_floor(const struct picture_candidate *a, const struct picture_candidate *b)
{
    struct grid both = grid_copy(&a->floor);
    grid_intersect(&both, &b->floor);
    const double shared = (double)grid_count(&both);
    grid_free(&both);
    return shared >= 0.6 * fmin((double)grid_count(&a->floor), (double)grid_count(&b->floor));
}

static bool is_near(struct point a, struct point b, double reach)
{
    return hypot(a.x - b.x, a.y - b.y) <= reach;
}

bool candidates_give_same_answer(const struct picture_candidate *a,
                                 const struct picture_candidate *b)
{
    if (a->is_joined != b->is_joined ||
        (a->evidence == ENDS_UNKNOWN) != (b->evidence == ENDS_UNKNOWN) ||
        !candidates_agree_on_floor(a, b))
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

void candidate_free(struct picture_candidate *candidate)
{
    grid_free(&candidate->inside);
    grid_free(&candidate->floor);
    blobs_free(&candidate->parts);
    grid_path_free(&candidate->route);
}
