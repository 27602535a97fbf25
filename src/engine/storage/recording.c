#include "engine/storage/recording.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/safe_write.h"
#include "base/token.h"
#include "engine/storage/recording_header_text.h"
#include "engine/storage/signature.h"

enum { FORMAT_VERSION = 2 };

void recording_free(struct recording *recording)
{
    recording_header_free(&recording->header);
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
    if (!token_to_integer(word, 0, RECORDING_MOST_TICKS, &value))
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
    if (!token_to_integer(token_next(&cursor), INT8_MIN, INT8_MAX, &dx) ||
        !token_to_integer(token_next(&cursor), INT8_MIN, INT8_MAX, &dy) ||
        !token_to_integer(token_next(&cursor), 0, 1, &fire) ||
        !token_to_hex(token_next(&cursor), 8, &check) || *token_next(&cursor))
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
    if (!parse_tick(token_next(&cursor), &recording->end_tick, err))
        return false;
    if (!token_to_hex(token_next(&cursor), 16, &recording->end_hash) || *token_next(&cursor))
        return error_set(err, "the end is damaged or cut short; expected \"end TICKS HASH\"");
    recording->has_end = true;
    return true;
}

/* A caption may follow the end, but rows there would go unchecked. */
static bool check_after_end(const char *first, char *cursor, struct error *err)
{
    const bool is_row = !first[strspn(first, "0123456789")];
    if (is_row || (token_is(first, "cellcade") && token_is(token_next(&cursor), "recording")))
        return error_set(err, "this comes after the \"end\" line; a file holds one game");
    return true;
}

static bool parse_line(struct recording *recording, const struct line *line, struct error *err)
{
    char *cursor = line->text;
    const char *first = token_next(&cursor);
    if (!first[0])
        return true;
    if (recording->has_end)
        return check_after_end(first, cursor, err);
    if (token_is(first, "end"))
        return parse_end(recording, cursor, err);
    if (recording->run_count > 0 || isdigit((unsigned char)first[0]))
        return parse_run(recording, first, cursor, err);
    return recording_header_parse_line(&recording->header, first, cursor, line->number, err);
}

static bool parse_text(struct recording *recording, const struct text *text, struct error *err)
{
    size_t next;
    if (!signature_check(text, "recording", FORMAT_VERSION, &next, err))
        return false;
    for (; next < text->count; next++)
        if (!parse_line(recording, &text->lines[next], err))
            return line_prefix_error(&text->lines[next], err);
    if (!recording->header.game[0])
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

static void write_header(const struct recording *recording, FILE *out)
{
    fprintf(out, "cellcade recording %d\n", recording_header_format_version(&recording->header));
    recording_header_write(&recording->header, out);
    fputs("# tick dx dy fire check\n", out);
}

static void write_runs(const struct recording *recording, size_t first, FILE *out)
{
    if (first == 0)
        write_header(recording, out);
    for (size_t i = first; i < recording->run_count; i++) {
        const struct recording_run *run = &recording->runs[i];
        fprintf(out, "%" PRId32 " %d %d %d %08" PRIx32 "\n", run->last_tick, run->input.dx,
                run->input.dy, run->input.fire, run->check);
    }
}

char *recording_format_runs(const struct recording *recording, size_t first, size_t *size)
{
    char *bytes;
    FILE *out = memory_open_stream(&bytes, size);
    write_runs(recording, first, out);
    memory_close_stream(out);
    return bytes;
}

bool recording_save(const struct recording *recording, const char *path, struct error *err)
{
    struct safe_write file;
    if (!safe_write_begin(&file, path, err))
        return false;
    write_runs(recording, 0, file.out);
    fprintf(file.out, "end %" PRId32 " %016" PRIx64 "\n", recording->end_tick, recording->end_hash);
    return safe_write_commit(&file, err);
}
