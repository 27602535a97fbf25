/* The readers behind height_file_read(). */
#ifndef FORMATS_HEIGHTS_READERS_H
#define FORMATS_HEIGHTS_READERS_H

#include "formats/height_file.h"
#include "formats/heights/raster.h"

/*
 * A reader fills in the map's samples and the metadata, both zero at first, and may set the format
 * more exactly. If it fails, the caller frees the map.
 */
struct height_reading {
    struct height_file *file;
    struct raster_metadata metadata;
    const struct input *input;
    struct height_request request;
};

/* Which of the text formats the lines are in. */
enum height_format heights_detect(const struct text *text);

bool heights_read_esri(struct height_reading *reading, const struct text *text, struct error *err);
bool heights_read_matrix(struct height_reading *reading, const struct text *text,
                         struct error *err);
bool heights_read_side_view(struct height_reading *reading, const struct text *text,
                            struct error *err);
bool heights_read_xyz(struct height_reading *reading, const struct text *text, struct error *err);

bool heights_read_pgm(struct height_reading *reading, struct error *err);
bool heights_read_png(struct height_reading *reading, struct error *err);
bool heights_read_geotiff(struct height_reading *reading, struct error *err);

bool heights_are_hgt(const struct input *input);
bool heights_read_hgt(struct height_reading *reading, struct error *err);

/* Whether rows of x, y and z lie on a grid that they mostly fill. */
bool heights_form_a_grid(const double *rows, size_t count);

/* Turns samples that are colours into heights. */
bool heights_from_colours(struct height_reading *reading, struct error *err);

/* Adds what the files beside the input say: its .aux.xml, .prj and world file. */
void heights_read_sidecars(struct height_reading *reading);

/* Gives the map its cell size in metres, and turns it so that north is up. */
bool heights_set_cell_size(struct height_reading *reading, struct error *err);

#endif
