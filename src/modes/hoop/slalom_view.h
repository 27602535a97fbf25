/* The slalom, seen from behind the hoop. */
#ifndef MODES_HOOP_SLALOM_VIEW_H
#define MODES_HOOP_SLALOM_VIEW_H

#include "engine/game.h"
#include "sim/hoop/slalom.h"

/* `ghost` may be null. */
void slalom_draw(struct canvas *canvas, const struct slalom *slalom, const struct slalom *ghost,
                 const char *level, const struct game_view *view);

#endif
