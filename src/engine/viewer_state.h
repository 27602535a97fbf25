/* What the files of the viewer share. */
#ifndef ENGINE_VIEWER_STATE_H
#define ENGINE_VIEWER_STATE_H

#include "engine/raster.h"
#include "engine/solver.h"

struct viewer {
    struct scene scene;
    struct session *session;
    struct solver *solver;
    struct raster *raster;
    unsigned result_serial;     /* counts the results */
    int64_t pixels_deadline_us; /* when to stop waiting to hear if pixels work; or WAKE_NEVER */
    int64_t busy_since_us;      /* or WAKE_NEVER */
    struct error failure; /* of the last change; like `notice`, it is shown until the next key */
    char notice[256];

    /* A key for the study that came during a solve, when its result could not be read. */
    int waiting_action;
    struct vec2 waiting_pointer;

    struct study_view view;
    struct camera camera;      /* of the last frame */
    struct canvas picture;     /* likewise, if it may have to stand in for the next */
    struct point picture_size; /* without the summary */
    int64_t clock_us;          /* when `view.time` was right */
    double duration;           /* of the result */
    int picked_knob;
    bool shows_help, shows_whole_summary;
    bool is_pressed, was_dragged;
    struct point mouse;
};

static inline const struct study *viewer_study(const struct viewer *viewer)
{
    return viewer->solver->shown.launch->subject.study;
}

/* Has the event loop wait for the work that is under way. */
static inline void viewer_update_descriptors(struct viewer *viewer)
{
    const int descriptors[] = {solver_descriptor(viewer->solver),
                               raster_descriptor(viewer->raster)};
    viewer->scene.descriptor_count = 0;
    for (int i = 0; i < 2; i++)
        if (descriptors[i] >= 0)
            viewer->scene.descriptors[viewer->scene.descriptor_count++] = descriptors[i];
}

/* The tables of viewer_keys, by what they act on. */
extern const struct key_spec viewer_viewport_keys[], viewer_time_keys[], viewer_knob_keys[],
    viewer_file_keys[], viewer_common_keys[];

void viewer_draw(struct scene *scene, struct canvas *canvas);

#endif
