/* GeoTIFF, which the program of decoders/geotiff.h reads for us. */
#include <stdlib.h>
#include <string.h>

#include "formats/decoder_run.h"
#include "formats/heights/readers.h"

static bool receive(struct height_reading *reading, struct decoder_run *run, struct error *err)
{
    const char *name = reading->input->name;
    struct heightmap *map = &reading->file->map;
    if (strncmp(run->line, "error ", 6) == 0)
        return error_set(err, "%s: the TIFF file cannot be read: %s", name, run->line + 6);
    if (strncmp(run->line, "heights ", 8) == 0) {
        char *next = run->line + 8;
        const long long width = strtoll(next, &next, 10), height = strtoll(next, &next, 10);
        if (strtoull(next, NULL, 10) != sizeof reading->metadata)
            return error_set(err, "%s: %s is of another version; install cellcade again", name,
                             "cellcade-decode-geotiff");
        if (width < 1 || height < 1 || width > HEIGHTMAP_MAX_SIDE || height > HEIGHTMAP_MAX_SIDE)
            return error_set(err,
                             "%s: the map is %lldx%lld, and a height map is limited to %d cells a "
                             "side; 'gdal_translate -outsize' or '-srcwin' makes a smaller one",
                             name, width, height, HEIGHTMAP_MAX_SIDE);
        *map = heightmap_new((int)width, (int)height);
        if (fread(&reading->metadata, sizeof reading->metadata, 1, run->answer) == 1 &&
            fread(map->heights, sizeof *map->heights, heightmap_count(map), run->answer) ==
                heightmap_count(map))
            return true;
    }
    return error_set(
        err, "%s: the TIFF decoder ended without an answer; it may have run out of memory", name);
}

bool heights_read_geotiff(struct height_reading *reading, struct error *err)
{
    struct decoder_run run;
    if (!decoder_run_start(&run, COMPANION_GEOTIFF, HEIGHTMAP_MAX_SIDE, reading->input, err))
        return false;

    const bool ok = receive(reading, &run, err);
    decoder_run_end(&run);
    reading->file->format = HEIGHTS_GEOTIFF;
    if (reading->metadata.bands > 1 && !reading->metadata.is_colour)
        reading->file->notes |= HEIGHT_NOTE_FIRST_BAND;
    return ok;
}
