/* WebP, with libwebp. */
#include <webp/decode.h>

#include "decoders/decoder.h"

static void check(VP8StatusCode status)
{
    if (status == VP8_STATUS_NOT_ENOUGH_DATA)
        decoder_fail("it is cut short");
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        decoder_fail("out of memory");
    if (status != VP8_STATUS_OK)
        decoder_fail("it is damaged");
}

void decoder_decode(struct decoded_picture *picture, const uint8_t *bytes, size_t size)
{
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        decoder_fail("libwebp is not of the version that cellcade was built with");
    check(WebPGetFeatures(bytes, size, &config.input));
    if (config.input.has_animation)
        decoder_fail("it is an animation; save one frame of it");
    decoder_allocate(picture, config.input.width, config.input.height);

    const int stride = picture->width * DECODED_CHANNELS;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA =
        (WebPRGBABuffer){picture->pixels, stride, (size_t)stride * (size_t)picture->height};
    check(WebPDecode(bytes, size, &config));
}
