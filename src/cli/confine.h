/* --confine: has the kernel restrict a kiosk visit to its own part of the state folder. */
#ifndef CLI_CONFINE_H
#define CLI_CONFINE_H

#include "engine/session.h"

/*
 * From then on, the process can write only the score tables, the live games and its player's own
 * folder. It can read those, other players' folders and the terminfo database, and can start no
 * program. A visitor without a name may write the whole state folder. Where the kernel has no
 * Landlock, nothing is restricted.
 */
bool confine_visit(const struct session *session, struct error *err);

#endif
