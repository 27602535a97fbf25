/* --confine: has the kernel shut a visit out of all but its part of the state folder. */
#ifndef CLI_CONFINE_H
#define CLI_CONFINE_H

#include "engine/session.h"

/*
 * For good, the process can then write only the tables, the live games and its player's own folder,
 * and read only those, other players' folders and the terminal database. It can start no program.
 * Without a name, the whole state folder is its own. Where the kernel has no Landlock, nothing
 * changes.
 */
bool confine_visit(const struct session *session, struct error *err);

#endif
