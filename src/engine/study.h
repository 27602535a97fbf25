/*
 * The interface of a study, which is a command that computes something and shows it. It solves its
 * options into an unchanging result, draws that for a view, and reports it. One viewer (viewer.h)
 * and one printer (picture.h) serve them all.
 */
#ifndef ENGINE_STUDY_H
#define ENGINE_STUDY_H

#include <stdbool.h>

#include "base/error.h"
#include "draw/draw.h"
#include "engine/keys.h"
#include "engine/options.h"
#include "engine/report.h"

/* What the viewer keeps between frames. A printed picture has the whole run and no cursor. */
struct study_view {
    bool is_interactive;
    bool is_playing;
    double time; /* of the cursor, in seconds; the duration when printing */
    struct camera_viewport viewport;
    unsigned layers;      /* bits that the study gives meaning to, all 0 at first */
    int page;             /* likewise */
    const char *title;    /* that the file gives; empty or null if none */
    const void *previous; /* the result before the last change, or null */
};

/*
 * A knob is an option that can be changed in the viewer: Tab picks it, and [ and ] lower and raise
 * it. A table of these ends with a null option.
 */
struct study_knob {
    const char *option;
    double step;   /* added, in the option's typed unit; flags and choices need none */
    double factor; /* if not 0, multiplies instead, and `step` is the least value above 0 */
};

enum study_reaction {
    REACTION_NONE, /* leaves the key to the viewer */
    REACTION_REDRAW,
    REACTION_SOLVE,
    REACTION_PREPARE /* calls the study's prepare(), and then solves */
};

/* What a study's own key may look at and change. */
struct study_action {
    int action;
    struct vec2 pointer;         /* world point of a click, or the middle of the picture */
    const struct camera *camera; /* of the last frame */
    struct study_view *view;
    struct error *failure;   /* shown until the next key, if set */
    struct options *options; /* set as FROM_USER; undone if they cannot be solved */
};

struct study {
    /*
     * `subject` is the mode's data, and outlives every result; `options` does not. The viewer calls
     * this on another thread, one call at a time, and may cancel it: see base/cancel.h.
     */
    void *(*solve)(void *subject, const struct options *options, struct error *err);
    void (*discard)(void *result);

    /* Fills an area of any size. Returns the camera that zooming, panning and clicks act on. */
    struct camera (*draw)(const void *result, const struct study_view *view,
                          struct drawing *drawing, struct rect area);

    void (*summarise)(const void *result, const struct study_view *view, struct summary *summary);
    void (*write_json)(const void *result, struct json *json); /* the members of an open object */
    void (*write_csv)(const void *result, struct csv *csv);

    /* All that follows may be null or false. */
    void (*write_geojson)(const void *result, struct json *json); /* as write_json() */
    bool (*answer_is_no)(const void *result); /* "no route", say: exit status 1 */
    double (*duration)(const void *result);
    bool starts_playing;                     /* otherwise the cursor starts at the end */
    double (*time_step)(const void *result); /* the seconds that , and . move the cursor by */

    /* For a result that is worth showing, and yet ends in an error and exit status 2. */
    bool (*has_failed)(const void *result, struct error *err);

    /*
     * For --sweep: one result that shows them all, or null to have them side by side. It borrows
     * from its arguments, is never written as JSON or CSV, and is released by free().
     */
    void *(*overlay)(void *const *results, const char *const *labels, size_t count);

    /*
     * Results share nothing that solve() changes, so one can be drawn while the next is solved.
     * Otherwise the viewer shows the last frame until the solve ends.
     */
    bool is_reentrant;

    /* Writes a picture of its own in place of the figure, if it has one and returns true. */
    bool (*write_png)(const void *result, FILE *out);

    /* A quicker solve() for the menu, whose result is only drawn. */
    void *(*solve_preview)(void *subject, const struct options *options, struct error *err);

    const struct study_knob *knobs;
    const struct key_spec *keys; /* tried before the viewer's own */
    enum study_reaction (*act)(const void *result, const struct study_action *action);

    /*
     * Work that is too slow for act(), such as tuning. It runs on solve()'s thread, and sets
     * options.
     */
    bool (*prepare)(const void *result, struct options *options, struct error *err);

    /* A picture with a size of its own, such as a text maze, is printed whole, in bands. */
    bool (*whole_size)(const void *result, enum glyph_set glyphs, struct point *size);
    void (*draw_band)(const void *result, int first_row, struct canvas *band);
};

#endif
