/* The main menu and its lists of levels. */
#ifndef MODES_MENU_MENU_H
#define MODES_MENU_MENU_H

#include "engine/scene.h"
#include "engine/session.h"

struct scene *menu_new(struct session *session);

#endif
