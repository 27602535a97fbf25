#include "modes/menu/catalogue.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/course.h"
#include "engine/match.h"
#include "engine/storage/daily.h"
#include "engine/storage/leaderboard.h"
#include "engine/storage/settings.h"
#include "modes/daily/mode.h"
#include "modes/modes.h"
#include "modes/race/mode.h"
#include "modes/scores/mode.h"
#include "modes/watch/mode.h"

bool catalogue_entry_is_daily_course(const struct catalogue_entry *entry)
{
    return entry->category.kind == CATEGORY_DAILY;
}

struct launch *catalogue_entry_open(const struct catalogue_entry *entry, struct session *session,
                                    struct error *err)
{
    if (catalogue_entry_is_daily_course(entry))
        return course_open_daily(entry->mode, daily_seed(&entry->category), err);
    const struct menu_item *item = entry->item;
    struct options *options = launch_options(entry->mode);
    settings_apply(session, options);
    if (item->option)
        options_set(options, item->option, item->value ? item->value : "", FROM_USER, err);
    return launch_open_level(entry->mode, entry->level, options, err);
}

void catalogue_entry_command(const struct catalogue_entry *entry, char *text, size_t size)
{
    const char *option = entry->item->option, *value = entry->item->value;
    if (catalogue_entry_is_daily_course(entry))
        snprintf(text, size, "cellcade daily %s", entry->mode->name);
    else
        snprintf(text, size, "cellcade %s%s%s%s%s%s%s", entry->mode->name, entry->level ? " " : "",
                 entry->level ? entry->level->name : "", option ? " --" : "", option ? option : "",
                 value ? " " : "", value ? value : "");
}

static const char *description_of(const struct catalogue_entry *entry)
{
    if (catalogue_entry_is_daily_course(entry))
        return "one course for everyone, new each day at midnight UTC. Your best run counts.";
    if (entry->level)
        return entry->level->description;
    if (entry->mode)
        return entry->item->description ? entry->item->description : entry->mode->summary;
    return entry->kind == ENTRY_SETTINGS
               ? "glyphs, colours, keys, the bell, and Centipede's lives and difficulty"
               : "";
}

void catalogue_entry_describe(const struct catalogue_entry *entry, char *text, size_t size)
{
    const char *words = description_of(entry);
    snprintf(text, size, "%s%s", words, words[0] && words[strlen(words) - 1] != '.' ? "." : "");
    text[0] = (char)toupper((unsigned char)text[0]);
}

bool catalogue_entry_has_levels(const struct catalogue_entry *entry)
{
    return entry->mode && !entry->level && !catalogue_entry_is_daily_course(entry) &&
           builtin_next(entry->mode->name, NULL);
}

static void add(struct catalogue *catalogue, struct catalogue_entry entry, const char *label)
{
    snprintf(entry.label, sizeof entry.label, "%s", label);
    catalogue->entries = memory_reserve(catalogue->entries, &catalogue->capacity,
                                        (size_t)catalogue->count + 1, sizeof entry);
    catalogue->entries[catalogue->count++] = entry;
}

static void add_plain(struct catalogue *catalogue, enum catalogue_entry_kind kind,
                      const char *label)
{
    add(catalogue, (struct catalogue_entry){.kind = kind}, label);
}

/* Leaves out what does not open as a game. */
static void add_game(struct catalogue *catalogue, struct catalogue_entry entry, const char *label,
                     struct session *session)
{
    struct error ignored;
    struct match match;
    struct launch *launch = catalogue_entry_open(&entry, session, &ignored);
    if (launch && launch_is_game(launch) && match_begin(&match, launch, &ignored)) {
        entry.medals = match.medals;
        entry.table = score_table_new(match.game, match.state);
        score_category_name_table(&entry.category, entry.table.name, sizeof entry.table.name);
        add(catalogue, entry, label);
        match_end(&match);
    }
    launch_close(launch);
}

static enum catalogue_entry_kind kind_of(const struct mode *mode)
{
    if (mode == &race_mode || mode == &watch_mode)
        return ENTRY_LIVE;
    return mode == &scores_mode ? ENTRY_SCORES : mode == &daily_mode ? ENTRY_DAILY : ENTRY_COMMAND;
}

static void add_section(struct catalogue *catalogue, enum menu_section section, bool is_shared)
{
    for (const struct mode *const *mode = modes; *mode; mode++)
        for (const struct menu_item *item = (*mode)->menu_items; item && item->label; item++)
            if (item->section == section && (is_shared || kind_of(*mode) != ENTRY_LIVE))
                add(catalogue,
                    (struct catalogue_entry){.kind = kind_of(*mode), .mode = *mode, .item = item},
                    item->label);
}

struct catalogue catalogue_main(bool is_shared)
{
    struct catalogue catalogue = {0};
    add_plain(&catalogue, ENTRY_HEADING, "PLAY");
    add_section(&catalogue, MENU_PLAY, is_shared);
    add_plain(&catalogue, ENTRY_HEADING, "");
    add_plain(&catalogue, ENTRY_HEADING, "WATCH");
    add_section(&catalogue, MENU_WATCH, is_shared);
    add_plain(&catalogue, ENTRY_HEADING, "");
    add_section(&catalogue, MENU_OTHER, is_shared);
    add_plain(&catalogue, ENTRY_SETTINGS, "Settings");
    add_plain(&catalogue, ENTRY_QUIT, "Quit");
    return catalogue;
}

bool catalogue_has_medals(const struct catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++)
        if (medals_exist(&catalogue->entries[i].medals))
            return true;
    return false;
}

static void add_games(struct catalogue *catalogue, struct catalogue_entry entry,
                      struct session *session)
{
    while ((entry.level = course_next_level(entry.mode, entry.level)))
        add_game(catalogue, entry, entry.level->name, session);
    if (!catalogue_has_medals(catalogue))
        return;

    int kept = 0;
    for (int i = 0; i < catalogue->count; i++)
        if (!catalogue->entries[i].level || medals_exist(&catalogue->entries[i].medals))
            catalogue->entries[kept++] = catalogue->entries[i];
    catalogue->count = kept;
    entry.category = daily_at(time(NULL));
    add_game(catalogue, entry, "Daily course", session);
}

struct catalogue catalogue_levels(const struct catalogue_entry *entry, struct session *session)
{
    struct catalogue catalogue = {0};
    add_plain(&catalogue, ENTRY_HEADING, entry->label);
    for (char *at = catalogue.entries[0].label; *at; at++)
        *at = (char)toupper((unsigned char)*at);

    struct catalogue_entry item = *entry;
    if (entry->item->section == MENU_PLAY)
        add_games(&catalogue, item, session);
    else
        while ((item.level = builtin_next(item.mode->name, item.level)))
            add(&catalogue, item, item.level->name);
    return catalogue;
}

void catalogue_fetch_scores(struct catalogue *catalogue, struct session *session)
{
    for (int i = 0; i < catalogue->count; i++)
        if (medals_exist(&catalogue->entries[i].medals))
            leaderboard_fetch(session, &catalogue->entries[i].table);
}

void catalogue_free(struct catalogue *catalogue)
{
    free(catalogue->entries);
    *catalogue = (struct catalogue){0};
}
