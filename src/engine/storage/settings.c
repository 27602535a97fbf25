#include "engine/storage/settings.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/safe_write.h"
#include "base/token.h"
#include "base/utf8.h"
#include "engine/launch.h"
#include "engine/storage/signature.h"
#include "engine/storage/state_folder.h"

enum { FORMAT_VERSION = 1 };

#define KEY_OPTION(what, does)                                         \
    {                                                                  \
        .name = "key-" what, .kind = OPTION_TEXT, .value_name = "KEY", \
        .help = "one more key to " does                                \
    }

const struct option_spec preference_options[] = {
    {.name = "controls",
     .kind = OPTION_CHOICE,
     .choices = (const char *const[]){"tap", "run", NULL},
     .fallback = "tap",
     .help = "whether a direction moves one step or runs; with Shift it does the other"},
    {.name = "autofire", .kind = OPTION_FLAG, .fallback = "on", .help = "fire without a key"},
    {.name = "mouse", .kind = OPTION_FLAG, .fallback = "on", .help = "steer with the mouse too"},
    {.name = "bell", .kind = OPTION_FLAG, .help = "ring at a lost life and the like"},
    {.name = "rewind",
     .kind = OPTION_FLAG,
     .fallback = "on",
     .help = "on a far link, count each key from the moment that was on the screen"},
    KEY_OPTION("left", "move left"),
    KEY_OPTION("right", "move right"),
    KEY_OPTION("up", "move up"),
    KEY_OPTION("down", "move down"),
    KEY_OPTION("fire", "stop and fire"),
    {.name = "initials", .kind = OPTION_TEXT, .value_name = "ABC", .help = "for the score tables"},
    {0},
};

struct settings {
    const struct mode *const *modes;
    char *path;
    struct setting {
        char name[48];
        char value[464]; /* empty for the default */
    } * items;           /* no name comes twice */
    size_t count, capacity;
    struct options *preferences;
};

/* The count, if there is no such item. */
static size_t index_of(const struct settings *settings, const char *name)
{
    size_t index = 0;
    while (index < settings->count && strcmp(settings->items[index].name, name) != 0)
        index++;
    return index;
}

static void remember(struct settings *settings, const char *name, const char *value)
{
    const size_t index = index_of(settings, name);
    if (index == settings->count)
        settings->items = memory_reserve(settings->items, &settings->capacity, ++settings->count,
                                         sizeof *settings->items);
    struct setting *item = &settings->items[index];
    snprintf(item->name, sizeof item->name, "%s", name);
    snprintf(item->value, sizeof item->value, "%s", value ? value : "");
}

static bool is_settable(const struct options *options, const char *name)
{
    const struct option_spec *spec = options_find(options, name);
    return spec && option_is_allowed_in_files(spec);
}

/* A character, or U+ and its number for one that a line cannot hold. 0 for anything else. */
static uint32_t key_named(const char *name)
{
    uint64_t code = 0;
    const char *rest = name;
    if (strncmp(name, "U+", 2) == 0 && strlen(name) <= 7)
        code = token_to_hex(name + 2, strlen(name + 2), &code) ? code : 0;
    else if (utf8_length(name) == 1)
        code = utf8_next(&rest);
    return utf8_is_control((uint32_t)code) ? 0 : (uint32_t)code;
}

static bool check_value(const struct keyvalue *pair, struct error *err)
{
    if (pair->is_cut)
        return error_set(err, "%s: the value is too long", pair->key);
    if (strncmp(pair->key, "key-", 4) == 0 && !key_named(pair->value))
        return error_set(err, "%s: '%s' is not a key; give one character", pair->key, pair->value);
    return true;
}

/* The sets of options that a line is checked against: the preferences, then each command's. */
struct validators {
    struct options **sets;
    size_t count;
    struct options *all;
    const char **keys; /* of `all` */
};

static struct validators validators_new(const struct settings *settings)
{
    struct validators validators = {.count = 1, .all = options_copy(settings->preferences)};
    while (settings->modes[validators.count - 1])
        validators.count++;
    validators.sets = memory_new(validators.count, sizeof(struct options *));
    validators.sets[0] = options_copy(settings->preferences);
    options_add_table(validators.all, general_options);
    for (size_t i = 1; i < validators.count; i++) {
        const struct mode *mode = settings->modes[i - 1];
        validators.sets[i] = launch_options(mode);
        for (const struct option_spec *const *table = mode->options; table && *table; table++)
            options_add_table(validators.all, *table);
    }
    validators.keys = options_file_keys(validators.all, NULL);
    return validators;
}

static void validators_free(struct validators *validators)
{
    for (size_t i = 0; i < validators->count; i++)
        options_free(validators->sets[i]);
    free(validators->sets);
    free((void *)validators->keys);
    options_free(validators->all);
}

/* A line is valid if any command would take it. With a null `err`, any other line just fails. */
static bool parse_line(struct settings *settings, const struct validators *validators,
                       const struct line *line, bool outside, struct error *err)
{
    struct keyvalue pair;
    struct error cause = {""};
    const bool has_key = keyvalue_split(line, &pair);
    if (has_key && !pair.value[0])
        strcpy(pair.value, "on");
    for (size_t i = 0; has_key && i < validators->count; i++)
        if (is_settable(validators->sets[i], pair.key) && check_value(&pair, &cause) &&
            options_set(validators->sets[i], pair.key, pair.value, FROM_SETTINGS, &cause)) {
            remember(settings, pair.key, pair.value);
            return true;
        }
    if (!err)
        return false;
    return cause.message[0] ? line_error(line, err, "%s", cause.message)
                            : keyvalue_judge_unknown(line, outside, validators->keys, err);
}

/* A file made by hand may have no signature line. */
static bool parse_text(struct settings *settings, const struct text *text, struct error *err)
{
    const size_t signature = signature_find(text, "settings");
    if (signature < text->count &&
        !signature_check_version(&text->lines[signature], FORMAT_VERSION, err))
        return false;

    size_t first = 0, last = text->count;
    while (first < last && line_is_blank_or_comment(&text->lines[first]))
        first++;
    while (last > first && line_is_blank_or_comment(&text->lines[last - 1]))
        last--;
    bool is_whole = true;
    struct validators validators = validators_new(settings);
    for (size_t i = first; i < last; i++)
        if (i != signature && !line_is_blank_or_comment(&text->lines[i]) &&
            !parse_line(settings, &validators, &text->lines[i], i == first || i + 1 == last,
                        is_whole ? err : NULL))
            is_whole = false;
    validators_free(&validators);
    return is_whole;
}

/* A file that is missing or empty gives no lines. On failure there is nothing to free. */
static bool read_file(struct settings *settings, struct text *text, struct error *err)
{
    *text = (struct text){0};
    struct input input;
    if (file_is_missing(settings->path) || file_is_empty(settings->path))
        return true;
    if (!file_load_regular(&input, settings->path, err))
        return false;
    const bool decoded = text_decode(text, &input, err);
    input_free(&input);
    if (decoded && parse_text(settings, text, err))
        return true;
    if (decoded)
        text_free(text);
    return false;
}

static void refresh_preferences(struct session *session)
{
    struct options *preferences = session->settings->preferences;
    for (const struct option_spec *spec = preference_options; spec->name; spec++)
        options_unset(preferences, spec->name);
    settings_apply(session, preferences);
}

static char *choose_path(const struct session *session)
{
    struct error ignored;
    if (session->is_kiosk && !session->player_name)
        return NULL;
    char *folder =
        session->is_kiosk ? state_folder_of_player(session, &ignored) : folder_xdg(FOLDER_CONFIG);
    char *path = folder ? folder_path(folder, "settings") : NULL;
    free(folder);
    return path;
}

void settings_begin(struct session *session, struct options *options,
                    const struct mode *const *modes, bool is_terminal)
{
    session_configure(session, options, is_terminal); /* which says where the file is */
    struct settings *settings = session->settings = memory_new(1, sizeof *settings);
    settings->modes = session->modes = modes;
    settings->path = choose_path(session);
    settings->preferences = options_new();
    options_add_table(settings->preferences, preference_options);

    struct text text;
    struct error err;
    if (settings->path) {
        if (read_file(settings, &text, &err))
            text_free(&text);
        else
            session_report(session, &err);
    }
    refresh_preferences(session);
    settings_apply(session, options);
    session_configure(session, options, is_terminal);
}

void settings_free(struct session *session)
{
    struct settings *settings = session->settings;
    if (!settings)
        return;
    free(settings->items);
    free(settings->path);
    options_free(settings->preferences);
    free(settings);
    session->settings = NULL;
}

void settings_apply(struct session *session, struct options *options)
{
    const struct settings *settings = session->settings;
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *item = &settings->items[i];
        struct error err;
        if (item->value[0] && is_settable(options, item->name) &&
            !options_set(options, item->name, item->value, FROM_SETTINGS, &err)) {
            error_prefix(&err, "%s: ", settings->path ? settings->path : "settings");
            session_report(session, &err);
        }
    }
}

const struct options *settings_preferences(const struct session *session)
{
    return session->settings->preferences;
}

/* Every other line is kept. A title or caption, which may now be among settings, gets a #. */
static void write_changed(const struct settings *settings, const struct text *old, const char *name,
                          const char *value, FILE *out)
{
    const size_t signature = signature_find(old, "settings");
    if (signature == old->count)
        fprintf(out, "cellcade settings %d\n", FORMAT_VERSION);
    for (size_t i = 0; i < old->count; i++) {
        const struct line *line = &old->lines[i];
        struct keyvalue pair;
        if (!keyvalue_split(line, &pair) || index_of(settings, pair.key) == settings->count) {
            fprintf(out, "%s%s\n", i == signature || line_is_blank_or_comment(line) ? "" : "# ",
                    line->text);
        } else if (strcmp(pair.key, name) != 0) {
            fprintf(out, "%s\n", line->text);
        } else if (value) {
            fprintf(out, "%s %s\n", name, value);
            value = NULL;
        }
    }
    if (value)
        fprintf(out, "%s %s\n", name, value);
}

/* Reads the file again under the lock, so that what another process changed is kept. */
static bool store_change(struct settings *settings, const char *name, const char *value,
                         struct error *err)
{
    struct safe_write file;
    struct text old;
    if (!folder_make_parents(settings->path, err) || !safe_write_begin(&file, settings->path, err))
        return false;
    if (!read_file(settings, &old, err)) {
        safe_write_abandon(&file);
        return false;
    }
    write_changed(settings, &old, name, value, file.out);
    text_free(&old);
    return safe_write_commit(&file, err);
}

void settings_change(struct session *session, const char *name, const char *value)
{
    struct settings *settings = session->settings;
    struct error err;
    if (settings->path && !store_change(settings, name, value, &err)) {
        error_prefix(&err, "not remembered: ");
        session_report(session, &err);
    }
    remember(settings, name, value);
    refresh_preferences(session);
}

const char *settings_path(const struct session *session)
{
    return session->settings->path;
}

uint32_t settings_key(const struct session *session, const char *name)
{
    const char *value = options_text(settings_preferences(session), name);
    return value ? key_named(value) : 0;
}

void settings_change_key(struct session *session, const char *name, uint32_t key)
{
    char value[16] = {(char)key};
    if (key > 0x7f || !isalnum((int)key))
        snprintf(value, sizeof value, "U+%04" PRIX32, key);
    settings_change(session, name, key ? value : NULL);
}
