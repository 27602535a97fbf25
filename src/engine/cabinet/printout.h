/* Runs a bot or a recording with no screen, at full speed, and prints a report of the game. */
#ifndef ENGINE_CABINET_PRINTOUT_H
#define ENGINE_CABINET_PRINTOUT_H

#include "engine/launch.h"
#include "engine/stored/recording.h"

enum outcome printout_bot(const struct launch *launch, const struct session *session,
                          const struct printer *printer, struct error *err);

/* `mode` is as for origin_open(). A recording that departs gives OUTCOME_NO, and why. */
enum outcome printout_recording(const struct recording *recording, const struct mode *mode,
                                const struct session *session, const struct printer *printer,
                                struct error *err);

#endif
