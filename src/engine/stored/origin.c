#include "engine/stored/origin.h"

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
                return !spec->command_only && spec->kind != OPTION_PATH;
    return false;
}

void origin_add_setting(struct origin *origin, const char *name, const char *value,
                        bool yields_to_level, int line)
{
    origin->settings = memory_reserve(origin->settings, &origin->setting_capacity,
                                      origin->setting_count + 1, sizeof *origin->settings);
    origin->settings[origin->setting_count++] = (struct origin_setting){
        memory_copy_string(name), memory_copy_string(value), yields_to_level, line};
}

/* Only the text that was typed gives a real number back to its last bit. */
static void add_option(struct origin *origin, const struct options *options,
                       const struct option_spec *spec, bool yields_to_level)
{
    const bool is_discrete = spec->kind == OPTION_FLAG || spec->kind == OPTION_CHOICE ||
                             spec->kind == OPTION_INTEGER || spec->kind == OPTION_SEED;
    const char *typed = is_discrete ? NULL : options_typed(options, spec->name);
    const struct number_text shown = options_show(options, spec->name, 17);
    origin_add_setting(origin, spec->name,
                       !typed   ? shown.text
                       : *typed ? typed
                                : spec->implied,
                       yields_to_level, 0);
}

/* A level supplies options of its own, so beside one only the user's are stated. */
static void add_settings(struct origin *origin, const struct launch *launch)
{
    for (size_t i = 0; i < options_count(launch->options); i++) {
        const struct option_spec *spec = options_spec_at(launch->options, i);
        if (!is_recorded(launch->mode, spec->name) || !options_has(launch->options, spec->name))
            continue;
        const enum option_source source = options_source(launch->given, spec->name);
        if (!has_levels(launch->mode) || is_seed(spec->name))
            add_option(origin, launch->options, spec, false);
        else if (source != FROM_DEFAULT)
            add_option(origin, launch->given, spec, source == FROM_SETTINGS);
    }
}

/* Null for a built-in level, or none. */
static const struct input *level_to_carry(const struct launch *launch)
{
    if (launch->subject.level.bytes)
        return &launch->subject.level;
    return launch->input_count > 0 && !launch->level ? &launch->inputs[0] : NULL;
}

struct origin origin_of(const struct launch *launch, int revision)
{
    struct origin origin = {.revision = revision};
    snprintf(origin.game, sizeof origin.game, "%s", launch->subject.game->name);
    const struct input *carried = level_to_carry(launch);
    if (carried) {
        origin.level = memory_copy_string(carried->name);
        origin.is_carried = true;
        origin.bytes = memory_copy(carried->bytes, carried->size, 1);
        origin.size = origin.capacity = carried->size;
    } else if (launch->level) {
        origin.level = memory_copy_string(launch->level->name);
    }
    add_settings(&origin, launch);
    return origin;
}

void origin_free(struct origin *origin)
{
    for (size_t i = 0; i < origin->setting_count; i++) {
        free(origin->settings[i].name);
        free(origin->settings[i].value);
    }
    free(origin->settings);
    free(origin->level);
    free(origin->bytes);
    *origin = (struct origin){0};
}

static bool apply_setting(const struct origin_setting *setting, const struct mode *mode,
                          struct options *options, struct error *err)
{
    if (!is_recorded(mode, setting->name))
        return error_set(err, "'%s' is not a setting of %s", setting->name, mode->name);
    struct error cause;
    if (options_set(options, setting->name, setting->value,
                    setting->yields_to_level ? FROM_SETTINGS : FROM_USER, &cause))
        return true;
    return error_set(err, "%s", cause.message + strspn(cause.message, "-"));
}

static bool apply_settings(const struct origin *origin, const struct mode *mode, const char *path,
                           struct options *options, struct error *err)
{
    for (size_t i = 0; i < origin->setting_count; i++)
        if (!apply_setting(&origin->settings[i], mode, options, err))
            return error_prefix(err, "%s:%d: ", path, origin->settings[i].line);
    /* A level may leave nothing to chance. */
    if (!has_levels(mode) && options_find(options, "seed") && !options_has(options, "seed"))
        return error_set(err, "%s: there is no seed line", path);
    if (options_find(options, "play"))
        options_set_number(options, "play", 1, FROM_USER);
    return true;
}

static bool check_level(const struct origin *origin, const struct mode *mode, const char *path,
                        const struct options *options, struct error *err)
{
    if (origin->level && !has_levels(mode))
        return error_set(err, "%s: %s has no levels, yet one is named", path, mode->name);
    if (origin->level && !origin->is_carried && !builtin_find(mode->name, origin->level))
        return error_set(err, "%s: '%s' is not a built-in level of %s in this release", path,
                         origin->level, mode->name);
    const bool is_replaced = mode->operand_option && options_has(options, mode->operand_option);
    if (!origin->level && has_levels(mode) && !is_replaced)
        return error_set(err, "%s: there is no line \"level NAME\"", path);
    return true;
}

/* It takes over `options`. */
static struct launch *open_level(const struct origin *origin, const struct mode *mode,
                                 struct options *options, struct error *err)
{
    const struct input carried = {
        .name = origin->level, .bytes = origin->bytes, .size = origin->size};
    if (origin->is_carried)
        return launch_open_input(mode, &carried, options, err);
    return launch_open_level(mode, origin->level ? builtin_find(mode->name, origin->level) : NULL,
                             options, err);
}

static bool refuse_game(const struct origin *origin, const char *path, struct error *err)
{
    return error_set(err, "%s: '%s' is not a game that is recorded", path, origin->game);
}

static bool check_rules(const struct origin *origin, const struct launch *launch, const char *path,
                        struct error *err)
{
    const struct game *game = launch->subject.game;
    if (!game)
        return refuse_game(origin, path, err);
    return origin->revision <= game_newest_revision(game, launch->options) ||
           error_set(err, "%s: revision %d of the rules needs a newer cellcade", path,
                     origin->revision);
}

struct launch *origin_open(const struct origin *origin, const struct mode *mode, const char *path,
                           struct error *err)
{
    struct options *options = mode ? launch_options(mode) : NULL;
    const bool is_game = options && options_find(options, "record");
    if (!is_game)
        refuse_game(origin, path, err);
    if (!is_game || !apply_settings(origin, mode, path, options, err) ||
        !check_level(origin, mode, path, options, err)) {
        options_free(options);
        return NULL;
    }
    struct launch *launch = open_level(origin, mode, options, err);
    if (!launch)
        error_prefix(err, "%s: its level: ", path);
    else if (check_rules(origin, launch, path, err))
        return launch;
    launch_close(launch);
    return NULL;
}

static bool has_setting(const struct origin *origin, const struct origin_setting *wanted)
{
    for (size_t i = 0; i < origin->setting_count; i++)
        if (strcmp(origin->settings[i].name, wanted->name) == 0)
            return strcasecmp(origin->settings[i].value, wanted->value) == 0;
    return false;
}

static bool has_same_level(const struct origin *a, const struct origin *b)
{
    if (!a->level || !b->level)
        return a->level == b->level;
    return strcmp(a->level, b->level) == 0 && a->is_carried == b->is_carried &&
           a->size == b->size && (a->size == 0 || memcmp(a->bytes, b->bytes, a->size) == 0);
}

/* An arcade game need only agree with the command line. A course must be the very same one. */
bool origin_suits(const struct origin *origin, const struct launch *launch)
{
    const bool is_course = launch->subject.game->kind == GAME_COURSE;
    struct origin wanted = origin_of(launch, origin->revision);
    bool suits = strcmp(origin->game, wanted.game) == 0 && has_same_level(origin, &wanted) &&
                 (!is_course || origin->setting_count == wanted.setting_count);
    for (size_t i = 0; suits && i < wanted.setting_count; i++) {
        const struct origin_setting *setting = &wanted.settings[i];
        if (options_source(launch->given, setting->name) == FROM_USER ||
            (is_course && !is_seed(setting->name)))
            suits = has_setting(origin, setting);
    }
    origin_free(&wanted);
    return suits;
}
