/* Shows a live game, and goes on to its player's next. */
#ifndef MODES_WATCH_SPECTATOR_H
#define MODES_WATCH_SPECTATOR_H

#include "engine/scene.h"
#include "engine/session.h"

/* `id` is that of the game's broadcast. */
struct scene *spectator_new(uint64_t id, struct session *session, struct error *err);

#endif
