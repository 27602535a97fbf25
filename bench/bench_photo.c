/* A 12-megapixel JPEG of a maze, turned, at a slant, unevenly lit and noisy, from file to answer.
 */
#include <stdio.h>
#include <stdlib.h>

#include <unistd.h>

#include <jpeglib.h>

#include "cli/cli.h"
#include "pictures/photograph.h"
#include "support/measure.h"

static const char path[] = "bench-photo.jpg";

static void save_jpeg(const struct photograph *photograph, uint8_t *pixels, FILE *out)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, out);
    jpeg.image_width = (JDIMENSION)photograph->width;
    jpeg.image_height = (JDIMENSION)photograph->height;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 90, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    for (JSAMPROW row = pixels; jpeg.next_scanline < jpeg.image_height;
         row += 3 * photograph->width)
        jpeg_write_scanlines(&jpeg, &row, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
}

static bool make_photo(const void *unused)
{
    (void)unused;
    static struct tiling tiling;
    struct rng rng = rng_seeded(1);
    tiling_make(&tiling, TILING_SQUARES, 18, TILING_TWO_GAPS, false, &rng);
    struct photograph photograph = {.wall = {45, 45, 60},
                                    .floor = {225, 220, 205},
                                    .scale = 141.0,
                                    .thickness = 12.0,
                                    .turn = 0.1,
                                    .slant = 0.08,
                                    .margin = 1.6,
                                    .shade = 0.55,
                                    .noise = 10.0};
    uint8_t *pixels = photograph_take(&photograph, &tiling, &rng);
    measure_report("photo: size", 1e-6 * photograph.width * photograph.height, "megapixels");
    FILE *out = fopen(path, "wb");
    if (out)
        save_jpeg(&photograph, pixels, out);
    free(pixels);
    return out && fclose(out) == 0;
}

/* The decoder runs beside cellcade for a while, so their peaks are added. */
static bool solve_photo(const void *unused)
{
    (void)unused;
    FILE *out = fopen("/dev/null", "w");
    const double began = measure_wall_seconds();
    const bool ok =
        out && cli_run((const char *const[]){"maze", path, NULL}, out, stderr) == OUTCOME_DONE;
    const double seconds = measure_wall_seconds() - began;

    measure_report("photo: read, solve and print", seconds, "s");
    measure_report("photo: processor time, with the decoder's",
                   measure_cpu_seconds() + measure_children_cpu_seconds(), "s");
    measure_report("photo: peak memory, with the decoder's",
                   measure_peak_megabytes() + measure_children_peak_megabytes(), "MB");
    return ok;
}

int main(void)
{
    setenv("CELLCADE_LIBEXEC", ".", 0);
    const bool ok = measure_in_child(make_photo, NULL) && measure_in_child(solve_photo, NULL);
    remove(path);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
