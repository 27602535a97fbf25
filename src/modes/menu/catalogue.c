#include "modes/menu/catalogue.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/stored/settings.h"
#include "modes/daily/mode.h"
#include "modes/modes.h"
#include "modes/race/mode.h"
#include "modes/scores/mode.h"
#include "modes/watch/mode.h"

struct launch *entry_open(const struct entry *entry, struct session *session, struct error *err)
{
    const struct menu_item *item = entry->item;
    struct options *options = launch_options(entry->mode);
    settings_apply(session, options);
    if (item->option)
        options_set(options, item->option, item->value ? item->value : "", FROM_USER, err);
    return launch_open_level(entry->mode, entry->level, options, err);
}

void entry_command(const struct entry *entry, char *text, size_t size)
{
    const char *option = entry->item->option, *value = entry->item->value;
    snprintf(text, size, "cellcade %s%s%s%s%s%s%s", entry->mode->name, entry->level ? " " : "",
             entry->level ? entry->level->name : "", option ? " --" : "", option ? option : "",
             value ? " " : "", value ? value : "");
}

static const char *description_of(const struct entry *entry)
{
    if (entry->level)
        return entry->level->description;
    if (entry->mode)
        return entry->item->description ? entry->item->description : entry->mode->summary;
    return entry->kind == ENTRY_SETTINGS
               ? "glyphs, colours, keys, the bell and the cabinet's switches"
               : "";
}

void entry_describe(const struct entry *entry, char *text, size_t size)
{
    const char *words = description_of(entry);
    snprintf(text, size, "%s%s", words, words[0] && words[strlen(words) - 1] != '.' ? "." : "");
    text[0] = (char)toupper((unsigned char)text[0]);
}

bool entry_has_levels(const struct entry *entry)
{
    return entry->mode && !entry->level && builtin_next(entry->mode->name, NULL);
}

static void add(struct catalogue *catalogue, struct entry entry, const char *label)
{
    snprintf(entry.label, sizeof entry.label, "%s", label);
    catalogue->entries = memory_reserve(catalogue->entries, &catalogue->capacity,
                                        (size_t)catalogue->count + 1, sizeof entry);
    catalogue->entries[catalogue->count++] = entry;
}

static void add_plain(struct catalogue *catalogue, enum entry_kind kind, const char *label)
{
    add(catalogue, (struct entry){.kind = kind}, label);
}

static bool opens_as_game(const struct entry *entry, struct session *session)
{
    struct error ignored;
    struct launch *launch = entry_open(entry, session, &ignored);
    const bool is_game = launch && launch_is_game(launch);
    launch_close(launch);
    return is_game;
}

static enum entry_kind kind_of(const struct mode *mode)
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
                add(catalogue, (struct entry){.kind = kind_of(*mode), .mode = *mode, .item = item},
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

struct catalogue catalogue_levels(const struct entry *entry, struct session *session)
{
    struct catalogue catalogue = {0};
    add_plain(&catalogue, ENTRY_HEADING, entry->label);
    for (char *at = catalogue.entries[0].label; *at; at++)
        *at = (char)toupper((unsigned char)*at);

    /* A game's list begins at the level meant for beginners, and goes round. */
    const struct mode *mode = entry->mode;
    const bool is_for_play = entry->item->section == MENU_PLAY;
    const struct builtin *first = is_for_play && mode->play_level
                                      ? builtin_find(mode->name, mode->play_level)
                                      : builtin_next(mode->name, NULL);
    struct entry item = *entry;
    item.level = first;
    do {
        if (!is_for_play || opens_as_game(&item, session))
            add(&catalogue, item, item.level->name);
        const struct builtin *next = builtin_next(mode->name, item.level);
        item.level = next ? next : builtin_next(mode->name, NULL);
    } while (item.level != first);
    return catalogue;
}

void catalogue_free(struct catalogue *catalogue)
{
    free(catalogue->entries);
    *catalogue = (struct catalogue){0};
}
