/*
 * The ground in an isometric view from the south-west, with what is hidden removed. The world of
 * its pane is the plane of the screen, in metres, with y upwards.
 */
#ifndef MODES_MARBLE_ISOMETRIC_H
#define MODES_MARBLE_ISOMETRIC_H

#include "draw/draw.h"
#include "formats/height_file.h"
#include "sim/marble/world.h"

/* Unit vectors in the world: right and up on the screen, and towards the viewer. */
struct marble_eye {
    struct vec3 right, up, out;
};

extern const struct marble_eye isometric_eye;

static inline struct vec2 marble_eye_project(const struct marble_eye *eye, struct vec3 point)
{
    return vec2(vec3_dot(eye->right, point), vec3_dot(eye->up, point));
}

/* The direction on the map that looks like this one: right, and away from the viewer. */
struct vec2 isometric_to_map(struct vec2 way);
struct vec2 isometric_from_map(struct vec2 way);

/* It keeps its last picture, so drawing the same view again costs little. */
struct isometric;

/* The file must outlive it. */
struct isometric *isometric_new(const struct height_file *file,
                                const struct marble_physics *physics);
void isometric_free(struct isometric *isometric);

/* What the dry ground covers of the screen's plane. */
struct box isometric_extent(const struct isometric *isometric);

void isometric_draw(struct isometric *isometric, const struct pane *pane);

/* These two go by the last picture. */
bool isometric_hides(const struct isometric *isometric, struct vec3 point);
bool isometric_pick(const struct isometric *isometric, struct vec2 on_screen, struct vec2 *place);

#endif
