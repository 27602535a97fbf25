#include "modes/menu/catalogue.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/stored/settings.h"
#include "modes/modes.h"
#include "modes/scores/mode.h"

static const struct option_spec *find_option(const struct mode *mode, const char *name)
{
    for (const struct option_spec *const *table = mode->options; table && *table; table++)
        for (const struct option_spec *spec = *table; spec->name; spec++)
            if (strcmp(spec->name, name) == 0)
                return spec;
    return NULL;
}

static const char *flag_of(const struct entry *entry)
{
    if (entry->kind == ENTRY_BOT)
        return "bot";
    return entry->kind == ENTRY_PLAY && find_option(entry->mode, "play") ? "play" : NULL;
}

struct launch *entry_open(const struct entry *entry, struct session *session, struct error *err)
{
    struct options *options = launch_options(entry->mode);
    settings_apply(session, options);
    if (flag_of(entry))
        options_set_number(options, flag_of(entry), 1, FROM_USER);
    if (entry->rules)
        options_set(options, "rules", entry->rules, FROM_USER, err);

    /* As in a kiosk, a level's name is not to be taken for that of a file. */
    struct session levels_only = *session;
    levels_only.is_kiosk = true;
    const char *level = entry->level ? entry->level->name : NULL;
    return launch_open(entry->mode, &level, level != NULL, options, &levels_only, err);
}

void entry_command(const struct entry *entry, char *text, size_t size)
{
    const char *flag = flag_of(entry);
    snprintf(text, size, "cellcade %s%s%s%s%s%s%s", entry->mode->name, entry->level ? " " : "",
             entry->level ? entry->level->name : "", entry->rules ? " --rules " : "",
             entry->rules ? entry->rules : "", flag ? " --" : "", flag ? flag : "");
}

static const char *description_of_rules(const struct entry *entry)
{
    if (strcmp(entry->rules, "arcade") == 0)
        return "the game of 1981, by the cabinet's own rules. Shoot the centipede before it winds "
               "down to you.";
    if (strcmp(entry->rules, "swarm") == 0)
        return "faster and wilder: longer chains, a stream of shots, and a spider that hunts you.";
    return find_option(entry->mode, "rules")->help;
}

static const char *description_of(const struct entry *entry)
{
    if (entry->level)
        return entry->level->description;
    switch (entry->kind) {
    case ENTRY_PLAY:
        return entry->rules ? description_of_rules(entry)
                            : "steer it yourself, and beat your best on each level";
    case ENTRY_BOT:
        return "the program plays, with the same controls as you";
    case ENTRY_SETTINGS:
        return "glyphs, colours, keys, the bell and the cabinet's switches";
    case ENTRY_QUIT:
        return "";
    default:
        return entry->mode->summary;
    }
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

static void add(struct catalogue *catalogue, struct entry entry, const char *label,
                const char *qualifier)
{
    snprintf(entry.label, sizeof entry.label, "%s%s%s", label, qualifier ? " " : "",
             qualifier ? qualifier : "");
    if (!entry.level)
        entry.label[0] = (char)toupper((unsigned char)entry.label[0]);
    catalogue->entries = memory_reserve(catalogue->entries, &catalogue->capacity,
                                        (size_t)catalogue->count + 1, sizeof entry);
    catalogue->entries[catalogue->count++] = entry;
}

static void add_plain(struct catalogue *catalogue, enum entry_kind kind, const char *label)
{
    add(catalogue, (struct entry){.kind = kind}, label, NULL);
}

/* Null if the entry opens as no game. */
static const struct game *game_of(const struct entry *entry, struct session *session)
{
    struct error ignored;
    struct launch *launch = entry_open(entry, session, &ignored);
    const struct game *game = launch && launch_is_game(launch) ? launch->subject.game : NULL;
    launch_close(launch);
    return game;
}

/* A game that has several sets of rules is listed once for each. */
static void add_games(struct catalogue *catalogue, const struct mode *mode, struct session *session)
{
    struct entry entry = {.kind = ENTRY_PLAY, .mode = mode};
    const bool may_be_game = mode->open && (flag_of(&entry) || !entry_has_levels(&entry));
    const struct game *game = may_be_game ? game_of(&entry, session) : NULL;
    const struct option_spec *rules = find_option(mode, "rules");
    if (game && !rules)
        add(catalogue, entry, game->title, NULL);
    for (int i = 0; game && rules && rules->choices[i]; i++) {
        entry.rules = rules->choices[i];
        add(catalogue, entry, game->title, i > 0 ? entry.rules : NULL);
    }
}

static void add_view(struct catalogue *catalogue, const struct mode *mode)
{
    if (builtin_next(mode->name, NULL))
        add(catalogue, (struct entry){.kind = ENTRY_VIEW, .mode = mode}, mode->name, NULL);
    else if (find_option(mode, "bot"))
        add(catalogue, (struct entry){.kind = ENTRY_BOT, .mode = mode}, mode->name, "bot");
}

struct catalogue catalogue_main(struct session *session)
{
    struct catalogue catalogue = {0};
    add_plain(&catalogue, ENTRY_HEADING, "PLAY");
    for (const struct mode *const *mode = modes; *mode; mode++)
        add_games(&catalogue, *mode, session);
    add_plain(&catalogue, ENTRY_HEADING, "");
    add_plain(&catalogue, ENTRY_HEADING, "WATCH");
    for (const struct mode *const *mode = modes; *mode; mode++)
        add_view(&catalogue, *mode);
    add_plain(&catalogue, ENTRY_HEADING, "");
    add(&catalogue, (struct entry){.kind = ENTRY_SCORES, .mode = &scores_mode}, "High scores",
        NULL);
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
    const struct builtin *first = entry->kind == ENTRY_PLAY && mode->play_level
                                      ? builtin_find(mode->name, mode->play_level)
                                      : builtin_next(mode->name, NULL);
    struct entry item = *entry;
    item.level = first;
    do {
        if (item.kind != ENTRY_PLAY || game_of(&item, session))
            add(&catalogue, item, item.level->name, NULL);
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
