#include "engine/storage/recording_header.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

static bool is_seed(const char *name)
{
    return strcmp(name, "seed") == 0;
}

static bool has_levels(const struct mode *mode)
{
    return mode->most_operands > 0;
}

/* A recording may come from anyone, so it sets only what a level's file could. */
static bool is_recorded(const struct mode *mode, const char *name)
{
    for (const struct option_spec *const *table = mode->options; table && *table; table++)
        for (const struct option_spec *spec = *table; spec->name; spec++)
            if (strcmp(spec->name, name) == 0)
                return option_is_allowed_in_files(spec);
    return false;
}

void recording_header_add_setting(struct recording_header *header, const char *name,
                                  const char *value, bool is_default, int line)
{
    header->settings = memory_reserve(header->settings, &header->setting_capacity,
                                      header->setting_count + 1, sizeof *header->settings);
    header->settings[header->setting_count++] = (struct recording_setting){
        memory_copy_string(name), memory_copy_string(value), is_default, line};
}

/* Only the text that was typed gives a real number back to its last bit. */
static void add_option(struct recording_header *header, const struct options *options,
                       const struct option_spec *spec, bool is_default)
{
    const bool is_discrete = spec->kind == OPTION_FLAG || spec->kind == OPTION_CHOICE ||
                             spec->kind == OPTION_INTEGER || spec->kind == OPTION_SEED;
    const char *typed = is_discrete ? NULL : options_typed(options, spec->name);
    const struct number_text shown = options_show(options, spec->name, 17);
    recording_header_add_setting(header, spec->name,
                                 !typed   ? shown.text
                                 : *typed ? typed
                                          : spec->implied,
                                 is_default, 0);
}

/* A level sets options of its own, so with a level only the user's are recorded. */
static void add_settings(struct recording_header *header, const struct launch *launch)
{
    for (size_t i = 0; i < options_count(launch->options); i++) {
        const struct option_spec *spec = options_spec_at(launch->options, i);
        if (!is_recorded(launch->mode, spec->name) || !options_has(launch->options, spec->name))
            continue;
        const enum option_source source = options_source(launch->given, spec->name);
        if (!has_levels(launch->mode) || is_seed(spec->name))
            add_option(header, launch->options, spec, false);
        else if (source != FROM_DEFAULT)
            add_option(header, launch->given, spec, source == FROM_SETTINGS);
    }
}

/* Null for a built-in level, or none. */
static const struct input *level_to_embed(const struct launch *launch)
{
    if (launch->subject.level.bytes)
        return &launch->subject.level;
    return launch->input_count > 0 && !launch->level ? &launch->inputs[0] : NULL;
}

struct recording_header recording_header_of(const struct launch *launch, int revision)
{
    struct recording_header header = {.revision = revision};
    snprintf(header.game, sizeof header.game, "%s", launch->subject.game->name);
    const struct input *embedded = level_to_embed(launch);
    if (embedded) {
        header.level = memory_copy_string(embedded->name);
        header.is_embedded = true;
        header.bytes = memory_copy(embedded->bytes, embedded->size, 1);
        header.size = header.capacity = embedded->size;
    } else if (launch->level) {
        header.level = memory_copy_string(launch->level->name);
    }
    add_settings(&header, launch);
    return header;
}

void recording_header_free(struct recording_header *header)
{
    for (size_t i = 0; i < header->setting_count; i++) {
        free(header->settings[i].name);
        free(header->settings[i].value);
    }
    free(header->settings);
    free(header->level);
    free(header->bytes);
    *header = (struct recording_header){0};
}

static bool apply_setting(const struct recording_setting *setting, const struct mode *mode,
                          struct options *options, struct error *err)
{
    if (!is_recorded(mode, setting->name))
        return error_set(err, "'%s' is not a setting of %s", setting->name, mode->name);
    struct error cause;
    if (options_set(options, setting->name, setting->value,
                    setting->is_default ? FROM_SETTINGS : FROM_USER, &cause))
        return true;
    return error_set(err, "%s", cause.message + strspn(cause.message, "-"));
}

static bool apply_settings(const struct recording_header *header, const struct mode *mode,
                           const char *path, struct options *options, struct error *err)
{
    for (size_t i = 0; i < header->setting_count; i++)
        if (!apply_setting(&header->settings[i], mode, options, err))
            return error_prefix(err, "%s:%d: ", path, header->settings[i].line);
    /* A game with levels may use no random numbers, and so may have no seed. */
    if (!has_levels(mode) && options_find(options, "seed") && !options_has(options, "seed"))
        return error_set(err, "%s: there is no seed line", path);
    if (options_find(options, "play"))
        options_set_number(options, "play", 1, FROM_USER);
    return true;
}

static bool check_level(const struct recording_header *header, const struct mode *mode,
                        const char *path, const struct options *options, struct error *err)
{
    if (header->level && !has_levels(mode))
        return error_set(err, "%s: %s has no levels, yet one is named", path, mode->name);
    if (header->level && !header->is_embedded && !builtin_find(mode->name, header->level))
        return error_set(err, "%s: '%s' is not a built-in level of %s in this release", path,
                         header->level, mode->name);
    const bool is_replaced = mode->operand_option && options_has(options, mode->operand_option);
    if (!header->level && has_levels(mode) && !is_replaced)
        return error_set(err, "%s: there is no line \"level NAME\"", path);
    return true;
}

/* It takes over `options`. */
static struct launch *open_level(const struct recording_header *header, const struct mode *mode,
                                 struct options *options, struct error *err)
{
    const struct input embedded = {
        .name = header->level, .bytes = header->bytes, .size = header->size};
    if (header->is_embedded)
        return launch_open_input(mode, &embedded, options, err);
    return launch_open_level(mode, header->level ? builtin_find(mode->name, header->level) : NULL,
                             options, err);
}

static bool refuse_game(const struct recording_header *header, const char *path, struct error *err)
{
    return error_set(err, "%s: '%s' is not a game that is recorded", path, header->game);
}

static bool check_rules(const struct recording_header *header, const struct launch *launch,
                        const char *path, struct error *err)
{
    const struct game *game = launch->subject.game;
    if (!game)
        return refuse_game(header, path, err);
    return header->revision <= game_newest_revision(game, launch->options) ||
           error_set(err, "%s: revision %d of the rules needs a newer cellcade", path,
                     header->revision);
}

struct launch *recording_header_open(const struct recording_header *header, const struct mode *mode,
                                     const char *path, struct error *err)
{
    struct options *options = mode ? launch_options(mode) : NULL;
    const bool is_game = options && options_find(options, "record");
    if (!is_game)
        refuse_game(header, path, err);
    if (!is_game || !apply_settings(header, mode, path, options, err) ||
        !check_level(header, mode, path, options, err)) {
        options_free(options);
        return NULL;
    }
    struct launch *launch = open_level(header, mode, options, err);
    if (!launch)
        error_prefix(err, "%s: its level: ", path);
    else if (check_rules(header, launch, path, err))
        return launch;
    launch_close(launch);
    return NULL;
}

static bool has_setting(const struct recording_header *header,
                        const struct recording_setting *wanted)
{
    for (size_t i = 0; i < header->setting_count; i++)
        if (strcmp(header->settings[i].name, wanted->name) == 0)
            return strcasecmp(header->settings[i].value, wanted->value) == 0;
    return false;
}

static bool has_same_level(const struct recording_header *a, const struct recording_header *b)
{
    if (!a->level || !b->level)
        return a->level == b->level;
    return strcmp(a->level, b->level) == 0 && a->is_embedded == b->is_embedded &&
           a->size == b->size && (a->size == 0 || memcmp(a->bytes, b->bytes, a->size) == 0);
}

/* An arcade game need only agree with the command line. A course must be the very same one. */
bool recording_header_suits(const struct recording_header *header, const struct launch *launch)
{
    const bool is_course = launch->subject.game->kind == GAME_COURSE;
    struct recording_header wanted = recording_header_of(launch, header->revision);
    bool suits = strcmp(header->game, wanted.game) == 0 && has_same_level(header, &wanted) &&
                 (!is_course || header->setting_count == wanted.setting_count);
    for (size_t i = 0; suits && i < wanted.setting_count; i++) {
        const struct recording_setting *setting = &wanted.settings[i];
        if (options_source(launch->given, setting->name) == FROM_USER ||
            (is_course && !is_seed(setting->name)))
            suits = has_setting(header, setting);
    }
    recording_header_free(&wanted);
    return suits;
}
