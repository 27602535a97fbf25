#include "modes/centipede/game.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "modes/centipede/controls.h"
#include "modes/centipede/layout.h"
#include "modes/centipede/novice.h"
#include "modes/centipede/options.h"
#include "modes/centipede/panel.h"
#include "modes/centipede/prediction.h"
#include "modes/centipede/state_json.h"
#include "modes/centipede/title.h"
#include "modes/centipede/view.h"
#include "sim/centipede/bot.h"

const struct key_spec centipede_keys[] = {
    {.keys = "Left Right Up Down",
     .action = GAME_CONTROL,
     .help = "a tap moves one cell; also WASD, hjkl, keypad"},
    {.keys = "Shift", .help = "with a direction: run until another key"},
    {.keys = "Space", .action = GAME_CONTROL, .help = "fire, and stop a run"},
    {.keys = "Mouse", .help = "after a click, the gun heads for the pointer"},
    {0},
};

static void *create(void *subject, const struct options *options, int revision, struct error *err)
{
    (void)subject;
    (void)err;
    struct centipede *game = memory_new(1, sizeof *game);
    centipede_start(game, centipede_settings_of(options, revision), options_seed(options, "seed"));
    return game;
}

static int newest_revision(const struct options *options)
{
    return centipede_newest_revision((enum centipede_rules)options_choice(options, "rules"));
}

static void tick(void *state, struct game_input input)
{
    centipede_tick(state, (struct centipede_input){input.dx, input.dy, input.fire});
}

static struct game_status status(const void *state)
{
    const struct centipede *game = state;
    struct game_status now = {.is_over = game->phase == PHASE_OVER,
                              .is_ranked = true,
                              .players = game->settings.players,
                              .results = {game->players[0].score, game->players[1].score},
                              .bell_events = game->lives_lost + game->lives_won,
                              .setbacks = game->lives_lost};
    if (!now.is_over)
        return now;
    const int lead = game->players[0].score - game->players[1].score;
    if (now.players == 1)
        snprintf(now.verdict, sizeof now.verdict, "Overrun in wave %d", game->players[0].wave);
    else if (lead == 0)
        snprintf(now.verdict, sizeof now.verdict, "A draw");
    else
        snprintf(now.verdict, sizeof now.verdict, "Player %d wins", lead > 0 ? 1 : 2);
    return now;
}

static struct game_input steer(const void *state, struct game_steering *steering)
{
    return centipede_steer(state, steering);
}

static struct point least_size(const void *state)
{
    (void)state;
    return (struct point){LAYOUT_LEAST_COLS, LAYOUT_LEAST_ROWS};
}

static struct centipede_layout layout_of(const struct centipede *game, struct point screen)
{
    return layout_fit(centipede_current_player(game)->field.rows, screen);
}

static struct rect play_area(const void *state, struct point screen)
{
    return layout_of(state, screen).field;
}

static void draw(const void *state, const struct game_view *view, struct canvas *canvas)
{
    const struct centipede *game = state;
    const struct centipede_layout layout =
        layout_of(game, (struct point){canvas->cols, canvas->rows});
    centipede_draw_field(game, &layout, canvas);
    centipede_draw_panel(game, view, &layout, canvas);
}

/* Difficulty changes nothing in the swarm, so it does not divide that game's scores. */
static void table_name(const void *state, char *name, size_t size)
{
    const struct centipede_settings *settings = &((const struct centipede *)state)->settings;
    if (settings->rules == RULES_SWARM && settings->revision > 1) {
        snprintf(name, size, "swarm rev %d, %d lives, bonus %d", settings->revision,
                 settings->lives, settings->bonus);
    } else if (settings->rules == RULES_SWARM) {
        snprintf(name, size, "swarm, %d lives, bonus %d", settings->lives, settings->bonus);
    } else {
        snprintf(name, size, "arcade, %s, %d lives, bonus %d",
                 centipede_difficulty_names[settings->hard], settings->lives, settings->bonus);
    }
}

static void describe_play(const void *state, int player, char *text, size_t size)
{
    const struct centipede *game = state;
    const int fired = max_int(game->shots_fired[player], 1);
    snprintf(text, size, "wave %d, accuracy %d%%", game->players[player].wave,
             round_int(100.0 * game->shots_landed[player] / fired));
}

static void describe_progress(const void *state, char *text, size_t size)
{
    const struct centipede *game = state;
    const struct centipede_player *first = &game->players[0];
    const int lives = first->reserve + (game->turn == 0 && game->phase == PHASE_PLAYING);
    snprintf(text, size, "wave %d, %d %s", first->wave, lives, lives == 1 ? "life" : "lives");
}

static void draw_title(const void *state, struct canvas *canvas)
{
    (void)state;
    centipede_draw_title(canvas);
}

static void draw_poster(const void *state, struct canvas *canvas)
{
    (void)state;
    centipede_draw_poster(canvas);
}

static struct game_input expert(const void *state)
{
    const struct centipede_input input = centipede_bot(state);
    return (struct game_input){(int8_t)input.dx, (int8_t)input.dy, input.fire};
}

static struct keyboard_moves novice(const void *seen, int64_t ticks, void *memory)
{
    return centipede_novice(seen, ticks, memory);
}

static struct game_input attract(const void *state, int64_t ticks)
{
    (void)state;
    return centipede_attract(ticks);
}

static void write_json(const void *state, struct json *json)
{
    const struct centipede *game = state;
    const struct centipede_player *best =
        &game->players[game->players[1].score > game->players[0].score];
    json_string(json, "rules", centipede_rules_names[game->settings.rules]);
    json_integer(json, "score", best->score);
    json_integer(json, "wave", best->wave);
    json_open_array(json, "players");
    for (int i = 0; i < game->settings.players; i++) {
        json_open_object(json, NULL);
        json_integer(json, "score", game->players[i].score);
        json_integer(json, "wave", game->players[i].wave);
        json_close_object(json);
    }
    json_close_array(json);
}

static uint64_t hash(const void *state)
{
    return centipede_hash(state);
}

const struct game centipede_game = {
    .name = "centipede",
    .title = "Centipede",
    .kind = GAME_ARCADE,
    .unit = "",
    .ranking = HIGHEST_WINS,
    .keys = centipede_keys,
    .create = create,
    .destroy = free,
    .tick = tick,
    .status = status,
    .steer = steer,
    .least_size = least_size,
    .draw = draw,
    .table_name = table_name,
    .has_autofire = true,
    .has_two_players = true,
    .draw_title = draw_title,
    .play_area = play_area,
    .smooth_prediction = centipede_ease,
    .undo_setback = centipede_avert,
    .describe_play = describe_play,
    .describe_progress = describe_progress,
    .draw_poster = draw_poster,
    .expert = expert,
    .novice = novice,
    .novice_size = sizeof(struct centipede_novice),
    .revision = newest_revision,
    .attract = attract,
    .write_json = write_json,
    .write_state = centipede_write_state,
    .hash = hash,
    .state_size = sizeof(struct centipede),
};
