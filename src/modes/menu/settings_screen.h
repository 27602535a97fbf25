/* The screen on which settings are changed. Each change takes effect and is stored at once. */
#ifndef MODES_MENU_SETTINGS_SCREEN_H
#define MODES_MENU_SETTINGS_SCREEN_H

#include "engine/scene.h"
#include "engine/session.h"

struct scene *settings_screen_new(struct session *session);

#endif
