/* Runs a bot or a recording with no screen, at full speed, and prints a report of the game. */
#ifndef ENGINE_RUNNER_HEADLESS_H
#define ENGINE_RUNNER_HEADLESS_H

#include "engine/launch.h"
#include "engine/storage/recording.h"

enum outcome headless_run_bot(const struct launch *launch, const struct session *session,
                              const struct printer *printer, struct error *err);

/* `mode` is as for recording_header_open(). A recording that departs gives OUTCOME_NO, and why. */
enum outcome headless_replay(const struct recording *recording, const struct mode *mode,
                             const struct session *session, const struct printer *printer,
                             struct error *err);

#endif
