/* The tables on the screen, from which recordings can be watched. */
#ifndef MODES_SCORES_SCREEN_H
#define MODES_SCORES_SCREEN_H

#include "engine/scene.h"
#include "modes/scores/listing.h"

struct scene *scores_screen_new(struct session *session, enum listing_extent extent);

#endif
