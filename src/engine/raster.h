/* A study's figure as pixels for the screen. It is rasterised off the event loop. */
#ifndef ENGINE_RASTER_H
#define ENGINE_RASTER_H

#include "engine/session.h"
#include "engine/study.h"

struct raster;

/* What a frame is to show. */
struct raster_request {
    const struct study *study;
    const void *result;
    unsigned result_serial; /* changes when the result does */
    struct study_view view;
    struct point size; /* in cells, from the top left of the screen */
    struct point cell; /* in pixels */
};

struct raster *raster_new(void);
void raster_free(struct raster *raster);

/* Starts on the request, unless that is what was last drawn, or an earlier one is under way. */
void raster_request(struct raster *raster, const struct raster_request *request);

/* Takes in a finished image. False, with an error, if it could not be made. */
bool raster_advance(struct raster *raster, struct error *err);

/* Can be read when there is something for raster_advance(); or -1. */
int raster_descriptor(const struct raster *raster);

/* The newest image and the study's camera in it, if it is for that size. Otherwise null. */
const struct screen_image *raster_image(const struct raster *raster, struct point size,
                                        struct camera *camera);

#endif
