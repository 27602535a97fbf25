/* Tables of best results in memory, and their text form. */
#ifndef ENGINE_STORAGE_SCORE_TABLE_H
#define ENGINE_STORAGE_SCORE_TABLE_H

#include <stdint.h>
#include <stdio.h>

#include "base/input.h"
#include "engine/game.h"

enum { SCORE_PLACES = 8, SCORE_INITIALS = 3, SCORE_LONGEST_NAME = 32, SCORE_UNPLACED = -1 };

/* What initials are made of, in the order that the arrow keys go through. */
#define SCORE_ALPHABET "_ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define SCORE_NOBODY "___"

struct score {
    double result; /* to a thousandth */
    char initials[SCORE_INITIALS + 1];
    char date[sizeof "YYYY-MM-DD"];
    uint64_t id; /* that of its game; it names its recording */

    /* Both are empty for a score that goes by initials. See owner_id_of(). */
    char owner[SCORE_LONGEST_NAME + 1], player[SCORE_LONGEST_NAME + 1];
};

/* One game at one level, or with one set of settings. */
struct score_table {
    char game[32];
    char name[128];
    char unit[16]; /* "" for points */
    enum score_order ranking;
    struct score scores[SCORE_PLACES]; /* best first */
    int count;

    /* From leaderboard_fetch(): how many places there are in all, and the visiting player's own. */
    int length;
    int own_rank; /* from 1, or 0 for none */
    struct score own;
};

struct score_tables {
    struct score_table *tables;
    size_t count, capacity;
};

/* A result made today. */
struct score score_new(double result, const char *initials);

/* Assigns the score to a player, and takes its initials from their name. */
void score_set_owner(struct score *score, const char *owner, const char *player);

/* The player's name, or else the initials. */
const char *score_name(const struct score *score);

/* The empty table for a game in this state. */
struct score_table score_table_new(const struct game *game, const void *state);

/* Whether `result` ranks above `other`. */
bool score_beats(const struct score_table *table, double result, double other);

/* The index that a result would take, below any equal to it, or SCORE_UNPLACED. */
int score_table_place(const struct score_table *table, double result);

/* The index of the score with that id, or SCORE_UNPLACED. */
int score_table_find(const struct score_table *table, uint64_t id);

/* On a host, the row of the visit's player; at home, the first. Null if there is none. */
const struct score *score_table_own_best(const struct score_table *table);

/* Adds a score that earns a place and is not there already. An owner keeps one place, the best. */
void score_table_add(struct score_table *table, const struct score *score);

/* The table with the game and name of `like`. It is added, empty, if there is none. */
struct score_table *score_tables_get(struct score_tables *scores, const struct score_table *like);
void score_tables_free(struct score_tables *scores);

/* Adds the scores of a file. From one that is damaged it fails, but still adds all that it can. */
bool score_tables_parse(struct score_tables *scores, const struct input *input, struct error *err);
void score_tables_write(const struct score_tables *scores, FILE *out);

/* The line "table GAME highest|lowest UNIT NAME". Parsing starts after its first word. */
bool score_table_parse(struct score_table *table, char *cursor);
void score_table_write_heading(const struct score_table *table, FILE *out);

/* The line "RESULT DATE OWNER ID", and then the player's name if that is not the owner. */
bool score_parse_owned(struct score *score, char *cursor);
void score_write_owned(const struct score *score, FILE *out);

#endif
