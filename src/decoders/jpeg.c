/* JPEG, with libjpeg-turbo. */
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

#include "base/exif.h"
#include "decoders/decoder.h"

static void give_up(j_common_ptr jpeg)
{
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    decoder_fail("%s", message);
}

/* After these warnings the library goes on with made-up pixels, which would be misread. */
static void check_warning(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    if (level < 0 && code == JWRN_JPEG_EOF)
        decoder_fail("it is cut short");
    if (level < 0 &&
        (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        give_up(jpeg);
}

/* Adobe's programs store each ink inverted, with 255 for none. */
static void convert_inks(uint8_t *pixel, size_t count, bool is_inverted)
{
    for (; count > 0; count--, pixel += DECODED_CHANNELS) {
        const int light = is_inverted ? pixel[3] : 255 - pixel[3];
        for (int i = 0; i < 3; i++)
            pixel[i] = (uint8_t)((is_inverted ? pixel[i] : 255 - pixel[i]) * light / 255);
        pixel[3] = 255;
    }
}

void decoder_decode(struct decoded_picture *picture, const uint8_t *bytes, size_t size)
{
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    errors.error_exit = give_up;
    errors.emit_message = check_warning;
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, bytes, size);
    jpeg_save_markers(&jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&jpeg, TRUE);
    for (jpeg_saved_marker_ptr marker = jpeg.marker_list; marker && !picture->orientation;
         marker = marker->next)
        picture->orientation = exif_orientation(marker->data, marker->data_length);
    decoder_allocate(picture, jpeg.image_width, jpeg.image_height);

    const bool has_inks = jpeg.out_color_space == JCS_CMYK;
    if (!has_inks)
        jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg);
    while (jpeg.output_scanline < jpeg.output_height) {
        JSAMPROW row =
            picture->pixels + (size_t)jpeg.output_scanline * jpeg.output_width * DECODED_CHANNELS;
        jpeg_read_scanlines(&jpeg, &row, 1);
        if (has_inks)
            convert_inks(row, jpeg.output_width, jpeg.saw_Adobe_marker);
    }
    jpeg_destroy_decompress(&jpeg);
}
