/* The list of live games, from which one is chosen to watch. */
#ifndef MODES_WATCH_CHOOSER_H
#define MODES_WATCH_CHOOSER_H

#include "engine/scene.h"
#include "engine/session.h"

struct scene *chooser_new(struct session *session);

#endif
