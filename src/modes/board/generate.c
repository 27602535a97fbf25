#include "modes/board/generate.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/rng.h"
#include "sim/board/board.h"
#include "sim/maze/generate.h"

/* A room makes at most two walls and a hole. */
enum { ROOM = 10, HALF_WALL = 1, MOST_ROOMS = BOARD_MOST_OBSTACLES / 3 };

/* From the middle of a room along each axis: more than a hole's radius. */
#define HOLE_OFFSET 2.3

static bool is_open(const struct maze *maze, struct point room, int dx, int dy)
{
    const struct point square = maze_square(maze, room);
    return maze_contains(maze, (struct point){room.x + dx, room.y + dy}) &&
           grid_is_free(&maze->grid, square.x + dx, square.y + dy);
}

static void write_walls(const struct maze *maze, struct point room, FILE *out)
{
    const int right = (room.x + 1) * ROOM, bottom = (room.y + 1) * ROOM;
    if (room.x + 1 < maze->width && !is_open(maze, room, 1, 0))
        fprintf(out, "wall %d %d %d %d\n", right - HALF_WALL, bottom - ROOM - HALF_WALL,
                right + HALF_WALL, bottom + HALF_WALL);
    if (room.y + 1 < maze->height && !is_open(maze, room, 0, 1))
        fprintf(out, "wall %d %d %d %d\n", right - ROOM - HALF_WALL, bottom - HALF_WALL,
                right + HALF_WALL, bottom + HALF_WALL);
}

static void write_hole(const struct maze *maze, struct point room, struct rng *rng, FILE *out)
{
    const int left = is_open(maze, room, -1, 0), right = is_open(maze, room, 1, 0),
              up = is_open(maze, room, 0, -1), down = is_open(maze, room, 0, 1);
    const bool is_dead_end = left + right + up + down == 1;
    const bool is_bend = left + right == 1 && up + down == 1;
    if (is_dead_end || (is_bend && rng_chance(rng, 2, 3)))
        fprintf(out, "hole %g %g\n", (room.x + 0.5) * ROOM + (left - right) * HOLE_OFFSET,
                (room.y + 0.5) * ROOM + (up - down) * HOLE_OFFSET);
}

static void write_board(const struct maze *maze, uint64_t seed, FILE *out)
{
    const int width = maze->width * ROOM, height = maze->height * ROOM;
    fprintf(out, "name Board %" PRIu64 "\nsize %d %d\nball_radius 1.5\nhole_radius 1.7\n", seed,
            width, height);
    fprintf(out, "accel 20\nstart %g %d\ngoal %g %d\n", ROOM / 2.0 + 0.5, ROOM / 2,
            width - ROOM / 2.0 - 0.5, height - ROOM / 2);
    struct rng rng = rng_seeded(~seed);
    const int last = maze->width * maze->height - 1;
    for (int i = 0; i <= last; i++) {
        const struct point room = {i % maze->width, i / maze->width};
        write_walls(maze, room, out);
        if (i > 0 && i < last)
            write_hole(maze, room, &rng, out);
    }
}

bool board_generate(struct input *file, struct point rooms, uint64_t seed, bool loops,
                    struct error *err)
{
    if (rooms.x * rooms.y < 2 || rooms.x * rooms.y > MOST_ROOMS)
        return error_set(err, "--generate: a board has from 2 to %d rooms, and %dx%d is %d",
                         MOST_ROOMS, rooms.x, rooms.y, rooms.x * rooms.y);
    char *bytes;
    size_t size;
    FILE *out = memory_open_stream(&bytes, &size);
    struct maze maze = maze_generate(rooms.x, rooms.y, seed, loops);
    write_board(&maze, seed, out);
    maze_free(&maze);
    memory_close_stream(out);
    *file = (struct input){.name = memory_copy_string("generated board"),
                           .bytes = (unsigned char *)bytes,
                           .size = size};
    return true;
}
