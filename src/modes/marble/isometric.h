/*
 * The ground in an isometric view from the south-west, with hidden surfaces removed. Its pane's
 * coordinates are in the plane of the screen, in metres, with y upwards.
 */
#ifndef MODES_MARBLE_ISOMETRIC_H
#define MODES_MARBLE_ISOMETRIC_H

#include "draw/draw.h"
#include "formats/height_file.h"
#include "sim/marble/world.h"

/*
 * A direction of view, as unit vectors in space: right and up on the screen, and towards the
 * viewer.
 */
struct marble_eye {
    struct vec3 right, up, out;
};

extern const struct marble_eye isometric_eye;

static inline struct vec2 marble_eye_project(const struct marble_eye *eye, struct vec3 point)
{
    return vec2(vec3_dot(eye->right, point), vec3_dot(eye->up, point));
}

/*
 * Convert between a direction on the map and one that is given as right and away from the viewer.
 */
struct vec2 isometric_to_map(struct vec2 direction);
struct vec2 isometric_from_map(struct vec2 direction);

/* Caches its last picture, so drawing the same view again costs little. */
struct isometric;

/* The file must outlive it. */
struct isometric *isometric_new(const struct height_file *file,
                                const struct marble_physics *physics);
void isometric_free(struct isometric *isometric);

/* The part of the screen's plane that the ground above water covers. */
struct box isometric_extent(const struct isometric *isometric);

/* The height of the base on which the map is drawn. */
double isometric_base(const struct isometric *isometric);

void isometric_draw(struct isometric *isometric, const struct pane *pane);

/*
 * These two use the last picture: whether the ground hides a point, and what place is seen where.
 */
bool isometric_hides(const struct isometric *isometric, struct vec3 point);
bool isometric_pick(const struct isometric *isometric, struct vec2 on_screen, struct vec2 *place);

#endif
