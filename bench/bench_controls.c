/*
 * Ways to shorten or hide the stand of a held key on a terminal that reports no release.
 *
 * The novice's fingers work a modelled keyboard, which repeats its latest key 30 times a second
 * after half a second. Each way stands between that and the real controls, and may make up
 * releases. All is in simulated time, so the figures are the same on every machine.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "centipede/staging.h"
#include "engine/runner/controls.h"
#include "modes/centipede/game.h"
#include "modes/centipede/mode.h"
#include "modes/centipede/novice.h"
#include "support/measure.h"

enum { GAMES = 200, PAUSE_TICKS = 30, REPEAT_TICKS = 2, SEEN = NOVICE_DELAY_TICKS + 1 };
enum { GLIDE_TICKS = PAUSE_TICKS + 2, DOUBLE_TAP_TICKS = 15, REVERSAL_TICKS = 6 };

enum way { RELEASES, STAND, FAST_REPEATS, GLIDE, DOUBLE_TAP, REVERSAL, SHIFT, WAY_COUNT };

static const char *const way_names[WAY_COUNT] = {
    [RELEASES] = "releases reported",    [STAND] = "stand, then run",
    [FAST_REPEATS] = "repeats catch up", [GLIDE] = "every press glides",
    [DOUBLE_TAP] = "double tap glides",  [REVERSAL] = "reversal glides",
    [SHIFT] = "Shift runs, space stops",
};

struct rig {
    enum way direction;
    struct controls controls;
    struct point held; /* by the fingers */
    uint32_t repeating_key, last_key, gliding_key;
    int64_t tick, repeat_at, pressed_at, repeated_at, glide_until;
};

static uint32_t key_for(int x, int y)
{
    return x < 0 ? KEY_CODE_LEFT : x > 0 ? KEY_CODE_RIGHT : y < 0 ? KEY_CODE_DOWN : KEY_CODE_UP;
}

static void send(struct rig *rig, enum event_kind kind, uint32_t key, bool will_release)
{
    controls_handle(&rig->controls,
                    &(struct event){.kind = kind, .key = key, .will_release = will_release});
}

static void end_glide(struct rig *rig)
{
    if (rig->gliding_key)
        send(rig, EVENT_KEY_RELEASE, rig->gliding_key, false);
    rig->gliding_key = 0;
}

/* A glide is a hold that lasts until the repeats would begin, and then for as long as they do. */
static bool starts_glide(const struct rig *rig, uint32_t key)
{
    const bool is_same = key == rig->last_key;
    return rig->direction == GLIDE ||
           (rig->direction == DOUBLE_TAP && is_same &&
            rig->tick - rig->pressed_at <= DOUBLE_TAP_TICKS) ||
           (rig->direction == REVERSAL && !is_same &&
            rig->tick - rig->repeated_at <= REVERSAL_TICKS);
}

static void receive(struct rig *rig, uint32_t key, bool is_repeat)
{
    if (is_repeat && key == rig->gliding_key) {
        rig->glide_until = rig->tick + 2 * (int64_t)REPEAT_TICKS;
    } else if (!is_repeat && starts_glide(rig, key)) {
        end_glide(rig);
        send(rig, EVENT_KEY, key, true);
        rig->gliding_key = key;
        rig->glide_until = rig->tick + GLIDE_TICKS;
    } else {
        end_glide(rig);
        send(rig, EVENT_KEY, key, false);
        if (rig->direction == FAST_REPEATS) /* so that each repeat is a whole cell */
            send(rig, EVENT_KEY_RELEASE, key, false);
    }
    rig->last_key = key;
    *(is_repeat ? &rig->repeated_at : &rig->pressed_at) = rig->tick;
}

static void finger_down(struct rig *rig, uint32_t key, bool holds)
{
    if (rig->direction == RELEASES) {
        send(rig, EVENT_KEY, key, true);
    } else if (rig->direction == SHIFT && holds) {
        controls_handle(&rig->controls,
                        &(struct event){.kind = EVENT_KEY, .key = key, .shift = true});
    } else {
        receive(rig, key, false);
        rig->repeating_key = key;
        rig->repeat_at = rig->tick + PAUSE_TICKS;
    }
}

static void finger_up(struct rig *rig, uint32_t key)
{
    if (rig->direction == RELEASES)
        send(rig, EVENT_KEY_RELEASE, key, false);
    else if (rig->direction == SHIFT && key == rig->controls.now.run_key)
        send(rig, EVENT_KEY, ' ', false);
    if (key == rig->repeating_key)
        rig->repeating_key = 0;
}

/* `unit` is the axis. */
static void move_finger(struct rig *rig, struct point unit, int was_held, int held, int tap)
{
    if (was_held && was_held != held)
        finger_up(rig, key_for(was_held * unit.x, was_held * unit.y));
    if (tap)
        finger_down(rig, key_for(tap * unit.x, tap * unit.y), held != 0);
    if (tap && !held)
        finger_up(rig, key_for(tap * unit.x, tap * unit.y));
}

static void play_tick(struct rig *rig, struct centipede *game, struct keyboard_moves moves)
{
    move_finger(rig, (struct point){0, 1}, rig->held.y, moves.held.y, moves.taps.y);
    move_finger(rig, (struct point){1, 0}, rig->held.x, moves.held.x, moves.taps.x);
    rig->held = moves.held;
    if (rig->repeating_key && rig->tick >= rig->repeat_at) {
        receive(rig, rig->repeating_key, true);
        rig->repeat_at = rig->tick + REPEAT_TICKS;
    }
    if (rig->tick >= rig->glide_until)
        end_glide(rig);
    centipede_game.tick(game,
                        controls_input(&rig->controls, &centipede_game, game, (struct point){0}));
    rig->tick++;
}

static struct rig start(enum way direction, struct centipede *game, uint64_t seed)
{
    centipede_start(game, staged_settings(), seed);
    return (struct rig){direction, .controls.autofire = true, .repeated_at = -PAUSE_TICKS};
}

static int play_game(enum way direction, uint64_t seed)
{
    static struct centipede past[SEEN];
    struct centipede game;
    struct rig rig = start(direction, &game, seed);
    struct centipede_novice novice = {0};
    while (game.phase != PHASE_OVER) {
        past[rig.tick % SEEN] = game;
        const int64_t seen = rig.tick > NOVICE_DELAY_TICKS ? rig.tick - NOVICE_DELAY_TICKS : 0;
        play_tick(&rig, &game, centipede_novice(&past[seen % SEEN], rig.tick, &novice));
    }
    return game.players[0].score;
}

/* Cells gone in a second, after so many taps 0.2 s apart, or with none, a key held throughout. */
static double cells_gone(enum way direction, int taps)
{
    struct centipede game;
    struct rig rig = start(direction, &game, 1);
    game.life.gun_x = GUN_LEFT;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        const bool presses = tick % 12 == 0 && tick / 12 < max_int(taps, 1);
        play_tick(&rig, &game,
                  (struct keyboard_moves){.held = {taps == 0, 0}, .taps = {presses, 0}});
    }
    return (double)(game.life.gun_x - GUN_LEFT) / CELL_PIXELS;
}

static int compare_ints(const void *a, const void *b)
{
    return sign_int(*(const int *)a - *(const int *)b);
}

static void report(enum way direction, const char *what, double value, const char *unit)
{
    char name[80];
    snprintf(name, sizeof name, "%s: %s", way_names[direction], what);
    measure_report(name, value, unit);
}

int main(void)
{
    for (enum way direction = RELEASES; direction < WAY_COUNT; direction++) {
        int scores[GAMES];
        for (int i = 0; i < GAMES; i++)
            scores[i] = play_game(direction, (uint64_t)i + 1);
        qsort(scores, GAMES, sizeof *scores, compare_ints);
        const int *middle = scores + GAMES / 2;
        report(direction, "novice's median", (middle[-1] + middle[0]) / 2.0, "points");
        report(direction, "one tap", cells_gone(direction, 1), "cells");
        report(direction, "two taps", cells_gone(direction, 2), "cells");
        report(direction, "held for 1 s", cells_gone(direction, 0), "cells");
    }
    return 0;
}
