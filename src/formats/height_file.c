#include "formats/height_file.h"

#include <string.h>

#include "formats/heights/readers.h"
#include "formats/netpbm.h"

static bool read_lines(struct height_file *file, struct text *text, struct height_request *request,
                       struct error *err)
{
    file->format = request->has_format ? request->format : heights_detect(text);
    if (request->take_lines && !request->take_lines(request, text, file->format, err))
        return false;
    if (file->format == HEIGHTS_ESRI)
        return heights_read_esri(file, text, request->keys, err);
    if (file->format == HEIGHTS_MATRIX)
        return heights_read_matrix(file, text, request->keys, err);
    return heights_read_side_view(file, text, request, err);
}

static bool is_png_or_tiff(const struct input *input)
{
    return input->size >= 4 &&
           (memcmp(input->bytes, "\x89PNG", 4) == 0 || memcmp(input->bytes, "II*\0", 4) == 0 ||
            memcmp(input->bytes, "MM\0*", 4) == 0);
}

static bool read_input(struct height_file *file, const struct input *input,
                       struct height_request *request, struct error *err)
{
    if (netpbm_kind(input->bytes, input->size) != NETPBM_NONE) {
        file->format = HEIGHTS_PGM;
        return heights_read_pgm(file, input, err);
    }
    if (is_png_or_tiff(input))
        return error_set(err,
                         "%s: heights are not read from PNG or TIFF; save it as a PGM picture "
                         "or an ESRI ASCII grid",
                         input->name);

    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    const bool ok = read_lines(file, &text, request, err);
    text_free(&text);
    return ok;
}

static bool finish(struct height_file *file, const struct height_request *request, const char *name,
                   struct error *err)
{
    struct heightmap *map = &file->map;
    if (request->cell_size > 0.0) {
        map->cell = vec2(request->cell_size, request->cell_size);
        file->has_cell_size = true;
        file->degrees = 0.0;
    }
    for (size_t i = 0; i < heightmap_count(map); i++) {
        if (request->has_no_data && map->heights[i] == request->no_data)
            map->heights[i] = NAN;
        file->gaps += isnan(map->heights[i]) != 0;
    }
    return heightmap_range(map, &file->lowest, &file->highest) ||
           error_set(err, "%s: every cell is marked as having no data; a map needs heights", name);
}

bool height_file_read(struct height_file *file, const struct input *input,
                      struct height_request request, struct error *err)
{
    static const char *const no_keys[] = {NULL};
    *file = (struct height_file){0};
    if (!request.keys)
        request.keys = no_keys;
    if (read_input(file, input, &request, err) && finish(file, &request, input->name, err))
        return true;
    height_file_free(file);
    return false;
}

void height_file_free(struct height_file *file)
{
    heightmap_free(&file->map);
}
