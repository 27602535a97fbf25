/*
 * A game's identity: an id that stays the same however often the game is resumed, and the category
 * that its score is ranked in.
 */
#ifndef ENGINE_STORAGE_GAME_IDENTITY_H
#define ENGINE_STORAGE_GAME_IDENTITY_H

#include <stddef.h>
#include <stdint.h>

enum score_category_kind {
    CATEGORY_ORDINARY,
    CATEGORY_SEEDED, /* the player chose the seed, and so may have practised it */
    CATEGORY_DAILY
};

struct score_category {
    enum score_category_kind kind;
    char day[sizeof "YYYY-MM-DD"]; /* of a daily challenge, in UTC */
};

struct game_identity {
    uint64_t id; /* also that of its score; a second player's is one more */
    struct score_category category;
};

/* How the names of the daily tables start. */
#define CATEGORY_DAILY_TABLE "daily "

/* Changes the name of a game's table to that of its table for the category. */
void score_category_name_table(const struct score_category *category, char *name, size_t size);

/* As part of a file's name: "+0123456789abcdef+daily-2026-12-25". */
struct game_identity_text {
    char text[48];
};

struct game_identity_text game_identity_text(const struct game_identity *identity);

/*
 * Reads it from the file's name. Release 1.0 put none there, so its games are in the ordinary
 * category, with a hash of the name for their id.
 */
struct game_identity game_identity_of_file(const char *path);

#endif
