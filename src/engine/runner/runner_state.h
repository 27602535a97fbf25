/* What the runner's files share. Nothing else includes it. */
#ifndef ENGINE_RUNNER_RUNNER_STATE_H
#define ENGINE_RUNNER_RUNNER_STATE_H

#include "engine/launch.h"
#include "engine/live/broadcast.h"
#include "engine/runner/clock.h"
#include "engine/runner/controls.h"
#include "engine/runner/ghost.h"
#include "engine/runner/initials.h"
#include "engine/runner/prediction.h"
#include "engine/source.h"
#include "engine/storage/score_table.h"
#include "engine/storage/suspended_games.h"

/* Who gives the inputs. The runner makes a new source for each game of the first two kinds. */
enum runner_player { PLAYER_PERSON, PLAYER_BOT, PLAYER_OTHER };

enum runner_phase {
    PHASE_TITLE,
    PHASE_ATTRACT,
    PHASE_PLAYING,
    PHASE_PAUSED,
    PHASE_ASKING, /* whether to quit or restart */
    PHASE_INITIALS,
    PHASE_OVER
};

/* What the title offers when there is a suspended game. */
enum runner_choice { CHOICE_RESUME, CHOICE_NEW_GAME, CHOICE_DELETE, CHOICE_COUNT };

enum runner_action {
    ACTION_NONE,
    ACTION_ACCEPT,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_QUIT,
    ACTION_AUTOFIRE,
    ACTION_GLYPHS,
    ACTION_HELP,
    ACTION_NEXT, /* a new game, or the next level */
    ACTION_NEXT_CHOICE,
    ACTION_PREVIOUS_CHOICE,
    ACTION_REPLAY,
    ACTION_YES,
    ACTION_NO,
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
    struct launch *launch;     /* null for PLAYER_OTHER */
    struct launch *own_launch; /* the same, once the runner has gone on to another level */
    struct launch *next_level; /* offered once this one has been won */
    const struct game *game;
    enum runner_player player;
    const char *record_path;        /* or null */
    struct score_category category; /* of the games that it starts */

    enum runner_phase phase;
    int64_t phase_since_us;
    int64_t last_key_us; /* negative before the first advance */
    bool shows_help;
    struct point screen;

    struct match match;
    struct source *source;
    enum source_state source_state; /* as last polled */
    struct error source_error;
    int ticks_unseen; /* that are due, but that the player's screen has yet to reach */
    struct game_clock clock;
    struct prediction prediction;
    struct ghost ghost;

    struct controls controls; /* these serve a person */
    int64_t last_control_us;  /* when a key last steered or fired; 0 if none has */
    /* until then, they are taken as meant for the game that ended */
    int64_t ignore_controls_until_us;
    struct suspension suspension; /* with the identity of the match */
    struct broadcast broadcast;
    struct match saved; /* the suspended game that the title offers to resume */
    char *saved_path;
    char *replaced_path; /* the suspended game to delete once a new one is saved; or null */
    struct error hint;   /* shown to the player until the next game starts; or empty */
    enum runner_choice choice;
    struct match attract;
    struct source *attract_source;
    enum runner_action question;
    enum runner_phase phase_before_question;
    struct scene *replay; /* of the game that is over, while it has the screen */

    struct score_table table;
    enum medal medal_before; /* that the player held before the game that is over */
    struct score entered[2]; /* by each player of the game that is over; zero for none */
    int entering;            /* the player whose initials are wanted */
    struct initials initials;
    bool score_is_unsaved;
};

/* After a game ends, steering keys are ignored until none has come for this long. */
enum { RUNNER_CONTROLS_SETTLE_US = 3 * SECOND_US / 4 };

#define RUNNER_PRACTICE "Practice: only a player's first attempt of the day counts."

/* runner.c: the phases and the clock */
void runner_enter_phase(struct runner *runner, enum runner_phase phase, int64_t now_us);
bool runner_allows_two(const struct runner *runner);
bool runner_fits(const struct runner *runner);
void runner_show_replay(struct runner *runner);

/* runner_match.c: the beginning and the end of a game */
bool runner_prepare(struct runner *runner, struct error *err);
void runner_start_new(struct runner *runner, int64_t now_us);
void runner_go_to_next_level(struct runner *runner, int64_t now_us);
void runner_resume(struct runner *runner, int64_t now_us);
void runner_lose_game_to_other_visit(struct runner *runner, int64_t now_us); /* which resumed it */
void runner_end_game(struct runner *runner, int64_t now_us);
/* in the table, of the player whose score is next */
int runner_entering_place(const struct runner *runner);
void runner_accept_initials(struct runner *runner, int64_t now_us);
void runner_leave(struct runner *runner);

/* runner_store.c: all that is read from the disk or kept there */
void runner_assign_identity(struct runner *runner,
                            bool is_starting); /* gives the match a new identity */
void runner_fetch_table(struct runner *runner);
void runner_choose_ghost(struct runner *runner);
void runner_store_score(struct runner *runner, const struct score *score);
void runner_write_record_file(struct runner *runner);
void runner_save(struct runner *runner, enum suspension_presence presence);
void runner_find_saved(struct runner *runner);
bool runner_take_saved(struct runner *runner); /* makes it the match; false if it is gone */
bool runner_new_game_replaces_saved(const struct runner *runner);
void runner_delete_saved(struct runner *runner);
void runner_forget_saved(struct runner *runner); /* stops offering it; its file stays */
void runner_discard_suspension(struct runner *runner);
void runner_close_suspension(struct runner *runner);

/* runner_live.c: the broadcast, and noticing when another visit has resumed the game */
void runner_open_broadcast(struct runner *runner);
void runner_close_broadcast(struct runner *runner);
int64_t runner_update_live(struct runner *runner,
                           int64_t now_us); /* returns when it next needs to */

/* runner_keys.c */
enum { RUNNER_MOST_KEY_TABLES = 3 };
struct runner_key_tables {
    const struct key_spec *tables[RUNNER_MOST_KEY_TABLES + 1]; /* null-terminated */
};
struct runner_key_tables runner_key_tables(const struct runner *runner);
void runner_handle(struct runner *runner, const struct event *event, int64_t now_us);

/* runner_draw.c, with runner_title.c and runner_over.c */
void runner_draw(const struct runner *runner, struct canvas *canvas);
void runner_draw_match(const struct runner *runner, const struct match *match,
                       struct canvas *canvas);
struct canvas runner_open_dialog(const struct runner *runner, struct canvas *canvas, int cols,
                                 int rows);
void runner_draw_title(const struct runner *runner, struct canvas *canvas);
void runner_draw_attract(const struct runner *runner, struct canvas *canvas);
void runner_draw_initials(const struct runner *runner, struct canvas *canvas);
void runner_draw_over(const struct runner *runner, struct canvas *canvas);

#endif
