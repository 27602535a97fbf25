#include "sim/centipede/spider.h"

#include "base/maths.h"
#include "sim/centipede/rules.h"
#include "sim/centipede/segments.h"

enum {
    LEFT_GATE = -8,
    RIGHT_GATE = 248,
    SHOT_TICKS = 128,
    WAIT_TICKS = 96,

    BOUNCE_ENTRY_ROW = 12,
    CHOICE_TICKS = 48,

    CHASE_TOP_ROW = 8,
    CHASE_NEAR_CELLS = 5,
};

void spider_reset(struct centipede *game)
{
    const int speed = rules_score(game) >= (game->settings.hard ? 1100 : 5100) ? 2 : 1;
    const int direction = rules_random_direction(&game->rng);
    game->life.spider =
        (struct centipede_spider){SPIDER_WAITING,
                                  {direction > 0 ? LEFT_GATE : RIGHT_GATE,
                                   row_centre(BOUNCE_ENTRY_ROW), direction * speed, -speed},
                                  .timer = WAIT_TICKS};
}

int spider_shoot(struct centipede_life *life)
{
    life->spider.state = SPIDER_SHOT;
    life->spider.timer = SHOT_TICKS;
    const int distance = abs(life->spider.at.y - life->gun_y);
    return distance < 22 ? 900 : distance < 64 ? 600 : 300;
}

static void eat(struct centipede *game, const struct centipede_motion *at)
{
    mushroom_remove(rules_field(game), column_at(at->x), row_at(at->y));
}

static int ceiling_row(int score)
{
    if (score >= 860000)
        return BOUNCE_ENTRY_ROW;
    return BOUNCE_ENTRY_ROW - clamp_int((score - 60000) / 20000, 0, 5);
}

static void choose_course(struct centipede *game, struct centipede_spider *spider)
{
    if (rng_chance(&game->rng, 1, 2)) {
        const bool on_field = spider->at.x >= 0 && spider->at.x < FIELD_WIDTH;
        spider->state =
            spider->state == SPIDER_DIAGONAL && on_field ? SPIDER_VERTICAL : SPIDER_DIAGONAL;
    }
    if (rng_chance(&game->rng, game->settings.hard ? 2 : 3, 4))
        spider->at.dy = -spider->at.dy;
    spider->timer = CHOICE_TICKS;
}

static void bounce(struct centipede *game, struct centipede_spider *spider)
{
    struct centipede_motion *at = &spider->at;
    if (--spider->timer == 0)
        choose_course(game, spider);
    if (spider->state == SPIDER_DIAGONAL)
        at->x += at->dx;
    at->y += at->dy;
    eat(game, at);

    const bool at_limit =
        at->dy < 0 ? at->y <= GUN_BOTTOM : at->y > row_centre(ceiling_row(rules_score(game)));
    if (at->x <= LEFT_GATE || at->x >= RIGHT_GATE)
        spider_reset(game);
    else if (at_limit || segments_lie_ahead(&game->life, at))
        at->dy = -at->dy;
}

static int chase_delay(struct centipede *game)
{
    const struct swarm_tuning *tuning = swarm_tuning_of(game);
    return tuning->least_chase_ticks +
           rng_below(&game->rng, tuning->most_chase_ticks - tuning->least_chase_ticks + 1);
}

static void chase(struct centipede *game, struct centipede_spider *spider)
{
    struct centipede_motion *at = &spider->at;
    const int gun_row = row_at(game->life.gun_y);
    if (--spider->timer == 0) {
        spider->goal_row += sign_int(gun_row - spider->goal_row);
        spider->timer = chase_delay(game);
    }

    const int cells_away =
        abs(column_at(at->x) - column_at(game->life.gun_x)) + abs(row_at(at->y) - gun_row);
    const int direction = at->x <= GUN_LEFT ? 1 : at->x >= GUN_RIGHT ? -1 : sign_int(at->dx);
    at->dx = direction * (cells_away <= CHASE_NEAR_CELLS ? 2 : 1);
    at->dy = clamp_int(row_centre(spider->goal_row) - at->y, -2, 2);
    at->x += at->dx;
    at->y += at->dy;
    eat(game, at);
}

static void enter(struct centipede *game, struct centipede_spider *spider)
{
    if (game->settings.rules == RULES_SWARM) {
        spider->state = SPIDER_CHASING;
        spider->goal_row = CHASE_TOP_ROW;
        spider->at.y = row_centre(CHASE_TOP_ROW);
        spider->timer = chase_delay(game);
    } else {
        spider->state = SPIDER_DIAGONAL;
        spider->timer = rng_chance(&game->rng, 1, 2) ? 15 : 47;
    }
}

void spider_tick(struct centipede *game)
{
    struct centipede_spider *spider = &game->life.spider;
    switch (spider->state) {
    case SPIDER_SHOT:
        if (--spider->timer == 0)
            spider_reset(game);
        break;
    case SPIDER_WAITING:
        if (--spider->timer == 0)
            enter(game, spider);
        break;
    case SPIDER_DIAGONAL:
    case SPIDER_VERTICAL:
        bounce(game, spider);
        break;
    case SPIDER_CHASING:
        chase(game, spider);
        break;
    }
}
