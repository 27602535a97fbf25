#include "engine/stored/recording.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/store.h"
#include "engine/stored/origin_text.h"
#include "engine/stored/stored.h"

enum { FORMAT_VERSION = 2 };

void recording_free(struct recording *recording)
{
    origin_free(&recording->origin);
    free(recording->path);
    free(recording->runs);
    *recording = (struct recording){0};
}

int32_t recording_ticks(const struct recording *recording)
{
    return recording->run_count ? recording->runs[recording->run_count - 1].last_tick : 0;
}

uint32_t recording_check(int32_t last_tick, struct game_input input, uint64_t state_hash)
{
    uint64_t hash = hash_integer(state_hash, last_tick);
    hash = hash_byte(hash, (uint8_t)input.dx);
    hash = hash_byte(hash, (uint8_t)input.dy);
    hash = hash_byte(hash, input.fire);
    return (uint32_t)(hash ^ hash >> 32);
}

static void append_run(struct recording *recording, struct recording_run run)
{
    recording->runs = memory_reserve(recording->runs, &recording->run_capacity,
                                     recording->run_count + 1, sizeof run);
    recording->runs[recording->run_count++] = run;
}

void recording_add(struct recording *recording, int32_t last_tick, struct game_input input,
                   uint64_t state_hash)
{
    const uint32_t check = recording_check(last_tick, input, state_hash);
    append_run(recording, (struct recording_run){last_tick, check, input});
    recording->end_tick = last_tick;
    recording->end_hash = state_hash;
}

static bool parse_tick(const char *word, int32_t *tick, struct error *err)
{
    int64_t value;
    if (!word[0] || word[strspn(word, "0123456789")])
        return error_set(err, "'%s' is not a tick, which is a whole number", word);
    if (!stored_integer(word, 0, RECORDING_MOST_TICKS, &value))
        return error_set(err, "tick %s is beyond the limit of a recording, %d hours", word,
                         RECORDING_MOST_HOURS);
    *tick = (int32_t)value;
    return true;
}

static bool parse_run(struct recording *recording, const char *first, char *cursor,
                      struct error *err)
{
    int32_t tick = 0;
    int64_t dx, dy, fire;
    uint64_t check;
    if (!parse_tick(first, &tick, err))
        return false;
    if (!stored_integer(stored_word(&cursor), INT8_MIN, INT8_MAX, &dx) ||
        !stored_integer(stored_word(&cursor), INT8_MIN, INT8_MAX, &dy) ||
        !stored_integer(stored_word(&cursor), 0, 1, &fire) ||
        !stored_hex(stored_word(&cursor), 8, &check) || *stored_word(&cursor))
        return error_set(err, "a row is damaged or cut short; expected TICK DX DY FIRE CHECK");
    if (tick <= recording_ticks(recording))
        return error_set(err, "tick %" PRId32 " does not come after tick %" PRId32, tick,
                         recording_ticks(recording));
    append_run(recording,
               (struct recording_run){tick, (uint32_t)check, {(int8_t)dx, (int8_t)dy, fire != 0}});
    return true;
}

static bool parse_end(struct recording *recording, char *cursor, struct error *err)
{
    if (!parse_tick(stored_word(&cursor), &recording->end_tick, err))
        return false;
    if (!stored_hex(stored_word(&cursor), 16, &recording->end_hash) || *stored_word(&cursor))
        return error_set(err, "the end is damaged or cut short; expected \"end TICKS HASH\"");
    recording->has_end = true;
    return true;
}

/* A caption may follow the end, but rows there would go unchecked. */
static bool pass_over(const char *first, char *cursor, struct error *err)
{
    const bool is_row = !first[strspn(first, "0123456789")];
    if (is_row || (stored_is(first, "cellcade") && stored_is(stored_word(&cursor), "recording")))
        return error_set(err, "this comes after the \"end\" line; a file holds one game");
    return true;
}

static bool parse_line(struct recording *recording, const struct line *line, struct error *err)
{
    char *cursor = line->text;
    const char *first = stored_word(&cursor);
    if (!first[0])
        return true;
    if (recording->has_end)
        return pass_over(first, cursor, err);
    if (stored_is(first, "end"))
        return parse_end(recording, cursor, err);
    if (recording->run_count > 0 || isdigit((unsigned char)first[0]))
        return parse_run(recording, first, cursor, err);
    return origin_parse_line(&recording->origin, first, cursor, line->number, err);
}

static bool parse_text(struct recording *recording, const struct text *text, struct error *err)
{
    size_t next;
    if (!stored_open(text, "recording", FORMAT_VERSION, &next, err))
        return false;
    for (; next < text->count; next++)
        if (!parse_line(recording, &text->lines[next], err))
            return line_blame(&text->lines[next], err);
    if (!recording->origin.game[0])
        return error_set(err, "%s: there is no line \"game NAME REVISION\"", text->path);
    return true;
}

bool recording_parse(struct recording *recording, const struct input *input, struct error *err)
{
    *recording = (struct recording){0};
    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    recording->path = memory_copy_string(input->name);
    const bool parsed = parse_text(recording, &text, err);
    text_free(&text);
    if (!parsed)
        recording_free(recording);
    return parsed;
}

static void write_heading(const struct recording *recording, FILE *out)
{
    fprintf(out, "cellcade recording %d\n", origin_format_version(&recording->origin));
    origin_write(&recording->origin, out);
    fputs("# tick dx dy fire check\n", out);
}

void recording_write_runs(const struct recording *recording, size_t first, FILE *out)
{
    if (first == 0)
        write_heading(recording, out);
    for (size_t i = first; i < recording->run_count; i++) {
        const struct recording_run *run = &recording->runs[i];
        fprintf(out, "%" PRId32 " %d %d %d %08" PRIx32 "\n", run->last_tick, run->input.dx,
                run->input.dy, run->input.fire, run->check);
    }
}

char *recording_format_runs(const struct recording *recording, size_t first, size_t *size)
{
    char *bytes;
    FILE *out = open_memstream(&bytes, size);
    if (!out)
        memory_exhausted();
    recording_write_runs(recording, first, out);
    if (fclose(out) != 0)
        memory_exhausted();
    return bytes;
}

bool recording_save(const struct recording *recording, const char *path, struct error *err)
{
    struct store store;
    if (!store_begin(&store, path, err))
        return false;
    recording_write_runs(recording, 0, store.out);
    fprintf(store.out, "end %" PRId32 " %016" PRIx64 "\n", recording->end_tick,
            recording->end_hash);
    return store_commit(&store, err);
}
