#include "formats/maze_picture/direct.h"

#include "formats/maze_picture/lighting.h"
#include "formats/maze_picture/rgb.h"
#include "sim/maze/texture.h"

enum { HUGE_PICTURE = 1 << 21 };

/* Bits that are set in the image are free in the grid. */
static struct grid grid_of_bits(const struct image *image)
{
    struct grid grid = grid_new(image->width, image->height);
    for (int y = 0; y < image->height; y++) {
        const uint8_t *bytes = image_row_bytes(image, y);
        uint64_t *row = grid_row(&grid, y);
        for (int i = 0; i < (image->width + 7) / 8; i++)
            row[i / 8] |= (uint64_t)bytes[i] << i % 8 * 8;
    }
    return grid;
}

/* A missing corner, or a dent, is no gap: the pixel further in must be free too. */
static bool leads_in(const struct maze *maze, struct cell_box box, struct point gap)
{
    const int dx = (gap.x == box.low.x) - (gap.x == box.high.x),
              dy = (gap.y == box.low.y) - (gap.y == box.high.y);
    return (dx == 0 || dy == 0) && maze_is_free(maze, (struct point){gap.x + dx, gap.y + dy});
}

/* The two gaps; or the corners of a huge closed maze. False for any other maze. */
static bool take_ends(struct maze_reading *reading, struct cell_box box)
{
    const struct maze *maze = &reading->maze;
    struct outline_gaps gaps = outline_find_gaps(maze);
    struct maze_ends *ends = &reading->ends;
    if (gaps.count == 2 && gaps.wall_share >= 0.75 && leads_in(maze, box, gaps.cells[0]) &&
        leads_in(maze, box, gaps.cells[1])) {
        ends->start_reason = ends->goal_reason = "gap";
    } else if (gaps.count == 0 && (double)maze->width * maze->height > HUGE_PICTURE &&
               texture_is_narrow(&maze->grid) && maze_nearest_free(maze, box.low, &gaps.cells[0]) &&
               maze_nearest_free(maze, box.high, &gaps.cells[1])) {
        ends->start_reason = "top left";
        ends->goal_reason = "bottom right";
    } else {
        return false;
    }
    ends->start = gaps.cells[0];
    cell_list_add(&ends->goals, gaps.cells[1]);
    return true;
}

bool direct_read_rectangle(struct maze_reading *reading, const struct image *image)
{
    if (image->bits != 1 || image->colours != 2)
        return false;
    const struct pixel backdrop = lighting_backdrop(image);
    const struct pixel colours[2] = {pixel_over(image->palette[0], backdrop),
                                     pixel_over(image->palette[1], backdrop)};
    const int dark = pixel_brightness(colours[1]) < pixel_brightness(colours[0]);
    *reading = (struct maze_reading){.maze = maze_of_squares(grid_of_bits(image)), .score = 1.0};
    if (dark == 1)
        grid_invert(&reading->maze.grid);
    const struct cell_box box = outline_box(&reading->maze.grid);
    outline_keep_box(&reading->maze, box);
    if (!take_ends(reading, box)) {
        maze_free(&reading->maze);
        return false;
    }
    rgb_describe_walls(reading->description, sizeof reading->description, rgb_of(colours[dark]),
                       rgb_of(colours[!dark]));
    return true;
}

void direct_read_thresholded(struct maze_reading *reading, const struct image *image)
{
    const struct pixel backdrop = lighting_backdrop(image);
    struct grid grid = grid_new(image->width, image->height);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            grid_set(&grid, x, y,
                     pixel_brightness(pixel_over(image_pixel(image, x, y), backdrop)) >= 128);
    *reading = (struct maze_reading){.maze = maze_of_squares(grid),
                                     .description = "dark obstacles on light"};
}
