/* Runs a scene on the terminal. docs/terminal.md says how. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include <stdbool.h>

#include "base/error.h"
#include "engine/scene.h"
#include "engine/session.h"

/* Returns, with the terminal restored, when the scene is done, a signal asks the program to end,
 * the terminal is lost or a kiosk's visit has been idle too long. Fails only if there is no usable
 * terminal. */
bool term_run(struct scene *scene, struct session *session, struct error *err);

/* Call once all is saved. A terminal that has stopped reading can then hold up the program for two
 * seconds at most: from now in a kiosk, and otherwise from a signal to end. */
void term_limit_last_writes(const struct session *session);

/* Call last. Dies of the signal that ended term_run(), if one did, so that the shell
 * sees it. Until then such signals only wait. */
void term_finish(void);

#endif
