#include "decoders/geotiff.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/input.h"
#include "base/memory.h"

/* In bytes, once decompressed: a whole map of doubles in one strip. */
enum { LARGEST_BLOCK = 1 << 29 };

/* libtiff's last error message. */
static char last_error[256] = "it is damaged";

/* Whether libtiff has asked for bytes beyond the end, which its own messages do not make plain. */
static bool is_cut_short;

static _Noreturn void fail(const char *cause)
{
    printf("error %s\n", cause);
    fflush(stdout);
    _exit(EXIT_FAILURE);
}

static _Noreturn void fail_with_last_error(void)
{
    fail(is_cut_short ? "it is cut short, as by a download that did not finish" : last_error);
}

PRINTF_LIKE(2, 0) static void keep_error(const char *module, const char *format, va_list list)
{
    (void)module;
    vsnprintf(last_error, sizeof last_error, format, list);
}

/* The file, which is in memory, as libtiff reads it. */
struct source {
    struct input input;
    toff_t offset;
};

static tmsize_t source_read(thandle_t handle, void *bytes, tmsize_t wanted)
{
    struct source *source = handle;
    const size_t left =
        source->offset < source->input.size ? source->input.size - (size_t)source->offset : 0;
    const size_t count = (size_t)wanted < left ? (size_t)wanted : left;
    is_cut_short |= count < (size_t)wanted;
    if (count > 0)
        memcpy(bytes, source->input.bytes + source->offset, count);
    source->offset += count;
    return (tmsize_t)count;
}

static toff_t source_size(thandle_t handle)
{
    return ((const struct source *)handle)->input.size;
}

static toff_t source_seek(thandle_t handle, toff_t offset, int whence)
{
    struct source *source = handle;
    const toff_t from = whence == SEEK_CUR ? source->offset : source_size(handle);
    source->offset = offset + (whence == SEEK_SET ? 0 : from);
    return source->offset;
}

static int source_close(thandle_t handle)
{
    (void)handle;
    return 0;
}

/* How the current directory stores its samples. A block is a strip or a tile. */
struct layout {
    uint32_t width, height, block_width, block_height;
    uint16_t bands, bits, format, planes, photometric;
    int alpha_band; /* or 0 */
};

static struct layout read_layout(TIFF *tiff)
{
    struct layout layout = {.photometric = PHOTOMETRIC_MINISBLACK};
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &layout.width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &layout.height);
    TIFFGetField(tiff, TIFFTAG_PHOTOMETRIC, &layout.photometric);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLESPERPIXEL, &layout.bands);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_BITSPERSAMPLE, &layout.bits);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLEFORMAT, &layout.format);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_PLANARCONFIG, &layout.planes);
    if (TIFFIsTiled(tiff)) {
        TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &layout.block_width);
        TIFFGetField(tiff, TIFFTAG_TILELENGTH, &layout.block_height);
    } else {
        layout.block_width = layout.width;
        TIFFGetFieldDefaulted(tiff, TIFFTAG_ROWSPERSTRIP, &layout.block_height);
        if (layout.block_height > layout.height)
            layout.block_height = layout.height;
    }

    uint16_t extras = 0, *kinds = NULL;
    if (TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &extras, &kinds) && extras > 0 &&
        kinds[extras - 1] != EXTRASAMPLE_UNSPECIFIED)
        layout.alpha_band = layout.bands - 1;
    return layout;
}

static void check_layout(const struct layout *layout)
{
    const bool is_whole_bytes =
        layout->bits == 8 || layout->bits == 16 || layout->bits == 32 || layout->bits == 64;
    const bool is_unsigned =
        layout->format == SAMPLEFORMAT_UINT || layout->format == SAMPLEFORMAT_VOID;
    if (layout->photometric == PHOTOMETRIC_YCBCR || layout->photometric == PHOTOMETRIC_SEPARATED)
        fail("it is a colour picture, and holds no heights");
    if (!(is_unsigned && layout->bits < 16) && !(is_unsigned && is_whole_bytes) &&
        !(layout->format == SAMPLEFORMAT_INT && is_whole_bytes) &&
        !(layout->format == SAMPLEFORMAT_IEEEFP && is_whole_bytes && layout->bits > 8))
        fail("its samples are of a rare type; 'gdal_translate -ot Float32' converts them");
    if (layout->block_width == 0 || layout->block_height == 0)
        fail("its strips or tiles have no size");
}

static double half_float(uint16_t bits)
{
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    if (exponent == 31)
        return NAN;
    const double size = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    return bits >> 15 ? -size : size;
}

/* Samples that fill no whole bytes are packed from the highest bit. */
static double packed_sample(const uint8_t *row, size_t index, size_t bits)
{
    unsigned value = 0;
    for (size_t bit = index * bits; bit < (index + 1) * bits; bit++)
        value = value << 1 | ((unsigned)row[bit / 8] >> (7 - bit % 8) & 1U);
    return value;
}

/* libtiff has put the bytes in this machine's order. */
static double sample_at(const struct layout *layout, const void *row, size_t i)
{
    const bool is_signed = layout->format == SAMPLEFORMAT_INT;
    const bool is_float = layout->format == SAMPLEFORMAT_IEEEFP;
    switch (layout->bits) {
    case 8:
        return is_signed ? (double)((const int8_t *)row)[i] : (double)((const uint8_t *)row)[i];
    case 16:
        if (is_float)
            return half_float(((const uint16_t *)row)[i]);
        return is_signed ? (double)((const int16_t *)row)[i] : (double)((const uint16_t *)row)[i];
    case 32:
        if (is_float)
            return (double)((const float *)row)[i];
        return is_signed ? (double)((const int32_t *)row)[i] : (double)((const uint32_t *)row)[i];
    case 64:
        if (is_float)
            return ((const double *)row)[i];
        return is_signed ? (double)((const int64_t *)row)[i] : (double)((const uint64_t *)row)[i];
    default:
        return packed_sample(row, i, layout->bits);
    }
}

/* How a band's samples are combined with the values that have been read so far. */
enum merge { MERGE_REPLACE, MERGE_NEXT_BYTE, MERGE_HIDE };

struct band {
    int index;
    enum merge merge;
    double absent; /* the sample of a block that the file leaves out */
};

/* False if the file leaves the block out, as a sparse file may. */
static bool read_block(TIFF *tiff, uint32_t x, uint32_t y, uint16_t plane, uint8_t *bytes)
{
    const bool is_tiled = TIFFIsTiled(tiff);
    const uint32_t block =
        is_tiled ? TIFFComputeTile(tiff, x, y, 0, plane) : TIFFComputeStrip(tiff, y, plane);
    if (TIFFGetStrileByteCount(tiff, block) == 0)
        return false;
    if ((is_tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, block, bytes, -1) < 0)
        fail_with_last_error();
    return true;
}

static void merge_row(const struct layout *layout, const struct band *band, const uint8_t *row,
                      double *values, size_t count)
{
    const bool is_planar = layout->planes == PLANARCONFIG_SEPARATE;
    for (size_t x = 0; x < count; x++) {
        const size_t index = is_planar ? x : x * layout->bands + (size_t)band->index;
        const double sample = row ? sample_at(layout, row, index) : band->absent;
        if (band->merge == MERGE_REPLACE)
            values[x] = sample;
        else if (band->merge == MERGE_NEXT_BYTE)
            values[x] = 256.0 * values[x] + sample;
        else if (sample == 0.0)
            values[x] = NAN;
    }
}

static void read_band(TIFF *tiff, const struct layout *layout, struct band band, double *values)
{
    const tmsize_t size = TIFFIsTiled(tiff) ? TIFFTileSize(tiff) : TIFFStripSize(tiff);
    const tmsize_t stride = TIFFIsTiled(tiff) ? TIFFTileRowSize(tiff) : TIFFScanlineSize(tiff);
    if (size <= 0 || size > LARGEST_BLOCK || stride > size / layout->block_height)
        fail("its strips or tiles are too large");
    const uint16_t plane = (uint16_t)(layout->planes == PLANARCONFIG_SEPARATE ? band.index : 0);
    uint8_t *bytes = memory_new((size_t)size, 1);

    for (uint32_t top = 0; top < layout->height; top += layout->block_height) {
        for (uint32_t left = 0; left < layout->width; left += layout->block_width) {
            const bool is_stored = read_block(tiff, left, top, plane, bytes);
            const uint32_t rest = layout->width - left;
            for (uint32_t y = 0; y < layout->block_height && top + y < layout->height; y++)
                merge_row(layout, &band, is_stored ? bytes + y * (size_t)stride : NULL,
                          values + (size_t)(top + y) * layout->width + left,
                          rest < layout->block_width ? rest : layout->block_width);
        }
    }
    free(bytes);
}

/* A mask is a later directory of the same size. */
static void apply_mask(TIFF *tiff, const struct layout *image, double *values)
{
    while (TIFFReadDirectory(tiff)) {
        uint32_t kind = 0;
        TIFFGetField(tiff, TIFFTAG_SUBFILETYPE, &kind);
        const struct layout mask = read_layout(tiff);
        if (kind == FILETYPE_MASK && mask.width == image->width && mask.height == image->height) {
            check_layout(&mask);
            read_band(tiff, &mask, (struct band){.merge = MERGE_HIDE}, values);
            return;
        }
    }
}

static double *read_values(TIFF *tiff, const struct layout *layout,
                           struct raster_metadata *metadata)
{
    double *values = memory_new((size_t)layout->width * layout->height, sizeof *values);
    metadata->bands = layout->bands - (layout->alpha_band > 0);
    metadata->is_colour =
        layout->photometric == PHOTOMETRIC_RGB && layout->bits == 8 && metadata->bands >= 3;

    read_band(tiff, layout, (struct band){.absent = metadata->has_no_data ? (double)NAN : 0.0},
              values);
    for (int index = 1; metadata->is_colour && index < 3; index++)
        read_band(tiff, layout, (struct band){.index = index, .merge = MERGE_NEXT_BYTE}, values);
    if (layout->alpha_band > 0)
        read_band(tiff, layout, (struct band){.index = layout->alpha_band, .merge = MERGE_HIDE},
                  values);
    apply_mask(tiff, layout, values);
    return values;
}

int main(int argc, char **argv)
{
    struct source source = {0};
    struct error err;
    if (argc != 2)
        fail("this program is run by cellcade");
    if (!input_load(&source.input, "-", &err))
        fail(err.message);
    TIFFSetWarningHandler(NULL);
    TIFFSetErrorHandler(keep_error);
    TIFF *tiff = TIFFClientOpen("TIFF", "rm", &source, source_read, source_read, source_seek,
                                source_close, source_size, NULL, NULL);
    if (!tiff)
        fail_with_last_error();

    const struct layout layout = read_layout(tiff);
    const double most_side = strtod(argv[1], NULL);
    struct raster_metadata metadata = {0};
    double *values = NULL;
    if (layout.width <= most_side && layout.height <= most_side) {
        check_layout(&layout);
        geotiff_read_tags(&metadata, tiff);
        values = read_values(tiff, &layout, &metadata);
    }
    printf("heights %lu %lu %zu\n", (unsigned long)layout.width, (unsigned long)layout.height,
           sizeof metadata);
    if (values) {
        fwrite(&metadata, sizeof metadata, 1, stdout);
        fwrite(values, sizeof *values, (size_t)layout.width * layout.height, stdout);
    }
    free(values);
    TIFFClose(tiff);
    input_free(&source.input);
    return EXIT_SUCCESS;
}
