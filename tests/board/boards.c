#include "board/boards.h"

#include <assert.h>
#include <stdio.h>

#include "sim/board/space.h"

enum { MOST_OBSTACLES = 200 };

struct board demo_board(void)
{
    static struct box walls[] = {{{0, 8}, {26, 12}}, {{26, 0}, {30, 18}}, {{10, 18}, {14, 30}}};
    static struct vec2 holes[] = {{18, 22}, {22, 6}};
    return (struct board){.size = {40, 30},
                          .ball_radius = 1.5,
                          .hole_radius = 1.2,
                          .hole_rule = HOLES_CLEAR,
                          .start = {3, 20},
                          .goal = {35, 25},
                          .walls = walls,
                          .holes = holes,
                          .wall_count = 3,
                          .hole_count = 2};
}

static double pick(struct rng *rng, double low, double high, bool is_snapped)
{
    const double value = rng_between(rng, low, high);
    return is_snapped ? round(value) : value;
}

static struct vec2 pick_point(struct rng *rng, struct box within, bool is_snapped)
{
    const double x = pick(rng, within.low.x, within.high.x, is_snapped);
    return vec2(x, pick(rng, within.low.y, within.high.y, is_snapped));
}

static struct vec2 pick_end(struct rng *rng, const struct board_space *space, double left,
                            bool is_snapped)
{
    const struct box side = {{left, 0.0}, {left + 12.0, 30.0}};
    struct vec2 end = pick_point(rng, side, is_snapped);
    for (int attempt = 0; attempt < 100 && board_space_obstacle_at(space, end) != NULL; attempt++)
        end = pick_point(rng, side, is_snapped);
    return end;
}

struct board random_board(struct rng *rng, int most_obstacles, bool is_snapped)
{
    static struct box walls[MOST_OBSTACLES];
    static struct vec2 holes[MOST_OBSTACLES];
    assert(most_obstacles <= MOST_OBSTACLES);
    struct board board = {.size = {40, 30}, .walls = walls, .holes = holes};
    board.ball_radius = pick(rng, 0.6, 3.2, is_snapped) / 2.0;
    board.hole_radius = pick(rng, 0.6, 2.4, is_snapped);
    board.hole_rule = rng_chance(rng, 1, 3) ? HOLES_CLEAR : HOLES_CENTRE;
    for (int left = 1 + rng_below(rng, most_obstacles); left > 0; left--) {
        const struct vec2 corner = pick_point(rng, (struct box){{-2, -2}, {40, 30}}, is_snapped);
        struct vec2 size = pick_point(rng, (struct box){{1, 0}, {14, 2}}, is_snapped);
        if (rng_chance(rng, 1, 2))
            size = vec2(size.y, size.x);
        if (rng_chance(rng, 1, 3))
            holes[board.hole_count++] = corner;
        else
            walls[board.wall_count++] = (struct box){corner, vec2_add(corner, size)};
    }
    struct board_space space = board_space_new(&board);
    board.start = pick_end(rng, &space, 0.0, is_snapped);
    board.goal = pick_end(rng, &space, 28.0, is_snapped);
    board_space_free(&space);
    return board;
}

const char *board_as_text(const struct board *board)
{
    static char text[128 * (MOST_OBSTACLES + 4)];
    FILE *out = fmemopen(text, sizeof text, "w");
    assert(out != NULL);
    fprintf(out, "size %g %g\nball_radius %.17g\nhole_radius %.17g\nholes %s\n", board->size.x,
            board->size.y, board->ball_radius, board->hole_radius,
            board->hole_rule == HOLES_CLEAR ? "clear" : "center");
    fprintf(out, "start %.17g %.17g\ngoal %.17g %.17g\n", board->start.x, board->start.y,
            board->goal.x, board->goal.y);
    for (const struct box *wall = board->walls; wall < board->walls + board->wall_count; wall++)
        fprintf(out, "wall %.17g %.17g %.17g %.17g\n", wall->low.x, wall->low.y, wall->high.x,
                wall->high.y);
    for (size_t i = 0; i < board->hole_count; i++)
        fprintf(out, "hole %.17g %.17g\n", board->holes[i].x, board->holes[i].y);
    fclose(out);
    return text;
}
