/* The first frame of a GIF, with giflib. */
#include <stdlib.h>
#include <string.h>

#include <gif_lib.h>

#include "base/maths.h"
#include "decoders/decoder.h"

struct source {
    const uint8_t *next;
    size_t left;
};

static int take_bytes(GifFileType *gif, GifByteType *bytes, int wanted)
{
    struct source *source = gif->UserData;
    const size_t count = (size_t)wanted < source->left ? (size_t)wanted : source->left;
    memcpy(bytes, source->next, count);
    source->next += count;
    source->left -= count;
    return (int)count;
}

static _Noreturn void give_up(int code)
{
    const char *cause = code == D_GIF_ERR_READ_FAILED ? "it is cut short" : GifErrorString(code);
    decoder_fail("%s", cause ? cause : "it is damaged");
}

/* Passes over extensions, noting the transparent colour. False if there is no further frame. */
static bool find_frame(GifFileType *gif, GraphicsControlBlock *control)
{
    GifRecordType type;
    while (DGifGetRecordType(gif, &type) == GIF_OK && type != TERMINATE_RECORD_TYPE) {
        if (type == IMAGE_DESC_RECORD_TYPE)
            return true;
        int code;
        GifByteType *block;
        if (DGifGetExtension(gif, &code, &block) != GIF_OK)
            return false;
        if (block && code == GRAPHICS_EXT_FUNC_CODE)
            DGifExtensionToGCB(block[0], block + 1, control);
        while (block)
            if (DGifGetExtensionNext(gif, &block) != GIF_OK)
                return false;
    }
    return false;
}

static void read_rows(GifFileType *gif, struct decoded_picture *picture, int transparent, int first,
                      int step)
{
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    static GifPixelType indices[UINT16_MAX];
    if (!map)
        decoder_fail("it has no table of colours");
    for (int y = first; y < frame->Height; y += step) {
        if (DGifGetLine(gif, indices, frame->Width) != GIF_OK)
            give_up(gif->Error);
        uint8_t *pixel = picture->pixels +
                         ((size_t)(frame->Top + y) * (size_t)picture->width + (size_t)frame->Left) *
                             DECODED_CHANNELS;
        for (int x = 0; x < frame->Width; x++, pixel += DECODED_CHANNELS) {
            if (indices[x] == transparent || indices[x] >= map->ColorCount)
                continue;
            const GifColorType colour = map->Colors[indices[x]];
            memcpy(pixel, (uint8_t[]){colour.Red, colour.Green, colour.Blue, 255},
                   DECODED_CHANNELS);
        }
    }
}

void decoder_decode(struct decoded_picture *picture, const uint8_t *bytes, size_t size)
{
    struct source source = {bytes, size};
    int code = 0;
    GifFileType *gif = DGifOpen(&source, take_bytes, &code);
    if (!gif)
        give_up(code);
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    if (!find_frame(gif, &control) || DGifGetImageDesc(gif) != GIF_OK)
        give_up(gif->Error ? gif->Error : D_GIF_ERR_NO_IMAG_DSCR);
    decoder_allocate(picture, max_int(gif->SWidth, gif->Image.Left + gif->Image.Width),
                     max_int(gif->SHeight, gif->Image.Top + gif->Image.Height));

    if (gif->Image.Interlace) {
        read_rows(gif, picture, control.TransparentColor, 0, 8);
        for (int step = 8; step > 1; step /= 2)
            read_rows(gif, picture, control.TransparentColor, step / 2, step);
    } else {
        read_rows(gif, picture, control.TransparentColor, 0, 1);
    }
    picture->is_animated = find_frame(gif, &control);
    DGifCloseFile(gif, &code);
}
