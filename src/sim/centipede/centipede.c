/* Turns, lives, waves and the pauses between them. */
#include "sim/centipede/centipede.h"

#include "sim/centipede/rules.h"
#include "sim/centipede/spider.h"

enum {
    GUN_START_X = 119,
    FIRST_SIDE_HEAD_TICKS = 192,
    BANNER_TICKS = 160,
    WAVE_GAP_TICKS = 64,
    DYING_TICKS = 80,
    REPAIR_TICKS = 8,
    RESUME_TICKS = 24,
    REPAIR_POINTS = 5,
};

int centipede_newest_revision(enum centipede_rules rules)
{
    return rules == RULES_SWARM ? SWARM_REVISIONS : 1;
}

static void enter_phase(struct centipede *game, enum centipede_phase phase)
{
    game->phase = phase;
    game->phase_ticks = 0;
}

static void start_next_wave(struct centipede *game)
{
    rules_player(game)->wave++;
    rules_of(game)->start_wave(game, true);
}

static void start_life(struct centipede *game, bool announce)
{
    rules_player(game)->reserve--;
    game->life = (struct centipede_life){.gun_x = GUN_START_X, .gun_y = GUN_BOTTOM};
    spider_reset(game);
    rules_of(game)->start_wave(game, false);
    enter_phase(game, announce ? PHASE_BANNER : PHASE_PLAYING);
}

void centipede_start(struct centipede *game, struct centipede_settings settings, uint64_t seed)
{
    *game = (struct centipede){
        .settings = settings, .rng = rng_seeded(seed), .side_head_timer = FIRST_SIDE_HEAD_TICKS};
    for (int i = 0; i < settings.players; i++) {
        game->players[i] = (struct centipede_player){.next_bonus = settings.bonus,
                                                     .reserve = settings.lives,
                                                     .wave = 1,
                                                     .chain_length = ARCADE_SEGMENTS,
                                                     .chain_speed = 2,
                                                     .side_head_period = FIRST_SIDE_HEAD_TICKS};
        rules_of(game)->plant_field(&game->players[i].field, &game->rng);
    }
    start_life(game, settings.players > 1);
}

static void pass_turn(struct centipede *game)
{
    const int next = (game->turn + 1) % game->settings.players;
    const bool swap = next != game->turn && game->players[next].reserve > 0;
    if (!swap && rules_player(game)->reserve == 0) {
        enter_phase(game, PHASE_OVER);
        return;
    }
    if (rules_of(game)->count_segments(&game->life) == 0)
        start_next_wave(game);
    if (swap) {
        game->turn = next;
        game->side_head_timer = rules_player(game)->side_head_period;
    }
    start_life(game, swap);
}

static void play(struct centipede *game, struct centipede_input input)
{
    const struct centipede_rule_set *rules = rules_of(game);
    struct centipede_life *life = &game->life;
    if (!rules->play(game, input)) {
        game->lives_lost++;
        enter_phase(game, PHASE_DYING);
    } else if (life->wave_gap > 0) {
        if (--life->wave_gap == 0)
            start_next_wave(game);
    } else if (rules->count_segments(life) == 0) {
        life->wave_gap = WAVE_GAP_TICKS;
        life->side_heads_coming = false;
    }
}

/* Each repair starts the phase's count again, so that the last one times the return to play. */
static void repair(struct centipede *game)
{
    int column, row;
    if (game->phase_ticks == REPAIR_TICKS &&
        mushrooms_repair_one(rules_field(game), &column, &row)) {
        rules_award(game, REPAIR_POINTS);
        rules_flash(game, FLASH_REPAIR, column_centre(column), row_centre(row), REPAIR_POINTS);
        game->phase_ticks = 0;
    } else if (game->phase_ticks == RESUME_TICKS) {
        pass_turn(game);
    }
}

void centipede_tick(struct centipede *game, struct centipede_input input)
{
    if (game->phase == PHASE_OVER)
        return;
    game->tick++;
    if (game->phase == PHASE_PLAYING) {
        play(game, input);
        return;
    }
    game->phase_ticks++;
    if (game->phase == PHASE_REPAIRING)
        repair(game);
    else if (game->phase == PHASE_DYING && game->phase_ticks == DYING_TICKS)
        enter_phase(game, PHASE_REPAIRING);
    else if (game->phase == PHASE_BANNER && game->phase_ticks == BANNER_TICKS)
        enter_phase(game, PHASE_PLAYING);
}
