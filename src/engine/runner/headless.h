/* Runs a bot or a recording with no screen, at full speed, and prints a report of the game. */
#ifndef ENGINE_RUNNER_HEADLESS_H
#define ENGINE_RUNNER_HEADLESS_H

#include "engine/launch.h"
#include "engine/storage/recording.h"

enum mode_outcome headless_run_bot(const struct launch *launch, const struct session *session,
                                   const struct mode_printer *printer, struct error *err);

/*
 * `mode` is as for recording_header_open(). If the replay diverges from the recording, the result
 * is OUTCOME_NO and the error says where.
 */
enum mode_outcome headless_replay(const struct recording *recording, const struct mode *mode,
                                  const struct session *session, const struct mode_printer *printer,
                                  struct error *err);

#endif
