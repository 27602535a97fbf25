/* The cabinet round a game: one scene for a person, the bot and a recording. */
#ifndef ENGINE_CABINET_RUNNER_H
#define ENGINE_CABINET_RUNNER_H

#include "engine/launch.h"
#include "engine/stored/recording.h"

/* The keys of every game, those that one with autofire adds, and those for watching instead. */
extern const struct key_spec runner_keys[];
extern const struct key_spec runner_arcade_keys[];
extern const struct key_spec runner_watch_keys[];

/* For a person, or under --bot for the bot. The arguments must outlive the scene. */
struct scene *runner_new(struct launch *launch, struct session *session, struct error *err);

/* For a recording of the game that `launch` has opened. */
struct scene *runner_replay(struct launch *launch, const struct recording *recording,
                            struct session *session, struct error *err);

/* The same without a screen, at full speed. A recording that departs gives OUTCOME_NO, and why. */
enum outcome runner_print(struct launch *launch, struct session *session,
                          const struct printer *printer, struct error *err);
enum outcome runner_verify(struct launch *launch, const struct recording *recording,
                           struct session *session, const struct printer *printer,
                           struct error *err);

#endif
