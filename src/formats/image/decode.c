#include "formats/image/decode.h"

#include <string.h>

#include "base/memory.h"
#include "formats/image/decoders.h"
#include "formats/netpbm.h"

enum { LONGEST_SVG_PROLOGUE = 8192 };

static bool has_bytes_at(const struct input *input, size_t at, const char *bytes, size_t count)
{
    return input->size >= at + count && memcmp(input->bytes + at, bytes, count) == 0;
}

static bool has_text_at(const struct input *input, size_t at, const char *text)
{
    return has_bytes_at(input, at, text, strlen(text));
}

static bool is_png(const struct input *input)
{
    return has_text_at(input, 0, "\x89PNG");
}

static bool is_pbm(const struct input *input)
{
    return netpbm_kind(input->bytes, input->size) == NETPBM_BITMAP;
}

static bool is_pgm(const struct input *input)
{
    return netpbm_kind(input->bytes, input->size) == NETPBM_GREY;
}

static bool is_ppm(const struct input *input)
{
    return netpbm_kind(input->bytes, input->size) == NETPBM_COLOUR;
}

static bool is_jpeg(const struct input *input)
{
    return has_text_at(input, 0, "\xff\xd8\xff");
}

static bool is_gif(const struct input *input)
{
    return has_text_at(input, 0, "GIF87a") || has_text_at(input, 0, "GIF89a");
}

/* The size of its second header is a small number of four bytes, which no text has. */
static bool is_bmp(const struct input *input)
{
    return has_text_at(input, 0, "BM") && has_bytes_at(input, 15, "\0\0\0", 3);
}

static bool is_webp(const struct input *input)
{
    return has_text_at(input, 0, "RIFF") && has_text_at(input, 8, "WEBP");
}

/* XML whose first element is svg. Bytes beyond ASCII and zeros are dropped, so that a byte-order
 * mark and UTF-16 do no harm. */
static bool is_svg(const struct input *input)
{
    char head[LONGEST_SVG_PROLOGUE + 1];
    size_t length = 0;
    for (size_t i = 0; i < input->size && i < LONGEST_SVG_PROLOGUE; i++)
        if (input->bytes[i] > 0 && input->bytes[i] < 0x80)
            head[length++] = (char)input->bytes[i];
    head[length] = '\0';
    const char *tag = head + strspn(head, " \t\r\n");
    while (tag && tag[0] == '<' && (tag[1] == '?' || tag[1] == '!')) {
        tag = strstr(tag, strncmp(tag, "<!--", 4) == 0 ? "-->" : ">");
        tag = tag ? strchr(tag, '<') : NULL;
    }
    return tag && strncmp(tag, "<svg", 4) == 0;
}

static bool is_tiff(const struct input *input)
{
    return has_bytes_at(input, 0, "II*\0", 4) || has_bytes_at(input, 0, "MM\0*", 4);
}

static bool is_pdf(const struct input *input)
{
    return has_text_at(input, 0, "%PDF-");
}

static bool is_heif(const struct input *input)
{
    return has_text_at(input, 4, "ftyphei") || has_text_at(input, 4, "ftypmif1") ||
           has_text_at(input, 4, "ftypavi");
}

/* One with neither a `decode` nor a companion is not read. */
static const struct image_kind {
    const char *format, *label;
    bool (*matches)(const struct input *input);
    struct image *(*decode)(const struct input *input, int most_side, struct error *err);
    enum companion companion;
} kinds[] = {
    {"png", "PNG", is_png, image_decode_png, COMPANION_NONE},
    {"pbm", "PBM", is_pbm, image_decode_netpbm, COMPANION_NONE},
    {"pgm", "PGM", is_pgm, image_decode_netpbm, COMPANION_NONE},
    {"ppm", "PPM", is_ppm, image_decode_netpbm, COMPANION_NONE},
    {"bmp", "BMP", is_bmp, image_decode_bmp, COMPANION_NONE},
    {"jpeg", "JPEG", is_jpeg, NULL, COMPANION_JPEG},
    {"gif", "GIF", is_gif, NULL, COMPANION_GIF},
    {"webp", "WebP", is_webp, NULL, COMPANION_WEBP},
    {"svg", "SVG", is_svg, NULL, COMPANION_SVG},
    {"tiff", "TIFF", is_tiff, NULL, COMPANION_NONE},
    {"pdf", "PDF", is_pdf, NULL, COMPANION_NONE},
    {"heif", "HEIC and AVIF", is_heif, NULL, COMPANION_NONE},
};

static const struct image_kind *kind_of(const struct input *input)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (kinds[i].matches(input))
            return &kinds[i];
    return NULL;
}

const char *image_format(const struct input *input)
{
    const struct image_kind *kind = kind_of(input);
    return kind ? kind->format : NULL;
}

struct image *image_decode(const struct input *input, int most_side, struct error *err)
{
    const struct image_kind *kind = kind_of(input);
    if (kind && kind->decode)
        return kind->decode(input, most_side, err);
    if (kind && kind->companion != COMPANION_NONE)
        return image_decode_by_companion(input, kind->companion, kind->label, most_side, err);
    if (kind)
        error_set(err, "%s: %s pictures are not read; save it as PNG or JPEG", input->name,
                  kind->label);
    else
        error_set(err, "%s: not a PNG, JPEG, GIF, BMP, WebP, SVG, PBM, PGM or PPM picture",
                  input->name);
    return NULL;
}
