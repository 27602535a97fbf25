/* What stands on the ground, in either view: balls with their shadows and rods, and the goal. */
#ifndef MODES_MARBLE_SCENERY_H
#define MODES_MARBLE_SCENERY_H

#include "modes/marble/isometric.h"
#include "sim/marble/run.h"

struct marble_scenery {
    struct pane pane;
    const struct marble_world *world;
    const struct isometric *isometric; /* as it was last drawn; null for the view from above */
};

struct vec2 marble_scenery_project(const struct marble_scenery *scenery, struct vec3 point);
bool marble_scenery_hides(const struct marble_scenery *scenery, struct vec3 point);

/* The point of the ground, or of the water, at a place. */
struct vec3 marble_scenery_ground(const struct marble_scenery *scenery, struct vec2 place);

/*
 * The first ball has a mark that turns with it, and is drawn in outline when the ground hides it.
 */
void marble_draw_balls(const struct marble_scenery *scenery, const struct marble_pose *poses,
                       int count);

/* A circle that lies on the ground. */
void marble_draw_ring(const struct marble_scenery *scenery, struct style style, struct vec2 centre,
                      double radius);

#endif
