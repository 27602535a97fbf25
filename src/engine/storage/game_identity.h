/* What tells one game from every other, however often it is resumed, and where it is ranked. */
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

/* Changes the name of a game's table to that of the table for the category. */
void score_category_name_table(const struct score_category *category, char *name, size_t size);

/* As part of a file's name: "+0123456789abcdef+daily-2026-12-25". */
struct game_identity_text {
    char text[48];
};

struct game_identity_text game_identity_text(const struct game_identity *identity);

/* A file from before there were identities is ordinary, and has an id made from its name. */
struct game_identity game_identity_of_file(const char *path);

#endif
