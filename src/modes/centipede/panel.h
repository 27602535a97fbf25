/* The score, lives and settings, beside the field or on a line below it. */
#ifndef MODES_CENTIPEDE_PANEL_H
#define MODES_CENTIPEDE_PANEL_H

#include "engine/game.h"
#include "modes/centipede/layout.h"
#include "sim/centipede/centipede.h"

void centipede_draw_panel(const struct centipede *game, const struct game_view *view,
                          const struct centipede_layout *layout, struct canvas *canvas);

#endif
