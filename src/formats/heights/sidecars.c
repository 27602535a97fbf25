/*
 * The small files that GIS programs write beside a map, for what its format cannot hold. One that
 * cannot be understood is left out with a note, since the map itself may be all that is needed.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "formats/heights/readers.h"
#include "formats/joined_text.h"

/* For the caller to free. It is empty if the file cannot be read, or is not text. */
static char *read_text(const char *path)
{
    struct input input;
    struct text text;
    struct error unused;
    char *joined = NULL;
    if (input_load(&input, path, &unused)) {
        if (text_decode(&text, &input, &unused)) {
            joined = joined_text(&text);
            text_free(&text);
        }
        input_free(&input);
    }
    return joined ? joined : memory_copy_string("");
}

/*
 * The text of the file whose name is the first `length` bytes of `path` and then `ending`, in lower
 * or else in upper case. Null if there is no such file.
 */
static char *read_sidecar(const char *path, size_t length, const char *ending)
{
    const size_t size = length + strlen(ending) + 1;
    char *name = memory_new(size, 1), *text = NULL;
    snprintf(name, size, "%.*s%s", (int)length, path, ending);
    for (int attempt = 0; attempt < 2 && !text; attempt++) {
        struct stat status;
        if (stat(name, &status) == 0 && S_ISREG(status.st_mode))
            text = read_text(name);
        for (char *at = name + length; *at; at++)
            *at = (char)toupper((unsigned char)*at);
    }
    free(name);
    return text;
}

/* That of map.png is map.pgw, map.pngw or map.wld. */
static char *read_world_file(const char *path, size_t stem)
{
    const size_t length = strlen(path);
    const char brief[] = {'.', path[stem + (stem < length)], path[length - 1], 'w', '\0'};
    char *text = read_sidecar(path, stem, brief);
    if (!text)
        text = read_sidecar(path, length, "w");
    return text ? text : read_sidecar(path, stem, ".wld");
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

    char *prj = transform->crs.kind == CRS_UNKNOWN ? read_sidecar(path, stem, ".prj") : NULL;
    if (prj && !crs_parse(&transform->crs, prj))
        reading->file->notes |= HEIGHT_NOTE_BAD_PRJ;
    free(prj);

    char *xml = read_sidecar(path, strlen(path), ".aux.xml");
    if (xml && !raster_read_metadata(&reading->metadata, xml))
        reading->file->notes |= HEIGHT_NOTE_BAD_AUX_XML;
    free(xml);

    char *world =
        transform->is_known || format == HEIGHTS_ESRI ? NULL : read_world_file(path, stem);
    if (world && !geo_parse_world_file(transform, world))
        reading->file->notes |= HEIGHT_NOTE_BAD_WORLD_FILE;
    free(world);
}
