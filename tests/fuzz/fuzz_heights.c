/* Every form of height map, and what may describe one: sidecar files and GeoTIFF's tags. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/launch.h"
#include "formats/heights/geotiff_tags.h"
#include "formats/heights/readers.h"
#include "modes/route/mode.h"
#include "modes/route/setup.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_cells(const struct height_file *file)
{
    assert(file->map.cell.x >= HEIGHTMAP_MIN_CELL && file->map.cell.x <= HEIGHTMAP_MAX_LENGTH);
    assert(file->map.cell.y >= HEIGHTMAP_MIN_CELL && file->map.cell.y <= HEIGHTMAP_MAX_LENGTH);
}

static void read_map(const char *name, const uint8_t *bytes, size_t size)
{
    struct input input = input_from_memory(name, bytes, size);
    struct options *options = launch_options(&route_mode);
    struct error err;
    struct route_setup *setup = route_setup_read(&input, options, &err);
    if (setup) {
        assert(isfinite(setup->file.lowest) && isfinite(setup->file.highest));
        check_cells(&setup->file);
        route_setup_free(setup);
    }
    options_free(options);
    input_free(&input);
}

/* Sizes a small map by the metadata, and converts its corner as GeoJSON would. */
static void apply_metadata(const struct input *input, const struct raster_metadata *metadata)
{
    struct height_file file = {.map = heightmap_new(3, 2)};
    struct height_reading reading = {.file = &file, .metadata = *metadata, .input = input};
    struct vec2 degrees;
    struct error err;
    if (heights_set_cell_size(&reading, &err)) {
        check_cells(&file);
        crs_to_degrees(&file.transform.crs, file.transform.origin, &degrees);
    }
    height_file_free(&file);
}

static void read_as_sidecars(const struct input *input)
{
    const char *text = (const char *)input->bytes;
    struct raster_metadata metadata = {0};
    geo_set_north_up(&metadata.transform, vec2(5e5, 4e6), vec2(30.0, 30.0));
    crs_parse(&metadata.transform.crs, text);
    geo_parse_world_file(&metadata.transform, text);
    raster_read_metadata(&metadata, text);
    apply_metadata(input, &metadata);
}

/* All the tags share the input's bytes, and its first four give the counts of the doubles. */
static void read_as_geotiff_tags(const struct input *input)
{
    const size_t count = input->size / sizeof(double);
    if (count == 0)
        return;
    double *doubles = memory_copy(input->bytes, count, sizeof *doubles);
    uint16_t *keys = memory_copy(input->bytes, input->size / 2, sizeof *keys);
    struct geotiff_doubles lists[4];
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        lists[i].count = input->bytes[i] % (count + 1);
        lists[i].items = doubles + count - lists[i].count;
    }
    const char *text = (const char *)input->bytes;
    const struct geotiff_tags tags = {lists[0],        lists[1], lists[2], lists[3], keys,
                                      input->size / 2, text,     text,     text};
    struct raster_metadata metadata = {0};
    geotiff_interpret_tags(&metadata, &tags);
    apply_metadata(input, &metadata);
    free(doubles);
    free(keys);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    /* A TIFF file would only start the decoder, which is libtiff and another process. */
    const bool is_tiff = size >= 2 && (memcmp(bytes, "II", 2) == 0 || memcmp(bytes, "MM", 2) == 0);
    if (!is_tiff) {
        read_map("3/2/1.png", bytes, size);
        if (size <= 200)
            read_map("N46E007.hgt", bytes, size);
    }

    struct input input = input_from_memory("fuzz", bytes, size);
    read_as_sidecars(&input);
    read_as_geotiff_tags(&input);
    input_free(&input);
    return 0;
}
