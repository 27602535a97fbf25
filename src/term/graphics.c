#include "term/graphics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base64.h"
#include "base/maths.h"
#include "base/memory.h"
#include "formats/image/png.h"

/* The most that kitty takes in one sequence is 4,096 characters of base64. */
enum { KITTY_CHUNK_BYTES = 3072 };

enum { SIXEL_ROWS = 6, SIXEL_COLOURS = 256 };

/* Text that is put together in memory. */
struct buffer {
    FILE *out;
    char *bytes;
    size_t size;
};

static void send_buffer(struct buffer *buffer, struct encoder *encoder)
{
    memory_close_stream(buffer->out);
    encoder_add(encoder, buffer->bytes);
    free(buffer->bytes);
}

static void copy_row(void *context, int y, struct pixel *row)
{
    const struct graphics_patch *patch = context;
    for (int x = 0; x < patch->size.x; x++)
        row[x] = image_pixel(patch->image, patch->corner.x + x, patch->corner.y + y);
}

void graphics_add_kitty(struct encoder *encoder, const struct graphics_patch *patch, int id,
                        int cols)
{
    struct buffer png, text;
    struct graphics_patch source = *patch;
    png.out = memory_open_stream(&png.bytes, &png.size);
    png_write_pixels(&(struct png_rows){patch->size.x, patch->size.y, copy_row, &source}, png.out);
    memory_close_stream(png.out);

    text.out = memory_open_stream(&text.bytes, &text.size);
    for (size_t at = 0; at < png.size; at += KITTY_CHUNK_BYTES) {
        const bool has_more = png.size - at > KITTY_CHUNK_BYTES;
        fputs("\033_G", text.out);
        if (at == 0) /* show a PNG, without an answer or a move of the cursor */
            fprintf(text.out, "a=T,f=100,i=%d,p=1,c=%d,r=1,C=1,", id, cols);
        fprintf(text.out, "q=2,m=%d;", has_more);
        base64_write((const unsigned char *)png.bytes + at,
                     has_more ? KITTY_CHUNK_BYTES : png.size - at, text.out);
        fputs("\033\\", text.out);
    }
    send_buffer(&text, encoder);
    free(png.bytes);
}

/* The colours of a patch, and which of them each pixel has. */
struct indexed {
    uint32_t colours[SIXEL_COLOURS];
    int count;
    uint8_t *indices;
};

/* Colours that agree in the top `bits` bits of each channel become the first that was met. */
static bool try_to_index(struct indexed *indexed, const struct graphics_patch *patch, int bits)
{
    const int shift = 8 - bits;
    uint16_t *slots = memory_new((size_t)1 << 3 * bits, sizeof *slots); /* an index, plus one */
    const int pixels = patch->size.x * patch->size.y;
    int i = 0;
    for (indexed->count = 0; i < pixels; i++) {
        const uint32_t rgb = graphics_patch_rgb(patch, i % patch->size.x, i / patch->size.x);
        uint16_t *slot = &slots[(rgb >> 16 >> shift << bits | (rgb >> 8 & 255) >> shift) << bits |
                                (rgb & 255) >> shift];
        if (*slot == 0 && indexed->count == SIXEL_COLOURS)
            break;
        if (*slot == 0) {
            /* A figure's background must be the same white in every tile. */
            const uint32_t top = 0x010101U * (0xffU << shift & 0xffU);
            indexed->colours[indexed->count] = (rgb & top) == top ? 0xffffff : rgb;
            *slot = (uint16_t)++indexed->count;
        }
        indexed->indices[i] = (uint8_t)(*slot - 1);
    }
    free(slots);
    return i == pixels;
}

static void write_run(FILE *out, int bits, int length)
{
    if (length > 3)
        fprintf(out, "!%d%c", length, '?' + bits);
    for (int i = 0; length <= 3 && i < length; i++)
        fputc('?' + bits, out);
}

/* Six rows, in one pass for each colour that they have. */
static void write_band(FILE *out, const struct indexed *indexed, struct point size, int top)
{
    const size_t width = (size_t)size.x;
    uint8_t *columns = memory_new((size_t)indexed->count, width);
    int ends[SIXEL_COLOURS] = {0};
    for (int y = top; y < min_int(top + SIXEL_ROWS, size.y); y++) {
        for (int x = 0; x < size.x; x++) {
            const uint8_t index = indexed->indices[(size_t)y * width + (size_t)x];
            columns[index * width + (size_t)x] |= (uint8_t)(1 << (y - top));
            ends[index] = max_int(ends[index], x + 1);
        }
    }
    for (int index = 0; index < indexed->count; index++) {
        const uint8_t *bits = &columns[(size_t)index * width];
        if (ends[index] == 0)
            continue;
        fprintf(out, "$#%d", index);
        for (int x = 1, first = 0; x <= ends[index]; x++) {
            if (x == ends[index] || bits[x] != bits[first]) {
                write_run(out, bits[first], x - first);
                first = x;
            }
        }
    }
    free(columns);
}

void graphics_add_sixel(struct encoder *encoder, const struct graphics_patch *patch)
{
    struct indexed indexed = {.indices = memory_new((size_t)patch->size.x, (size_t)patch->size.y)};
    for (int bits = 5; !try_to_index(&indexed, patch, bits);)
        bits--;

    struct buffer text;
    text.out = memory_open_stream(&text.bytes, &text.size);
    /* Square pixels; those that are not set, below the last row, are left as they are. */
    fprintf(text.out, "\033P0;1q\"1;1;%d;%d", patch->size.x, patch->size.y);
    for (int i = 0; i < indexed.count; i++) {
        fprintf(text.out, "#%d;2", i);
        for (int shift = 16; shift >= 0; shift -= 8)
            fprintf(text.out, ";%d", round_int((indexed.colours[i] >> shift & 255) / 2.55));
    }
    for (int top = 0; top < patch->size.y; top += SIXEL_ROWS) {
        fputs(top > 0 ? "-" : "", text.out);
        write_band(text.out, &indexed, patch->size, top);
    }
    fputs("\033\\", text.out);
    send_buffer(&text, encoder);
    free(indexed.indices);
}
