/* What the menu offers, gathered from the modes' own items and their built-in levels. */
#ifndef MODES_MENU_CATALOGUE_H
#define MODES_MENU_CATALOGUE_H

#include "engine/builtin.h"
#include "engine/launch.h"
#include "engine/storage/game_identity.h"
#include "engine/storage/score_table.h"

enum catalogue_entry_kind {
    ENTRY_HEADING, /* or a gap, with no label */
    ENTRY_COMMAND,
    ENTRY_SCORES,
    ENTRY_DAILY,
    ENTRY_LIVE, /* a command that needs other players */
    ENTRY_SETTINGS,
    ENTRY_QUIT
};

struct catalogue_entry {
    enum catalogue_entry_kind kind;
    char label[48];
    const struct mode *mode;
    const struct menu_item *item;   /* of that mode */
    const struct builtin *level;    /* or null */
    struct score_category category; /* daily, for the day's course of the mode */

    /* Of a level in a game's list. */
    struct medals medals;
    struct score_table table; /* as catalogue_fetch_scores() last found it */
};

struct catalogue {
    struct catalogue_entry *entries;
    int count;
    size_t capacity;
};

/* Entries that need other players are there only if the arcade is shared. */
struct catalogue catalogue_main(bool is_shared);

/*
 * The levels that an entry leads to. For a study these are all of its mode's. For a game they are
 * those with medals and then the daily course, or, if none has medals, all that can be played.
 */
struct catalogue catalogue_levels(const struct catalogue_entry *entry, struct session *session);
void catalogue_fetch_scores(struct catalogue *catalogue, struct session *session);
bool catalogue_has_medals(const struct catalogue *catalogue);
void catalogue_free(struct catalogue *catalogue);

bool catalogue_entry_has_levels(const struct catalogue_entry *entry);
bool catalogue_entry_is_daily_course(const struct catalogue_entry *entry);

/* For an entry with a mode: opens it as the command line would, and writes that command line. */
struct launch *catalogue_entry_open(const struct catalogue_entry *entry, struct session *session,
                                    struct error *err);
void catalogue_entry_command(const struct catalogue_entry *entry, char *text, size_t size);

/* A sentence or two, or nothing. */
void catalogue_entry_describe(const struct catalogue_entry *entry, char *text, size_t size);

#endif
