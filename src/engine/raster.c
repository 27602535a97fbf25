#include "engine/raster.h"

#include <stdlib.h>

#include "base/memory.h"
#include "draw/svg.h"
#include "engine/figure.h"
#include "engine/worker.h"

struct raster {
    struct worker *worker;
    struct raster_request request; /* the last that was started */
    struct screen_image shown;
    struct camera shown_camera;

    /* The worker's while it is busy. */
    struct input document;
    struct camera camera;
    struct image *image;
    struct error err;
};

struct raster *raster_new(void)
{
    struct raster *raster = memory_new(1, sizeof *raster);
    raster->worker = worker_new();
    return raster;
}

static void clean_up(void *data)
{
    struct raster *raster = data;
    image_free(raster->image);
    image_free(raster->shown.pixels);
    free(raster);
}

void raster_free(struct raster *raster)
{
    worker_free(raster->worker, clean_up, raster);
}

static void rasterise(void *data)
{
    struct raster *raster = data;
    raster->image = figure_rasterise(&raster->document, &raster->err);
    input_free(&raster->document);
}

static bool requests_are_equal(const struct raster_request *a, const struct raster_request *b)
{
    const struct study_view *x = &a->view, *y = &b->view;
    return a->result_serial == b->result_serial && point_same(a->size, b->size) &&
           point_same(a->cell, b->cell) && x->time == y->time && x->is_playing == y->is_playing &&
           x->layers == y->layers && x->page == y->page && x->viewport.zoom == y->viewport.zoom &&
           x->viewport.has_focus == y->viewport.has_focus &&
           x->viewport.focus.x == y->viewport.focus.x && x->viewport.focus.y == y->viewport.focus.y;
}

void raster_request(struct raster *raster, const struct raster_request *request)
{
    if (worker_is_busy(raster->worker) || requests_are_equal(request, &raster->request))
        return;
    struct drawing *drawing = drawing_for_screen(request->size, request->cell);
    raster->request = *request;
    raster->camera =
        request->study->draw(request->result, &request->view, drawing, drawing_bounds(drawing));
    raster->document = figure_document(drawing, "");
    drawing_free(drawing);
    worker_start(raster->worker, rasterise, raster);
}

bool raster_advance(struct raster *raster, struct error *err)
{
    static uint64_t serials; /* so that no two viewers' images are taken for the same */
    if (!worker_collect(raster->worker, 0))
        return true;
    if (!raster->image) {
        *err = raster->err;
        raster->request = (struct raster_request){0};
        return false;
    }
    image_free(raster->shown.pixels);
    raster->shown = (struct screen_image){raster->image, raster->request.size, ++serials};
    raster->shown_camera = raster->camera;
    raster->image = NULL;
    return true;
}

int raster_descriptor(const struct raster *raster)
{
    return worker_descriptor(raster->worker);
}

const struct screen_image *raster_image(const struct raster *raster, struct point size,
                                        struct camera *camera)
{
    if (!raster->shown.pixels || !point_same(raster->shown.size, size))
        return NULL;
    *camera = raster->shown_camera;
    return &raster->shown;
}
