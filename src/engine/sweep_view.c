/* The picture and the summary of a sweep. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/sweep_result.h"

enum { GAP = 2, LEAST_COLS = 18, LEAST_ROWS = 5, MOST_HEADING_ROWS = 3 };

/* The run's part of the view: its own previous result, and a cursor that stops at its end. */
static struct study_view view_of(const struct sweep_result *result, size_t run,
                                 const struct study_view *view)
{
    const struct study *study = sweep_study_of(result, run);
    const struct sweep_result *previous = view->previous;
    struct study_view own = *view;
    own.time = fmin(view->time, study->duration ? study->duration(result->results[run]) : 0.0);
    own.previous = previous ? previous->results[run] : NULL;
    return own;
}

static struct study_view view_of_overlay(const struct study_view *view)
{
    const struct sweep_result *previous = view->previous;
    struct study_view own = *view;
    own.previous = previous ? previous->overlay : NULL;
    return own;
}

/* One for each run. The caller frees them. */
static struct summary *summaries_of(const struct sweep_result *result,
                                    const struct study_view *view)
{
    struct summary *summaries = memory_new(result->count, sizeof *summaries);
    for (size_t i = 0; i < result->count; i++) {
        const struct study_view own = view_of(result, i, view);
        sweep_study_of(result, i)->summarise(result->results[i], &own, &summaries[i]);
    }
    return summaries;
}

static bool is_common(const struct summary_item *item, const struct summary *summaries,
                      size_t count)
{
    for (const struct summary *summary = summaries; summary < summaries + count; summary++) {
        int i = 0;
        while (i < summary->count && strcmp(summary->items[i].text, item->text) != 0)
            i++;
        if (i == summary->count)
            return false;
    }
    return true;
}

/* What sets a run apart heads its picture. Returns the rows that it takes, or would. */
static int draw_heading(const struct sweep_result *result, const struct summary *summaries,
                        size_t run, struct drawing *drawing, struct rect area)
{
    const char *label = result->sweep->runs[run].label;
    const int cols = area.cols;
    struct rect row = rect_take_top(&area, 1);
    double used = drawing_text_width(drawing, label);
    int rows = 1;

    draw_text(drawing, &row, STYLE(COLOUR_ACCENT, .is_bold = true), "%s", label);
    for (int i = 0; i < summaries[run].count; i++) {
        const struct summary_item *item = &summaries[run].items[i];
        const double width = drawing_text_width(drawing, item->text);
        if (item->is_note || strcmp(item->text, label) == 0 ||
            (i > 0 && is_common(item, summaries, result->count)))
            continue;
        if (used + GAP + width > cols) {
            row = rect_take_top(&area, 1);
            rows++;
            used = -GAP;
        } else {
            rect_take_left(&row, GAP);
        }
        draw_text(drawing, &row, STYLE(item->colour), "%s", item->text);
        used += GAP + width;
    }
    return rows;
}

/* Columns for each row that the pictures would like: their own, or else a screen's. */
static double aspect_of(const struct sweep_result *result)
{
    const struct study *study = sweep_study_of(result, 0);
    struct point size;
    return study->whole_size && study->whole_size(result->results[0], GLYPHS_ASCII, &size)
               ? (double)size.x / max_int(size.y, 1)
               : 2.5;
}

/* How many tiles go across and down, for the pictures to be as large as they can. */
static struct point arrange(const struct sweep_result *result, struct rect area)
{
    const int count = (int)result->count;
    const double aspect = aspect_of(result);
    const int most_across = max_int((area.cols + GAP) / (LEAST_COLS + GAP), 1);
    const int most_down = max_int(area.rows / LEAST_ROWS, 1);
    struct point best = {most_across, most_down};
    double best_size = 0.0;
    for (int across = 1; across <= min_int(count, most_across); across++) {
        const int down = (count + across - 1) / across;
        const double size =
            fmin((double)area.cols / across, aspect * ((double)area.rows / down - 2.0));
        if (down <= most_down && size > best_size) {
            best = (struct point){across, down};
            best_size = size;
        }
    }
    return best;
}

static struct camera draw_tiles(const struct sweep_result *result, const struct study_view *view,
                                struct drawing *drawing, struct rect area)
{
    struct point tiles = arrange(result, area);
    if ((size_t)tiles.x * (size_t)tiles.y < result->count) {
        struct rect note = rect_take_bottom(&area, 1);
        tiles = arrange(result, area);
        draw_text(drawing, &note, STYLE(COLOUR_WARNING), "There is room for %d of the %zu runs.",
                  tiles.x * tiles.y, result->count);
    }
    const size_t shown = (size_t)min_int(tiles.x * tiles.y, (int)result->count);
    const int cols = max_int((area.cols + GAP) / tiles.x - GAP, 0);
    const int rows = area.rows / max_int(tiles.y, 1);
    struct summary *summaries = summaries_of(result, view);
    struct camera first = {0};

    /* Measured at the end of the runs, so that the pictures stay put while the cursor moves. */
    struct summary *finals =
        summaries_of(result, &(struct study_view){.time = INFINITY, .page = view->page});
    int heading_rows = 1;
    for (size_t i = 0; i < shown; i++)
        heading_rows = max_int(
            heading_rows, draw_heading(result, finals, i, drawing, (struct rect){.cols = cols}));
    heading_rows = min_int(heading_rows, clamp_int(rows / 4, 1, MOST_HEADING_ROWS));

    for (size_t i = 0; i < shown; i++) {
        struct rect tile = {area.x + (int)i % tiles.x * (cols + GAP),
                            area.y + (int)i / tiles.x * rows, cols, rows};
        const struct study_view own = view_of(result, i, view);
        draw_heading(result, summaries, i, drawing, rect_take_top(&tile, heading_rows));
        const struct camera camera =
            sweep_study_of(result, i)->draw(result->results[i], &own, drawing, tile);
        if (i == 0)
            first = camera;
    }
    free(finals);
    free(summaries);
    return first;
}

struct camera sweep_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                         struct rect area)
{
    const struct sweep_result *result = solved;
    if (!result->overlay)
        return draw_tiles(result, view, drawing, area);
    const struct study_view own = view_of_overlay(view);
    return sweep_study_of(result, 0)->draw(result->overlay, &own, drawing, area);
}

void sweep_summarise(const void *solved, const struct study_view *view, struct summary *summary)
{
    const struct sweep_result *result = solved;
    if (result->overlay) {
        const struct study_view own = view_of_overlay(view);
        sweep_study_of(result, 0)->summarise(result->overlay, &own, summary);
        return;
    }
    struct summary *summaries = summaries_of(result, view);
    for (int i = 1; i < summaries[0].count && summary->count < SUMMARY_MOST_ITEMS; i++)
        if (is_common(&summaries[0].items[i], summaries, result->count))
            summary->items[summary->count++] = summaries[0].items[i];
    for (size_t run = 0; run < result->count; run++) {
        for (int i = 0; i < summaries[run].count; i++) {
            const struct summary_item *item = &summaries[run].items[i];
            if (item->is_note && !is_common(item, summaries, result->count))
                summary_note(summary, item->colour, "%s: %s", result->sweep->runs[run].label,
                             item->text);
        }
    }
    free(summaries);
}

/* Pictures with a size of their own are printed one below another, each under one line. */
enum { WHOLE_HEADING_COLS = 79 };

bool sweep_whole_size(const void *solved, enum glyph_set glyphs, struct point *size)
{
    const struct sweep_result *result = solved;
    *size = (struct point){WHOLE_HEADING_COLS, 0};
    for (size_t i = 0; i < result->count; i++) {
        const struct study *study = sweep_study_of(result, i);
        struct point own;
        if (!study->whole_size || !study->whole_size(result->results[i], glyphs, &own))
            return false;
        *size = (struct point){max_int(size->x, own.x), size->y + own.y + 2};
    }
    return true;
}

void sweep_draw_band(const void *solved, int first_row, struct canvas *band)
{
    const struct sweep_result *result = solved;
    struct summary *summaries = summaries_of(result, &(struct study_view){.time = INFINITY});
    struct drawing *drawing = drawing_on_canvas(band);
    int top = -first_row;

    for (size_t i = 0; i < result->count && top < band->rows; i++) {
        const struct study *study = sweep_study_of(result, i);
        struct point size;
        study->whole_size(result->results[i], band->glyphs, &size);
        if (top >= 0)
            draw_heading(result, summaries, i, drawing, (struct rect){0, top, band->cols, 1});
        const int first = max_int(top + 1, 0);
        const int end = min_int(top + 1 + size.y, band->rows);
        if (first < end) {
            struct canvas part = canvas_window(band, (struct rect){0, first, size.x, end - first});
            study->draw_band(result->results[i], first - (top + 1), &part);
        }
        top += size.y + 2;
    }
    drawing_free(drawing);
    free(summaries);
}
