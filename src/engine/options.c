#include "engine/options.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/keyvalue.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/suggest.h"
#include "engine/option_value.h"

struct slot {
    const struct option_spec *spec;
    struct option_value value;
    char *text; /* as typed, or null if the program set the value */
    enum option_source source;
    bool has_value;
};

struct options {
    struct slot *slots;
    size_t count, capacity;
    struct option_reads *reads; /* or null */
};

static struct slot *find_slot(const struct options *options, const char *name)
{
    for (size_t i = 0; i < options->count; i++)
        if (strcmp(options->slots[i].spec->name, name) == 0)
            return &options->slots[i];
    return NULL;
}

static struct slot *slot_named(const struct options *options, const char *name)
{
    struct slot *slot = find_slot(options, name);
    assert(slot);
    return slot;
}

/* Null if reads of it are not tracked. */
static atomic_bool *read_flag(const struct options *options, const struct slot *slot)
{
    const size_t index = (size_t)(slot - options->slots);
    return options->reads && index < COUNT_OF(options->reads->is_read)
               ? &options->reads->is_read[index]
               : NULL;
}

/* The slot of an option that is of either kind, whose value is about to be used. */
static struct slot *slot_of(const struct options *options, const char *name, enum option_kind kind,
                            enum option_kind other_kind)
{
    struct slot *slot = slot_named(options, name);
    assert(slot->spec->kind == kind || slot->spec->kind == other_kind);
    (void)kind;
    (void)other_kind;
    atomic_bool *is_read = read_flag(options, slot);
    if (is_read)
        atomic_store_explicit(is_read, true, memory_order_relaxed);
    return slot;
}

static void assign(struct slot *slot, struct option_value value, const char *text,
                   enum option_source source)
{
    if (source < slot->source)
        return;
    char *copy = text ? memory_copy_string(text) : NULL;
    free(slot->text);
    *slot = (struct slot){slot->spec, value, copy, source, true};
}

static bool parse_into(struct slot *slot, const char *text, enum option_source source,
                       struct error *err)
{
    const bool is_from_text = source == FROM_FILE || source == FROM_SETTINGS;
    struct option_value value;
    if (!option_value_parse(slot->spec, text, is_from_text, &value, err))
        return error_prefix(err, "%s%s: ", is_from_text ? "" : "--", slot->spec->name);
    assign(slot, value, text, source);
    return true;
}

static void reset(struct slot *slot)
{
    free(slot->text);
    slot->text = NULL;
    slot->value = (struct option_value){0};
    slot->source = FROM_DEFAULT;
    slot->has_value = false;
    struct error err;
    const bool is_valid =
        !slot->spec->fallback || parse_into(slot, slot->spec->fallback, FROM_DEFAULT, &err);
    assert(is_valid);
    (void)is_valid;
}

struct options *options_new(void)
{
    return memory_new(1, sizeof(struct options));
}

struct options *options_copy(const struct options *options)
{
    struct options *copy = options_new();
    copy->slots = memory_copy(options->slots, options->count, sizeof *options->slots);
    copy->reads = options->reads;
    copy->count = copy->capacity = options->count;
    for (size_t i = 0; i < copy->count; i++)
        if (copy->slots[i].text)
            copy->slots[i].text = memory_copy_string(copy->slots[i].text);
    return copy;
}

void options_free(struct options *options)
{
    if (!options)
        return;
    for (size_t i = 0; i < options->count; i++)
        free(options->slots[i].text);
    free(options->slots);
    free(options);
}

void options_add_table(struct options *options, const struct option_spec *table)
{
    for (; table->name; table++) {
        if (find_slot(options, table->name))
            continue;
        options->slots = memory_reserve(options->slots, &options->capacity, options->count + 1,
                                        sizeof *options->slots);
        options->slots[options->count] = (struct slot){.spec = table};
        reset(&options->slots[options->count++]);
    }
}

size_t options_count(const struct options *options)
{
    return options->count;
}

const struct option_spec *options_spec_at(const struct options *options, size_t index)
{
    return options->slots[index].spec;
}

const struct option_spec *options_find(const struct options *options, const char *name)
{
    const struct slot *slot = find_slot(options, name);
    return slot ? slot->spec : NULL;
}

bool options_set(struct options *options, const char *name, const char *value,
                 enum option_source source, struct error *err)
{
    return parse_into(slot_named(options, name), value, source, err);
}

static double within_bounds(const struct option_spec *spec, double number)
{
    if (spec->kind == OPTION_FLAG || spec->kind == OPTION_CHOICE)
        return number;
    const double unit = spec->kind == OPTION_ANGLE ? to_radians(1.0) : 1.0;
    const double least = spec->least * unit;
    const double margin = spec->above_least ? fmin(1e-9, 1e-9 * (spec->most * unit - least)) : 0.0;
    return clamp(number, least + margin, spec->most * unit);
}

void options_set_number(struct options *options, const char *name, double value,
                        enum option_source source)
{
    struct slot *slot = slot_named(options, name);
    struct option_value stored = {0};
    if (slot->spec->kind == OPTION_SEED)
        stored.seed = (uint64_t)clamp(value, 0.0, 0x1p63);
    else
        stored.numbers[0] = within_bounds(slot->spec, value);
    assign(slot, stored, NULL, source);
}

void options_set_pair(struct options *options, const char *name, struct vec2 value,
                      enum option_source source)
{
    struct slot *slot = slot_of(options, name, OPTION_PAIR, OPTION_SIZE);
    const struct option_value stored = {
        .numbers = {within_bounds(slot->spec, value.x), within_bounds(slot->spec, value.y)}};
    assign(slot, stored, NULL, source);
}

void options_take_from(struct options *options, const struct options *other,
                       enum option_source source)
{
    for (const struct slot *from = other->slots; from < other->slots + other->count; from++) {
        struct slot *slot = find_slot(options, from->spec->name);
        if (slot && from->has_value && from->source == source)
            assign(slot, from->value, from->text, source);
    }
}

static bool have_one_value(const struct slot *a, const struct slot *b)
{
    return a->has_value == b->has_value && a->value.seed == b->value.seed &&
           a->value.numbers[0] == b->value.numbers[0] &&
           a->value.numbers[1] == b->value.numbers[1] &&
           strcmp(a->text ? a->text : "", b->text ? b->text : "") == 0;
}

void options_take_changes(struct options *options, const struct options *before,
                          const struct options *after)
{
    for (size_t i = 0; i < options->count; i++) {
        struct slot changed = after->slots[i];
        if (have_one_value(&changed, &before->slots[i]) &&
            changed.source == before->slots[i].source)
            continue;
        changed.text = changed.text ? memory_copy_string(changed.text) : NULL;
        free(options->slots[i].text);
        options->slots[i] = changed;
    }
}

bool options_are_equal(const struct options *a, const struct options *b)
{
    for (size_t i = 0; i < a->count; i++)
        if (!have_one_value(&a->slots[i], &b->slots[i]))
            return false;
    return true;
}

void options_unset(struct options *options, const char *name)
{
    reset(slot_named(options, name));
}

/* "Radius of the bowl" and "Speed bump" start with a key, but above every setting they are titles.
 * "Body cylnder" is not. */
static bool reads_as_title(const struct keyvalue *pair, const struct option_spec *spec)
{
    const char first = pair->line->text[strspn(pair->line->text, " \t")];
    return first >= 'A' && first <= 'Z' && pair->value[0] &&
           !strchr("0123456789+-.", pair->value[0]) && !number_is_meant(pair->value) &&
           !(spec->choices && suggest_among(pair->value, spec->choices));
}

bool options_take_lines(struct options *options, struct text *text, enum option_source source,
                        struct error *err)
{
    bool is_first = true;
    for (struct line *line = text->lines; line && line < text->lines + text->count; line++) {
        struct keyvalue pair;
        struct slot *slot = keyvalue_split(line, &pair) ? find_slot(options, pair.key) : NULL;
        if (slot && option_is_allowed_in_files(slot->spec)) {
            if (parse_into(slot, pair.value, source, err))
                line_clear(line);
            else if (!(is_first || slot->spec->is_common_word) ||
                     !reads_as_title(&pair, slot->spec))
                return line_prefix_error(line, err);
            is_first = false;
        }
        is_first = is_first && line_is_blank_or_comment(line);
    }
    return true;
}

const char **options_file_keys(const struct options *options, const char *const *more)
{
    size_t extra = 0;
    while (more && more[extra])
        extra++;
    const char **keys = memory_new(options->count + extra + 1, sizeof *keys);
    size_t count = 0;
    for (size_t i = 0; i < options->count; i++)
        if (option_is_allowed_in_files(options->slots[i].spec))
            keys[count++] = options->slots[i].spec->name;
    for (size_t i = 0; i < extra; i++)
        keys[count++] = more[i];
    return keys;
}

void options_track_reads(struct options *options, struct option_reads *reads)
{
    options->reads = reads;
}

bool options_was_read(const struct options *options, const char *name)
{
    atomic_bool *is_read = read_flag(options, slot_named(options, name));
    return !is_read || atomic_load(is_read);
}

bool options_has(const struct options *options, const char *name)
{
    return slot_named(options, name)->has_value;
}

enum option_source options_source(const struct options *options, const char *name)
{
    return slot_named(options, name)->source;
}

bool options_has_if_known(const struct options *options, const char *name)
{
    return find_slot(options, name) && options_has(options, name);
}

bool options_flag_if_known(const struct options *options, const char *flag)
{
    return find_slot(options, flag) && options_flag(options, flag);
}

bool options_flag(const struct options *options, const char *name)
{
    return slot_of(options, name, OPTION_FLAG, OPTION_FLAG)->value.numbers[0] != 0.0;
}

int64_t options_integer(const struct options *options, const char *name)
{
    return (int64_t)slot_of(options, name, OPTION_INTEGER, OPTION_INTEGER)->value.numbers[0];
}

double options_real(const struct options *options, const char *name)
{
    return slot_of(options, name, OPTION_REAL, OPTION_ANGLE)->value.numbers[0];
}

int options_choice(const struct options *options, const char *name)
{
    const struct slot *slot = slot_of(options, name, OPTION_CHOICE, OPTION_FLAG);
    return (int)slot->value.numbers[slot->spec->kind == OPTION_FLAG];
}

struct vec2 options_pair(const struct options *options, const char *name)
{
    const double *numbers = slot_of(options, name, OPTION_PAIR, OPTION_SIZE)->value.numbers;
    return vec2(numbers[0], numbers[1]);
}

uint64_t options_seed(const struct options *options, const char *name)
{
    return slot_of(options, name, OPTION_SEED, OPTION_SEED)->value.seed;
}

const char *options_text(const struct options *options, const char *name)
{
    return slot_of(options, name, OPTION_TEXT, OPTION_PATH)->text;
}

const char *options_typed(const struct options *options, const char *name)
{
    return slot_named(options, name)->text;
}

struct number_text options_show(const struct options *options, const char *name, int digits)
{
    const struct slot *slot = slot_named(options, name);
    const double *numbers = slot->value.numbers;
    const enum option_kind kind = slot->spec->kind;
    struct number_text shown;
    if (kind == OPTION_FLAG)
        snprintf(shown.text, sizeof shown.text, "%s", numbers[0] != 0.0 ? "on" : "off");
    else if (!slot->has_value)
        snprintf(shown.text, sizeof shown.text, "none");
    else if (kind == OPTION_CHOICE)
        snprintf(shown.text, sizeof shown.text, "%s", slot->spec->choices[(int)numbers[0]]);
    else if (kind == OPTION_SEED)
        snprintf(shown.text, sizeof shown.text, "%" PRIu64, slot->value.seed);
    else if (kind == OPTION_PAIR || kind == OPTION_SIZE)
        snprintf(shown.text, sizeof shown.text, "%.15s%c%.15s",
                 number_brief(numbers[0], digits).text, kind == OPTION_PAIR ? ',' : 'x',
                 number_brief(numbers[1], digits).text);
    else
        shown = number_brief(kind == OPTION_ANGLE ? to_degrees(numbers[0]) : numbers[0], digits);
    return shown;
}
