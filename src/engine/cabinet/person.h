/* The person at the keyboard as a source of inputs. */
#ifndef ENGINE_CABINET_PERSON_H
#define ENGINE_CABINET_PERSON_H

#include "engine/cabinet/controls.h"
#include "engine/source.h"

/* The caller keeps both up to date, and they outlive the source. */
struct source *person_new(struct controls *controls, const struct point *screen);

#endif
