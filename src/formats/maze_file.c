#include "formats/maze_file.h"

#include <stdlib.h>

#include "formats/maze_picture/candidate.h"

void maze_file_propose(struct maze_file *file, struct maze_reading *reading)
{
    if (file->count == MAZE_MOST_READINGS) {
        struct maze_reading *worst = &file->readings[file->count - 1];
        if (reading->score <= worst->score) {
            maze_reading_free(reading);
            return;
        }
        maze_reading_free(worst);
        file->count--;
    }
    size_t place = file->count++;
    for (; place > 0 && file->readings[place - 1].score < reading->score; place--)
        file->readings[place] = file->readings[place - 1];
    file->readings[place] = *reading;
    *reading = (struct maze_reading){0};
}

void maze_file_free(struct maze_file *file)
{
    while (file->count > 0)
        maze_reading_free(&file->readings[--file->count]);
    image_free(file->picture);
    file->picture = NULL;
    if (file->best_candidate)
        candidate_free(file->best_candidate);
    free(file->best_candidate);
    file->best_candidate = NULL;
}
