#include "modes/race/race.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "engine/dialog.h"
#include "engine/list.h"
#include "engine/live/broadcast_reader.h"
#include "engine/live/pairing.h"
#include "engine/runner/runner.h"
#include "engine/runner/score_view.h"
#include "modes/centipede/mode.h"

enum { SEARCH_US = 250000, EXCHANGE_US = 200000, ONE_SECOND_US = 1000000 };

struct race {
    struct scene scene;
    struct session *session;
    struct broadcast broadcast;
    int64_t now_us, exchange_at_us;

    int rival_fd; /* -1 until there is a rival */
    struct broadcast_status rival;
    bool rival_has_left;

    struct launch *launch;
    struct scene *runner; /* null until the start */
    uint64_t game_id;     /* of the game that is the race; the runner may go on to others */
    struct error error;
};

static bool rival_has_finished(const struct race *race)
{
    return race->rival.race.is_over || race->rival_has_left;
}

static void wait_for_rival(struct race *race)
{
    if (race->rival_fd >= 0)
        close(race->rival_fd);
    race->rival_fd = -1;
    race->rival_has_left = false;
    race->broadcast.status.state = BROADCAST_WAITING;
    race->broadcast.status.race.rival = 0;
    broadcast_write_status(&race->broadcast);
}

/* Both play with the default options. Neither chose the seed, so the game is ranked as usual. */
static void start(struct race *race)
{
    struct options *options = launch_options(&centipede_mode);
    options_set_number(options, "seed", (double)race->broadcast.status.race.seed, FROM_DEFAULT);
    race->launch = launch_open_level(&centipede_mode, NULL, options, &race->error);
    race->runner = race->launch ? runner_new(race->launch, race->session, &race->error) : NULL;
    if (!race->runner) {
        race->session->notice = race->error;
        race->scene.is_done = true;
        return;
    }
    runner_skip_title(race->runner, race->now_us);
    race->game_id = runner_game_id(race->runner);
}

static void broadcast_own_game(struct race *race)
{
    struct broadcast_status *own = &race->broadcast.status;
    if (!race->runner || own->race.is_over)
        return;
    const bool is_same_game = runner_game_id(race->runner) == race->game_id;
    if (is_same_game)
        broadcast_describe_match(&race->broadcast, runner_match(race->runner));
    own->race.is_over = !is_same_game || runner_match(race->runner)->status.is_over;
    broadcast_write_status(&race->broadcast);
}

static void exchange_status(struct race *race)
{
    broadcast_own_game(race);
    race->rival_has_left = broadcast_is_closed(race->rival_fd);
    broadcast_read_status(race->rival_fd, &race->rival);
    race->exchange_at_us = race->now_us + EXCHANGE_US;
}

/* The event loop reads only the race's scene, so that must say what the runner's says. */
static void copy_runner_flags(struct race *race)
{
    const struct scene_type *type = race->scene.type;
    race->scene = *race->runner;
    race->scene.type = type;
}

static int64_t advance_to_start(struct race *race)
{
    if (race->rival_fd < 0)
        race->rival_fd = pairing_try(&race->broadcast, race->session, race->now_us);
    if (race->rival_fd >= 0)
        exchange_status(race);
    if (race->rival_has_left)
        wait_for_rival(race);
    const int64_t start_us =
        race->rival_fd >= 0 ? race->broadcast.status.race.start_us : WAKE_NEVER;
    if (race->now_us >= start_us)
        start(race);
    return start_us < race->now_us + SEARCH_US ? start_us : race->now_us + SEARCH_US;
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct race *race = (struct race *)scene;
    race->now_us = now_us;
    const int64_t search_us = race->runner ? WAKE_NEVER : advance_to_start(race);
    if (!race->runner)
        return search_us;
    const int64_t wake_us = race->runner->type->advance(race->runner, now_us);
    copy_runner_flags(race);
    if (now_us >= race->exchange_at_us || !scene->is_live)
        exchange_status(race);
    return rival_has_finished(race) || wake_us < race->exchange_at_us ? wake_us
                                                                      : race->exchange_at_us;
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    struct race *race = (struct race *)scene;
    if (race->runner) {
        race->runner->type->handle(race->runner, event, now_us);
        copy_runner_flags(race);
    } else if (keys_action(list_keys, event) == LIST_BACK) {
        scene->is_done = true;
    }
}

static void draw_lobby(const struct race *race, struct canvas *canvas)
{
    const struct broadcast_status *own = &race->broadcast.status;
    char first[96], second[96];
    if (race->rival_fd < 0) {
        snprintf(first, sizeof first, "Waiting for %s",
                 own->race.wanted[0] ? own->race.wanted : "a rival");
        snprintf(second, sizeof second, "%s",
                 own->race.wanted[0] ? "The race starts when they choose Race too."
                                     : "The race starts when another player chooses Race.");
    } else {
        snprintf(first, sizeof first, "%s against %s", own->player, race->rival.player);
        snprintf(second, sizeof second, "You both get the same game. It starts in %d",
                 (int)((own->race.start_us - race->now_us + ONE_SECOND_US / 2) / ONE_SECOND_US));
    }
    struct canvas box = dialog_open(canvas, canvas_bounds(canvas), 52, 7);
    canvas_centre_text(&box, 0, ink_bold(COLOUR_GOOD), "RACE");
    canvas_centre_text(&box, 2, ink_bold(COLOUR_DEFAULT), first);
    canvas_centre_text(&box, 3, ink(COLOUR_DEFAULT), second);
    canvas_centre_text(&box, 4, ink(COLOUR_DEFAULT), "The higher score wins.");
    dialog_centre_prompt(&box, 6, "{arrows} move   {space} fire   {q} back");
}

/* A player who has finished can still be overtaken, so the race is decided once the one behind has
 * finished. */
static void describe_standing(const struct race *race, char *text, size_t size)
{
    const struct broadcast_status *own = &race->broadcast.status;
    const double lead = own->result - race->rival.result;
    if (lead > 0.0 && rival_has_finished(race))
        snprintf(text, size, "You win!");
    else if (lead < 0.0 && own->race.is_over)
        snprintf(text, size, "%s wins", race->rival.player);
    else if (lead == 0.0)
        snprintf(text, size,
                 own->race.is_over && rival_has_finished(race) ? "A tie" : "Tied so far");
    else
        snprintf(text, size, "You %s by %.0f", lead > 0.0 ? "lead" : "trail",
                 lead > 0.0 ? lead : -lead);
}

static void draw_rival(const struct race *race, struct canvas *row)
{
    const struct broadcast_status *rival = &race->rival;
    const char *progress = rival->race.is_over    ? "finished"
                           : race->rival_has_left ? "has left"
                                                  : rival->progress;
    char standing[64];
    describe_standing(race, standing, sizeof standing);
    int x = canvas_printf(row, 0, 0, ink_reverse(COLOUR_ACCENT), " %s ", rival->player);
    x = canvas_printf(row, x, 0, ink(COLOUR_DEFAULT), " %s, %s   ",
                      score_text(rival->result, "").text, progress);
    canvas_text(
        row, x, 0,
        ink_bold(race->broadcast.status.result >= rival->result ? COLOUR_GOOD : COLOUR_WARNING),
        standing);
}

/* The rival's line is the last row, so that the mouse's coordinates need no offset for the runner.
 */
static void draw(struct scene *scene, struct canvas *canvas)
{
    struct race *race = (struct race *)scene;
    if (!race->runner) {
        draw_lobby(race, canvas);
        return;
    }
    struct rect area = canvas_bounds(canvas);
    if (runner_game_id(race->runner) == race->game_id) {
        struct canvas row = canvas_window(canvas, rect_take_bottom(&area, 1));
        draw_rival(race, &row);
    }
    struct canvas rest = canvas_window(canvas, area);
    race->runner->type->draw(race->runner, &rest);
    copy_runner_flags(race);
}

static void destroy(struct scene *scene)
{
    struct race *race = (struct race *)scene;
    broadcast_own_game(race);
    if (race->runner)
        race->runner->type->destroy(race->runner);
    launch_close(race->launch);
    if (race->rival_fd >= 0)
        close(race->rival_fd);
    broadcast_close(&race->broadcast);
    free(race);
}

struct scene *race_new(const char *wanted, struct session *session, struct error *err)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = draw, .destroy = destroy};
    struct race *race = memory_new(1, sizeof *race);
    race->scene.type = &type;
    race->session = session;
    race->rival_fd = -1;
    broadcast_open(&race->broadcast, session, BROADCAST_WAITING, NULL);
    if (!race->broadcast.path) {
        free(race);
        error_set(err, "a rival could not find you, since the state folder cannot be written");
        return NULL;
    }
    snprintf(race->broadcast.status.race.wanted, sizeof race->broadcast.status.race.wanted, "%s",
             wanted ? wanted : "");
    wait_for_rival(race);
    return &race->scene;
}
