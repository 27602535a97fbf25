/* What tells one game from every other, however often it is resumed, and where it is ranked. */
#ifndef ENGINE_STORED_IDENTITY_H
#define ENGINE_STORED_IDENTITY_H

#include <stddef.h>
#include <stdint.h>

enum occasion_kind {
    OCCASION_ORDINARY,
    OCCASION_SEEDED, /* the player chose the seed, and so may have practised it */
    OCCASION_DAILY
};

struct occasion {
    enum occasion_kind kind;
    char day[sizeof "YYYY-MM-DD"]; /* of a daily challenge, in UTC */
};

struct identity {
    uint64_t id; /* also that of its score; a second player's is one more */
    struct occasion occasion;
};

/* How the names of the daily tables start. */
#define OCCASION_DAILY_TABLE "daily "

/* Changes the name of a game's table to that of the table for the occasion. */
void occasion_name_table(const struct occasion *occasion, char *name, size_t size);

/* As part of a file's name: "+0123456789abcdef+daily-2026-12-25". */
struct identity_text {
    char text[48];
};

struct identity_text identity_text(const struct identity *identity);

/* A file from before there were identities is ordinary, and has an id made from its name. */
struct identity identity_of_file(const char *path);

#endif
