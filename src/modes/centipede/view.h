/* The field of a game in progress. */
#ifndef MODES_CENTIPEDE_VIEW_H
#define MODES_CENTIPEDE_VIEW_H

#include "modes/centipede/layout.h"
#include "sim/centipede/centipede.h"

void centipede_draw_field(const struct centipede *game, const struct centipede_layout *layout,
                          struct canvas *canvas);

#endif
