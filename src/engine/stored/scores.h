/* Tables of best results, and their text. */
#ifndef ENGINE_STORED_SCORES_H
#define ENGINE_STORED_SCORES_H

#include <stdint.h>
#include <stdio.h>

#include "base/input.h"
#include "engine/game.h"

enum { SCORE_PLACES = 8, SCORE_INITIALS = 3, SCORE_UNPLACED = -1 };

/* What initials are made of, in the order that the arrow keys go through. */
#define SCORE_ALPHABET "_ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define SCORE_NOBODY "___"

struct score {
    double result; /* to a thousandth */
    char initials[SCORE_INITIALS + 1];
    char date[sizeof "YYYY-MM-DD"];
    uint64_t id; /* tells it from an equal one, and names its recording */
};

/* One game at one level, or with one set of settings. */
struct score_table {
    char game[32];
    char name[128];
    char unit[16]; /* "" for points */
    enum ranking ranking;
    struct score scores[SCORE_PLACES]; /* best first */
    int count;
};

struct scores {
    struct score_table *tables;
    size_t count, capacity;
};

/* A result made today. */
struct score score_new(double result, const char *initials);

/* The empty table for a game in this state. */
struct score_table score_table_new(const struct game *game, const void *state);

/* The index that a result would take, below any equal to it, or SCORE_UNPLACED. */
int score_table_place(const struct score_table *table, double result);

/* The index of the score with that id, or SCORE_UNPLACED. */
int score_table_find(const struct score_table *table, uint64_t id);

/* Adds a score that earns a place and is not there already. */
void score_table_add(struct score_table *table, const struct score *score);

/* The table with the game and name of `like`. It is added, empty, if there is none. */
struct score_table *scores_table(struct scores *scores, const struct score_table *like);
void scores_free(struct scores *scores);

/* Adds the scores of a file. From one that is damaged it fails, but still adds all that it can. */
bool scores_parse(struct scores *scores, const struct input *input, struct error *err);
void scores_write(const struct scores *scores, FILE *out);

#endif
