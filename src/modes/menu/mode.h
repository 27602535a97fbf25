/* The menu, which is what `cellcade` alone shows. It is not in the list of commands. */
#ifndef MODES_MENU_MODE_H
#define MODES_MENU_MODE_H

#include "engine/mode.h"

extern const struct mode menu_mode;

#endif
