/* Pictures. An input that is a BMP, Netpbm or PNG file is decoded and read as a maze, and one that
 * starts as a companion's answer does is parsed as that. Any other short one serves as the cells of
 * a small picture, so that the maze reader and the PNG writer are reached without a valid file. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "config.h"
#include "formats/image/decode.h"
#include "formats/image/decoders.h"
#include "formats/image/png.h"
#include "formats/maze.h"
#include "formats/maze_ends.h"
#include "formats/maze_picture/given_ends.h"
#include "sim/maze/lattice_fit.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Of a picture that is decoded, and of one that is also read as a maze, which takes longer. */
enum { MOST_SIDE = 300, MOST_MAZE_PIXELS = 48 * 48 };

/* Of a picture that is made from cells. */
enum { MOST_CELLS_A_SIDE = 9, MOST_CELL_PIXELS = 6 };

static void check_reading(const struct maze_reading *reading, struct maze_ends ends)
{
    struct error err;
    given_ends_move_to_floor(&ends, reading);
    if (maze_choose_ends(&ends, reading, "fuzz", &err))
        assert(maze_is_free(&reading->maze, ends.start) &&
               maze_is_free(&reading->maze, ends.goals.cells[0]));
    cell_list_free(&ends.goals);
    struct maze lattice;
    struct lattice_fit fit;
    if (lattice_fit_find(&reading->maze, &lattice, &fit))
        maze_free(&lattice);
}

/* Bits of `choices` give a start, and ask for every reading. */
static void read_maze(const struct input *input, unsigned choices)
{
    const struct maze_ends given = {.start = {(int)(choices >> 4), 3},
                                    .start_reason = choices & 1 ? "given" : NULL};
    const struct maze_request request = {.given = &given, .picks_reading = (choices & 14) == 0};
    struct maze_file file;
    struct error err;
    if (!maze_file_read(&file, input, &request, &err))
        return;
    for (size_t i = 0; i < file.count; i++)
        check_reading(&file.readings[i], given);
    maze_file_free(&file);
}

static void read_file(const struct input *input)
{
    struct error err;
    struct image *image = image_decode(input, MOST_SIDE, &err);
    /* Only one size of file in four, so that most of the time goes to the decoders. */
    if (image && input->size % 4 == 0 && image->width * image->height <= MOST_MAZE_PIXELS)
        read_maze(input, input->bytes[input->size - 1]);
    image_free(image);
}

static void read_answer(const struct input *input)
{
    struct decoder_run run = {.answer = fmemopen(input->bytes, input->size, "r")};
    struct error err;
    if (!run.answer)
        memory_exhausted();
    if (fgets(run.line, sizeof run.line, run.answer))
        run.line[strcspn(run.line, "\n")] = '\0';
    image_free(image_from_answer(&run, input, "fuzz", MOST_SIDE, &err));
    fclose(run.answer);
}

/* A byte for each cell, repeated if there are too few. */
struct cells {
    const uint8_t *bytes;
    size_t count;
    int across, down, side; /* `side` is a cell's, in pixels */
};

/* Most bytes are white or black, as in a maze, and the rest have every colour. */
static struct pixel pixel_at(const struct cells *cells, int x, int y)
{
    const int cell = y / cells->side * cells->across + x / cells->side;
    const uint8_t byte = cells->bytes[(size_t)cell % cells->count];
    const uint8_t grey = byte & 1 ? 0 : 255;
    if (byte < 192)
        return (struct pixel){grey, grey, grey, 255};
    return (struct pixel){(uint8_t)(85 * (byte & 3)), (uint8_t)(85 * (byte >> 2 & 3)),
                          (uint8_t)(85 * (byte >> 4 & 3)), 255};
}

static void fill_row(void *context, int y, struct pixel *row)
{
    const struct cells *cells = context;
    for (int x = 0; x < cells->across * cells->side; x++)
        row[x] = pixel_at(cells, x, y);
}

/* What the writer that needs no library writes, libpng reads back the same. */
static void check_stored_png(struct cells *cells)
{
    const struct png_rows rows = {cells->across * cells->side, cells->down * cells->side, fill_row,
                                  cells};
    char *bytes;
    size_t size;
    FILE *out = memory_open_stream(&bytes, &size);
    png_write_stored(&rows, out);
    memory_close_stream(out);
#ifdef HAVE_PNG
    struct input input = input_from_memory("fuzz", bytes, size);
    struct error err;
    struct image *image = image_decode(&input, MOST_SIDE, &err);
    assert(image && image->width == rows.width && image->height == rows.height);
    for (int y = 0; y < rows.height; y++) {
        for (int x = 0; x < rows.width; x++) {
            const struct pixel read = image_pixel(image, x, y), written = pixel_at(cells, x, y);
            assert(memcmp(&read, &written, sizeof read) == 0);
        }
    }
    image_free(image);
    input_free(&input);
#endif
    free(bytes);
}

static void read_cells_as_ppm(const struct cells *cells, unsigned choices)
{
    const int width = cells->across * cells->side, height = cells->down * cells->side;
    struct input ppm = {.name = memory_copy_string("fuzz"),
                        .bytes = memory_new(32 + 3 * (size_t)width * (size_t)height, 1)};
    ppm.size = (size_t)snprintf((char *)ppm.bytes, 32, "P6 %d %d 255\n", width, height);
    for (int i = 0; i < width * height; i++, ppm.size += 3) {
        const struct pixel pixel = pixel_at(cells, i % width, i / width);
        memcpy(ppm.bytes + ppm.size, &pixel, 3);
    }
    read_maze(&ppm, choices);
    input_free(&ppm);
}

static bool is_decoded_here(const char *format)
{
    return format && strstr("bmp pbm pgm ppm png", format);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    enum { HEADER = 4 };
    struct input input = input_from_memory("fuzz", bytes, size);
    if (is_decoded_here(image_format(&input))) {
        read_file(&input);
    } else if (size > 6 && (memcmp(bytes, "image ", 6) == 0 || memcmp(bytes, "error ", 6) == 0)) {
        read_answer(&input);
    } else if (size > HEADER && size <= HEADER + MOST_CELLS_A_SIDE * MOST_CELLS_A_SIDE) {
        struct cells cells = {bytes + HEADER, size - HEADER, 1 + bytes[0] % MOST_CELLS_A_SIDE,
                              1 + bytes[1] % MOST_CELLS_A_SIDE, 1 + bytes[2] % MOST_CELL_PIXELS};
        if (bytes[2] >= 224)
            check_stored_png(&cells);
        else
            read_cells_as_ppm(&cells, bytes[3]);
    }
    input_free(&input);
    return 0;
}
