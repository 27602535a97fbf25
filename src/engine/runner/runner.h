/*
 * The runner is the scene that plays any game: title, clock, pause, scores and suspension. It is
 * the same for a person, a bot, a recording and any other source of inputs.
 */
#ifndef ENGINE_RUNNER_RUNNER_H
#define ENGINE_RUNNER_RUNNER_H

#include "engine/launch.h"
#include "engine/source.h"
#include "engine/storage/game_identity.h"

/* The keys of every game; those for autofire and for two players; and those for watching. */
extern const struct key_spec runner_keys[];
extern const struct key_spec runner_autofire_keys[];
extern const struct key_spec runner_two_player_keys[];
extern const struct key_spec runner_watch_keys[];

/* Those that answer a question. */
extern const struct key_spec runner_answer_keys[];

/* For a person, or under --bot for the bot. The arguments must outlive the scene. */
struct scene *runner_new(struct launch *launch, struct session *session, struct error *err);

/* The same, with results ranked in that category. */
struct scene *runner_new_in_category(struct launch *launch, const struct score_category *category,
                                     struct session *session, struct error *err);

/* Starts the game that the launch describes at once, with its own seed. */
void runner_skip_title(struct scene *scene, int64_t now_us);

/* The match that a runner has now, and the id of that game. */
const struct match *runner_match(const struct scene *scene);
uint64_t runner_game_id(const struct scene *scene);

/* Shows a match that a source plays, and stores nothing. It takes over both. */
struct scene *runner_watch(struct match *match, struct source *source, struct session *session);

#endif
