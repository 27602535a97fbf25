/* What keys do in each of the runner's phases. */
#include "base/maths.h"
#include "engine/runner/runner.h"
#include "engine/runner/runner_state.h"

enum {
    SLOWEST = -3,
    FASTEST = 5,
    SKIP_TICKS = 5 * TICKS_PER_SECOND,
    LEAP_TICKS = 60 * TICKS_PER_SECOND
};

const struct key_spec runner_keys[] = {
    {"Enter Space", ACTION_ACCEPT, "start or continue", NULL},
    {"p", ACTION_PAUSE, "pause", NULL},
    {"r", ACTION_RESTART, "restart; during Centipede it asks first", NULL},
    {"n", ACTION_NEXT, "at the title: a new game; after a win: the next level", NULL},
    {"Tab", ACTION_NEXT_CHOICE, NULL, NULL},
    {"Shift-Tab", ACTION_PREVIOUS_CHOICE, NULL, NULL},
    {"v", ACTION_REPLAY, "after a game: watch it again", NULL},
    {"g", ACTION_GLYPHS, "change the glyphs", NULL},
    {"?", ACTION_HELP, "list the keys", NULL},
    {"q Esc", ACTION_QUIT, "go back; in play it asks first", NULL},
    {0},
};

const struct key_spec runner_autofire_keys[] = {
    {"f", ACTION_AUTOFIRE, "switch autofire on or off", NULL},
    {0},
};

const struct key_spec runner_two_player_keys[] = {
    {"1", ACTION_ONE_PLAYER, "at the title: start for one player", NULL},
    {"2", ACTION_TWO_PLAYERS, "at the title: start for two", NULL},
    {0},
};

const struct key_spec runner_answer_keys[] = {
    {"y Y Enter", ACTION_YES, "yes, as does the key that raised the question", NULL},
    {"n N p Esc", ACTION_NO, "no", NULL},
    {0},
};

const struct key_spec runner_watch_keys[] = {
    {"p Space", ACTION_PAUSE, "pause", NULL},
    {"+ = ] Up k w", ACTION_FASTER, "faster", NULL},
    {"- [ Down j s", ACTION_SLOWER, "slower", NULL},
    {".", ACTION_TICK_ON, "on by one tick", NULL},
    {",", ACTION_TICK_BACK, "back by one tick, in a recording", NULL},
    {"Right l d", ACTION_SKIP_ON, "on by five seconds", NULL},
    {"Left h a", ACTION_SKIP_BACK, "back by five seconds, in a recording", NULL},
    {"PgDn Shift-Right >", ACTION_LEAP_ON, "on by a minute", NULL},
    {"PgUp Shift-Left <", ACTION_LEAP_BACK, "back by a minute, in a recording", NULL},
    {"End", ACTION_TO_END, "to the end of a recording", NULL},
    {"r Home", ACTION_TO_START, "start again", NULL},
    {"Enter", ACTION_ACCEPT, NULL, NULL},
    {"g", ACTION_GLYPHS, "change the glyphs", NULL},
    {"?", ACTION_HELP, "list the keys", NULL},
    {"q Esc", ACTION_QUIT, "go back", NULL},
    {0},
};

static void ask(struct runner *runner, enum runner_action question, int64_t now_us)
{
    runner->question = question;
    runner->phase_before_question = runner->phase;
    runner_enter_phase(runner, PHASE_ASKING, now_us);
}

static void start_for(struct runner *runner, int players, int64_t now_us)
{
    options_set_number(runner->launch->options, "players", players, FROM_USER);
    runner_start_new(runner, now_us);
}

static void take_choice(struct runner *runner, int64_t now_us)
{
    if (!runner->saved.state || runner->choice == CHOICE_NEW_GAME)
        runner_start_new(runner, now_us);
    else if (runner->choice == CHOICE_RESUME)
        runner_resume(runner, now_us);
    else
        runner_delete_saved(runner);
}

/* It does not wrap round, so that one stray key cannot move from Resume to Delete. */
static void move_choice(struct runner *runner, enum runner_action action, const struct event *event)
{
    const enum control control = controls_meaning(&runner->controls, event);
    const int step = (action == ACTION_NEXT_CHOICE || control == CONTROL_DOWN) -
                     (action == ACTION_PREVIOUS_CHOICE || control == CONTROL_UP);
    runner->choice = (enum runner_choice)clamp_int((int)runner->choice + step, 0, CHOICE_COUNT - 1);
}

static void handle_title(struct runner *runner, enum runner_action action,
                         const struct event *event, int64_t now_us)
{
    if (action == ACTION_ACCEPT)
        take_choice(runner, now_us);
    else if (action == ACTION_NEXT)
        runner_start_new(runner, now_us);
    else if (action == ACTION_ONE_PLAYER || action == ACTION_TWO_PLAYERS)
        start_for(runner, action == ACTION_ONE_PLAYER ? 1 : 2, now_us);
    else if (action == ACTION_QUIT)
        runner->scene.is_done = true;
    else if (runner->phase == PHASE_ATTRACT)
        runner_enter_phase(runner, PHASE_TITLE, now_us);
    else
        move_choice(runner, action, event);
}

/* A run that has been won, and is only playing its last moments, is not restarted. */
static void try_again(struct runner *runner, int64_t now_us)
{
    if (!runner->match.status.is_won)
        runner_start_new(runner, now_us);
}

static void handle_play(struct runner *runner, enum runner_action action, int64_t now_us)
{
    const bool is_paused = runner->phase == PHASE_PAUSED;
    if (action == ACTION_RESTART && runner->game->kind == GAME_COURSE)
        try_again(runner, now_us);
    else if (action == ACTION_QUIT || action == ACTION_RESTART)
        ask(runner, action, now_us);
    else if (action == ACTION_PAUSE || (action == ACTION_ACCEPT && is_paused))
        runner_enter_phase(runner, is_paused ? PHASE_PLAYING : PHASE_PAUSED, now_us);
}

/* The key that raised the question also answers it. */
static void handle_answer(struct runner *runner, enum runner_action action,
                          const struct event *event, int64_t now_us)
{
    const int answer = keys_action(runner_answer_keys, event);
    const bool is_yes = answer == ACTION_YES || action == runner->question;
    if (is_yes && runner->question == ACTION_QUIT)
        runner->scene.is_done = true;
    else if (is_yes)
        runner_start_new(runner, now_us);
    else if (answer == ACTION_NO)
        runner_enter_phase(runner, runner->phase_before_question, now_us);
    else if (action == ACTION_QUIT || action == ACTION_RESTART)
        runner->question = action;
}

static void handle_over(struct runner *runner, enum runner_action action, int64_t now_us)
{
    if (action == ACTION_ACCEPT || action == ACTION_RESTART)
        runner_start_new(runner, now_us);
    else if (action == ACTION_NEXT && runner->next_level)
        runner_go_to_next_level(runner, now_us);
    else if (action == ACTION_REPLAY)
        runner_show_replay(runner);
    else if (action == ACTION_QUIT)
        runner->scene.is_done = true;
}

static void handle_person(struct runner *runner, enum runner_action action,
                          const struct event *event, int64_t now_us)
{
    if (action == ACTION_AUTOFIRE)
        runner->controls.autofire = !runner->controls.autofire;
    else if (runner->phase == PHASE_TITLE || runner->phase == PHASE_ATTRACT)
        handle_title(runner, action, event, now_us);
    else if (runner->phase == PHASE_ASKING)
        handle_answer(runner, action, event, now_us);
    else if (runner->phase == PHASE_OVER)
        handle_over(runner, action, now_us);
    else
        handle_play(runner, action, now_us);
}

static void skip(struct runner *runner, int64_t ticks, enum runner_phase phase, int64_t now_us)
{
    if (ticks < 0 && !runner->source->type->jump)
        return;
    runner->source_state = source_seek(runner->source, &runner->match, runner->match.tick + ticks,
                                       &runner->source_error);
    if (runner->source_state == SOURCE_READY || runner->source_state == SOURCE_WAIT)
        runner_enter_phase(runner, phase == PHASE_OVER ? PHASE_PAUSED : phase, now_us);
    else if (runner->phase != PHASE_OVER)
        runner_end_game(runner, now_us);
}

static int64_t ticks_skipped(const struct runner *runner, enum runner_action action)
{
    switch (action) {
    case ACTION_TICK_ON:
        return 1;
    case ACTION_TICK_BACK:
        return -1;
    case ACTION_SKIP_ON:
        return SKIP_TICKS;
    case ACTION_SKIP_BACK:
        return -SKIP_TICKS;
    case ACTION_LEAP_ON:
        return LEAP_TICKS;
    case ACTION_LEAP_BACK:
        return -LEAP_TICKS;
    case ACTION_TO_END:
        return runner->source->type->length ? RECORDING_MOST_TICKS : 0;
    default:
        return 0;
    }
}

static void handle_watcher(struct runner *runner, enum runner_action action, int64_t now_us)
{
    const int64_t ticks = ticks_skipped(runner, action);
    const bool is_over = runner->phase == PHASE_OVER;
    if (ticks != 0) {
        skip(runner, ticks, ticks == 1 || ticks == -1 ? PHASE_PAUSED : runner->phase, now_us);
    } else if (action == ACTION_TO_START || (action == ACTION_ACCEPT && is_over)) {
        if (runner->player == PLAYER_BOT)
            runner_start_new(runner, now_us);
        else
            skip(runner, -runner->match.tick, PHASE_PLAYING, now_us);
    } else if (action == ACTION_FASTER || action == ACTION_SLOWER) {
        runner->clock.speed =
            clamp_int(runner->clock.speed + (action == ACTION_FASTER ? 1 : -1), SLOWEST, FASTEST);
        game_clock_restart(&runner->clock, now_us);
    } else if ((action == ACTION_PAUSE || action == ACTION_ACCEPT) && !is_over) {
        runner_enter_phase(runner, runner->phase == PHASE_PAUSED ? PHASE_PLAYING : PHASE_PAUSED,
                           now_us);
    } else if (action == ACTION_QUIT) {
        runner->scene.is_done = true;
    }
}

static void show_help(struct runner *runner, int64_t now_us)
{
    runner->shows_help = true;
    if (runner->phase == PHASE_PLAYING)
        runner_enter_phase(runner, PHASE_PAUSED, now_us);
    else if (runner->phase == PHASE_ATTRACT)
        runner_enter_phase(runner, PHASE_TITLE, now_us);
}

struct runner_key_tables runner_key_tables(const struct runner *runner)
{
    struct runner_key_tables keys = {{runner_watch_keys}};
    if (runner->player != PLAYER_PERSON)
        return keys;
    int count = 0;
    if (runner->game->has_autofire)
        keys.tables[count++] = runner_autofire_keys;
    if (runner_allows_two(runner))
        keys.tables[count++] = runner_two_player_keys;
    keys.tables[count] = runner_keys;
    return keys;
}

static enum runner_action action_of(const struct runner *runner, const struct event *event)
{
    const struct runner_key_tables keys = runner_key_tables(runner);
    int action = 0;
    for (int i = 0; keys.tables[i] && !action; i++)
        action = keys_action(keys.tables[i], event);
    return (enum runner_action)action;
}

static void handle_key(struct runner *runner, const struct event *event, int64_t now_us)
{
    const bool is_person = runner->player == PLAYER_PERSON;
    const enum runner_action action = action_of(runner, event);
    if (event->is_repeat && (is_person || ticks_skipped(runner, action) == 0))
        return;

    if (!runner_fits(runner)) /* there is no room to ask, and the game is saved anyway */
        runner->scene.is_done = action == ACTION_QUIT;
    else if (runner->shows_help)
        runner->shows_help = false;
    else if (action == ACTION_HELP)
        show_help(runner, now_us);
    else if (action == ACTION_GLYPHS)
        session_next_glyphs(runner->session);
    else if (is_person)
        handle_person(runner, action, event, now_us);
    else
        handle_watcher(runner, action, now_us);
}

static void interrupt(struct runner *runner, int64_t now_us)
{
    if (runner->scene.is_live)
        runner_enter_phase(runner, PHASE_PAUSED, now_us);
    runner->phase_before_question = PHASE_PAUSED;
    runner_save(runner, PRESENCE_AWAY);
}

static bool is_control(const struct runner *runner, const struct event *event)
{
    static const uint32_t first_keys[CONTROL_COUNT] = {[CONTROL_LEFT] = KEY_CODE_LEFT,
                                                       [CONTROL_RIGHT] = KEY_CODE_RIGHT,
                                                       [CONTROL_UP] = KEY_CODE_UP,
                                                       [CONTROL_DOWN] = KEY_CODE_DOWN,
                                                       [CONTROL_FIRE] = ' '};
    const struct event named = {.kind = event->kind,
                                .key = first_keys[controls_meaning(&runner->controls, event)]};
    return named.key && keys_action(runner->game->keys, &named) == GAME_CONTROL;
}

/* True if it was a control. Any other key ends a run, unless it is a control of other games. */
static bool steer(struct runner *runner, const struct event *event, int64_t now_us)
{
    if (is_control(runner, event))
        runner->last_control_us = now_us;
    else if (event->kind == EVENT_KEY && controls_meaning(&runner->controls, event) != CONTROL_NONE)
        return false;
    return controls_handle(&runner->controls, event);
}

/* Whether a key after the end is still meant for the game. Any other key shows that none is. */
static bool is_meant_for_ended_game(struct runner *runner, const struct event *event,
                                    int64_t now_us)
{
    const bool has_ended = runner->phase == PHASE_INITIALS || runner->phase == PHASE_OVER;
    if (runner->player != PLAYER_PERSON || !has_ended || event->kind != EVENT_KEY)
        return false;
    const bool is_left = now_us < runner->ignore_controls_until_us && is_control(runner, event);
    runner->ignore_controls_until_us = is_left ? now_us + RUNNER_CONTROLS_SETTLE_US : 0;
    return is_left;
}

void runner_handle(struct runner *runner, const struct event *event, int64_t now_us)
{
    if (event->kind == EVENT_INTERRUPTED) {
        interrupt(runner, now_us);
        return;
    }
    if (event->kind == EVENT_KEY && runner->last_key_us >= 0)
        runner->last_key_us = now_us;

    if (runner->scene.is_live ? steer(runner, event, now_us)
                              : is_meant_for_ended_game(runner, event, now_us))
        return;
    if (runner->phase == PHASE_INITIALS && runner_fits(runner)) {
        if (initials_handle(&runner->initials, event))
            runner_accept_initials(runner, now_us);
    } else if (event->kind == EVENT_KEY) {
        handle_key(runner, event, now_us);
    }
}
