/* What the files of --sweep share. */
#ifndef ENGINE_SWEEP_RESULT_H
#define ENGINE_SWEEP_RESULT_H

#include "engine/mode.h"

enum { SWEEP_MOST_VALUES = 100 };

struct sweep_run {
    char value[64];  /* as it was typed */
    char label[128]; /* "kp 8" */
    struct mode_subject subject;
    struct options *options; /* after the mode's open() has applied the level's */
};

struct sweep {
    const struct option_spec *option;
    struct sweep_run *runs;
    size_t count;
    struct options *shared; /* what the viewer starts from */
    struct study study;
    struct study_knob *knobs; /* the first run's, but for the option that is swept */
};

struct sweep_result {
    const struct sweep *sweep;
    void *results[SWEEP_MOST_VALUES];
    size_t count;
    void *overlay; /* or null, to set them side by side */
};

static inline const struct study *sweep_study_of(const struct sweep_result *result, size_t run)
{
    return result->sweep->runs[run].subject.study;
}

/* These fill in a struct study. */
struct camera sweep_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                         struct rect area);
void sweep_summarise(const void *solved, const struct study_view *view, struct summary *summary);
bool sweep_whole_size(const void *solved, enum glyph_set glyphs, struct point *size);
void sweep_draw_band(const void *solved, int first_row, struct canvas *band);

#endif
