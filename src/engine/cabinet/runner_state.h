/* What the runner's files share. Nothing else includes it. */
#ifndef ENGINE_CABINET_RUNNER_STATE_H
#define ENGINE_CABINET_RUNNER_STATE_H

#include "engine/bot.h"
#include "engine/cabinet/controls.h"
#include "engine/cabinet/initials.h"
#include "engine/cabinet/runner.h"
#include "engine/stored/playback.h"
#include "engine/stored/scores.h"
#include "engine/stored/suspension.h"

enum { SECOND_US = 1000000 };

enum player { PLAYER_PERSON, PLAYER_BOT, PLAYER_RECORDING };

enum phase {
    PHASE_TITLE,
    PHASE_ATTRACT,
    PHASE_PLAYING,
    PHASE_PAUSED,
    PHASE_ASKING, /* whether to quit or restart */
    PHASE_INITIALS,
    PHASE_OVER
};

/* What the title offers when there is a suspended game. */
enum choice { CHOICE_RESUME, CHOICE_NEW_GAME, CHOICE_DELETE, CHOICE_COUNT };

enum action {
    ACTION_NONE,
    ACTION_ACCEPT,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_QUIT,
    ACTION_AUTOFIRE,
    ACTION_GLYPHS,
    ACTION_HELP,
    ACTION_NEW_GAME,
    ACTION_NEXT_LEVEL,
    ACTION_ONE_PLAYER,
    ACTION_TWO_PLAYERS,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_TICK_BACK,
    ACTION_TICK_ON,
    ACTION_SKIP_BACK,
    ACTION_SKIP_ON,
    ACTION_LEAP_BACK,
    ACTION_LEAP_ON,
    ACTION_TO_START,
    ACTION_TO_END
};

struct runner {
    struct scene scene;
    struct session *session;
    struct launch *launch;
    struct launch *own_launch; /* the same, once the runner has gone on to another level */
    struct launch *next_level; /* on offer, once this one has been won */
    const struct game *game;
    enum player player;

    enum phase phase;
    int64_t phase_since_us;
    int64_t last_key_us; /* negative before the first advance */
    bool shows_help;
    struct point screen;

    struct match match;
    struct {
        int64_t since_us, ticks; /* so many ticks have been played since then */
        int speed;               /* doublings */
    } clock;

    struct controls controls; /* these serve a person */
    struct suspension suspension;
    struct match offer; /* a suspended game, until the title screen is left */
    char *offer_path;
    bool offer_gives_way; /* to a new game, since no more are kept */
    enum choice choice;
    struct match attract;
    enum action question;
    enum phase phase_before_question;

    struct bot *bot;
    struct playback playback;

    struct score_table table;
    struct score entered[2]; /* by each player of the game that is over; zero for none */
    int entering;            /* the player whose initials are wanted */
    struct initials initials;
    bool score_is_unsaved;
};

/* runner.c */
void runner_enter(struct runner *runner, enum phase phase, int64_t now_us);
bool runner_step(struct runner *runner);
void runner_restart_clock(struct runner *runner, int64_t now_us);
bool runner_fits(const struct runner *runner);

/* runner_match.c: the beginning and the end of a game, and what is kept of it */
bool runner_prepare(struct runner *runner, struct error *err);
void runner_start_new(struct runner *runner, int64_t now_us);
void runner_go_to_next_level(struct runner *runner, int64_t now_us);
void runner_resume(struct runner *runner, int64_t now_us);
void runner_delete_offer(struct runner *runner);
void runner_save(struct runner *runner, enum presence presence);
void runner_finish(struct runner *runner, int64_t now_us);
int runner_place(const struct runner *runner); /* that the player entering will have */
void runner_accept_initials(struct runner *runner, int64_t now_us);
void runner_leave(struct runner *runner);

/* runner_keys.c */
void runner_handle(struct scene *scene, const struct event *event, int64_t now_us);

/* runner_draw.c */
void runner_draw(const struct runner *runner, struct canvas *canvas);

/* runner_print.c: what the options ask of a run, with a screen or without */
struct bot *runner_new_bot(const struct launch *launch, struct error *err);
bool runner_wants_bot(const struct launch *launch);
int64_t runner_tick_limit(const struct launch *launch);
const char *runner_record_path(const struct launch *launch);
bool runner_check_options(const struct launch *launch, struct error *err);

#endif
