/* The list of live games, from which one is chosen to watch. */
#ifndef MODES_WATCH_GAME_LIST_H
#define MODES_WATCH_GAME_LIST_H

#include "engine/scene.h"
#include "engine/session.h"

struct scene *game_list_new(struct session *session);

#endif
