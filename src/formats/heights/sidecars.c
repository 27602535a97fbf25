/* The small files that GIS programs write beside a map, for what its format cannot hold. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "formats/heights/readers.h"

/* Loads the first `length` bytes of `path` with an ending, in lower or else in upper case. */
static bool load_beside(struct input *input, const char *path, size_t length, const char *ending)
{
    const size_t size = length + strlen(ending) + 1;
    char *name = memory_new(size, 1);
    snprintf(name, size, "%.*s%s", (int)length, path, ending);
    bool ok = false;
    for (int attempt = 0; attempt < 2 && !ok; attempt++) {
        struct stat status;
        struct error unused;
        ok =
            stat(name, &status) == 0 && S_ISREG(status.st_mode) && input_load(input, name, &unused);
        for (char *at = name + length; *at; at++)
            *at = (char)toupper((unsigned char)*at);
    }
    free(name);
    return ok;
}

/* Six numbers: the steps across and down, then the middle of the top left cell. */
static void read_world_file(struct geo_transform *transform, char *text)
{
    double terms[6];
    for (char *comma = text; (comma = strchr(comma, ','));)
        *comma = '.';
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        char *end;
        terms[i] = strtod(text, &end);
        if (end == text)
            return;
        text = end;
    }
    *transform = (struct geo_transform){
        true, {terms[4], terms[5]}, {terms[0], terms[1]}, {terms[2], terms[3]}, transform->crs};
}

/* That of map.png is map.pgw, map.pngw or map.wld. */
static void find_world_file(struct geo_transform *transform, const char *path, size_t stem)
{
    const size_t length = strlen(path);
    const char brief[] = {'.', path[stem + (stem < length)], path[length - 1], 'w', '\0'};
    struct input file;
    if (load_beside(&file, path, stem, brief) || load_beside(&file, path, length, "w") ||
        load_beside(&file, path, stem, ".wld")) {
        read_world_file(transform, (char *)file.bytes);
        input_free(&file);
    }
}

void heights_read_sidecars(struct height_reading *reading)
{
    const enum height_format format = reading->file->format;
    if (!reading->input->is_file || format == HEIGHTS_MATRIX || format == HEIGHTS_SIDE_VIEW ||
        format == HEIGHTS_HGT)
        return;
    const char *path = reading->input->name, *dot = strrchr(path, '.');
    const size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path);
    struct geo_transform *transform = &reading->metadata.transform;
    struct input file;

    if (transform->crs.kind == CRS_UNKNOWN && load_beside(&file, path, stem, ".prj")) {
        crs_parse(&transform->crs, (const char *)file.bytes);
        input_free(&file);
    }
    if (load_beside(&file, path, strlen(path), ".aux.xml")) {
        raster_read_metadata(&reading->metadata, (const char *)file.bytes);
        input_free(&file);
    }
    if (!transform->is_known && format != HEIGHTS_ESRI)
        find_world_file(transform, path, stem);
}
