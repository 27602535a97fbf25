#include "term/tiles.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "term/graphics.h"

/* xterm takes no sixel picture wider than 1,000 pixels. */
enum { TILE_COLS = 24 };

/* The cells of a tile, or none if it is not wanted. */
static struct rect cells_of(const struct tiles *tiles, const struct tile_frame *frame, int index)
{
    const struct rect none = {0};
    if (!frame->image)
        return none;
    struct rect cells = {index % tiles->count.x * TILE_COLS, index / tiles->count.x, 0, 1};
    cells.cols = min_int(TILE_COLS, frame->image->size.x - cells.x);
    if (cells.y >= frame->image->size.y || cells.cols <= 0)
        return none;
    for (int x = cells.x; x < cells.x + cells.cols; x++)
        if (canvas_get(frame->canvas, x, cells.y).glyph != ' ')
            return none;
    return cells;
}

static void go_to_tile(struct encoder *encoder, const struct tiles *tiles, int index)
{
    char move[32];
    snprintf(move, sizeof move, "\033[%d;%dH", index / tiles->count.x + 1,
             index % tiles->count.x * TILE_COLS + 1);
    encoder_add(encoder, move);
    encoder->state.x = -1; /* terminals differ in where a picture leaves the cursor */
}

void tiles_remove(struct tiles *tiles, const struct tile_frame *frame)
{
    for (int i = 0; i < tiles->count.x * tiles->count.y; i++) {
        struct tile_state *state = &tiles->states[i];
        if (state->hash == 0 || cells_of(tiles, frame, i).cols > 0)
            continue;
        char removal[48];
        if (frame->graphics == GRAPHICS_KITTY) {
            snprintf(removal, sizeof removal, "\033_Ga=d,d=I,i=%d,q=2\033\\", i + 1);
        } else {
            go_to_tile(frame->encoder, tiles, i);
            snprintf(removal, sizeof removal, "\033[m\033[%dX", state->cols);
            frame->encoder->state.attributes = SCREEN_PLAIN;
        }
        encoder_add(frame->encoder, removal);
        *state = (struct tile_state){0};
    }
}

static struct graphics_patch patch_of(const struct screen_image *image, struct rect cells)
{
    const struct point cell = {image->pixels->width / image->size.x,
                               image->pixels->height / image->size.y};
    return (struct graphics_patch){
        image->pixels, {cells.x * cell.x, cells.y * cell.y}, {cells.cols * cell.x, cell.y}};
}

/* FNV-1a, over whole pixels. Never 0. */
static uint64_t hash_of(const struct graphics_patch *patch)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (int y = 0; y < patch->size.y; y++)
        for (int x = 0; x < patch->size.x; x++)
            hash = (hash ^ graphics_patch_rgb(patch, x, y)) * 0x100000001b3U;
    return hash ? hash : 1;
}

bool tiles_send(struct tiles *tiles, const struct tile_frame *frame, size_t budget)
{
    if (!frame->image)
        return true;
    if (!tiles->states) {
        tiles->count =
            (struct point){(frame->canvas->cols + TILE_COLS - 1) / TILE_COLS, frame->canvas->rows};
        tiles->states =
            memory_new((size_t)tiles->count.x * (size_t)tiles->count.y, sizeof *tiles->states);
    }
    const int count = tiles->count.x * tiles->count.y;
    const size_t start = frame->encoder->state.length;
    for (int left = count; left > 0; left--, tiles->next = (tiles->next + 1) % count) {
        struct tile_state *state = &tiles->states[tiles->next];
        const struct rect cells = cells_of(tiles, frame, tiles->next);
        if (cells.cols == 0 || state->checked == frame->image->serial)
            continue;
        if (frame->encoder->state.length - start > budget)
            return false;
        const struct graphics_patch patch = patch_of(frame->image, cells);
        const uint64_t shown = state->hash;
        *state = (struct tile_state){hash_of(&patch), frame->image->serial, cells.cols};
        if (state->hash == shown)
            continue;
        go_to_tile(frame->encoder, tiles, tiles->next);
        if (frame->graphics == GRAPHICS_KITTY)
            graphics_add_kitty(frame->encoder, &patch, tiles->next + 1, cells.cols);
        else
            graphics_add_sixel(frame->encoder, &patch);
    }
    return true;
}

void tiles_forget(struct tiles *tiles)
{
    free(tiles->states);
    *tiles = (struct tiles){0};
}
