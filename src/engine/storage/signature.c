#include "engine/storage/signature.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/token.h"

/* A copy of the start of a line, which can be cut into words. */
struct line_start {
    char text[80];
};

static struct line_start start_of(const struct line *line)
{
    struct line_start start;
    snprintf(start.text, sizeof start.text, "%s", line->text + strspn(line->text, " \t"));
    return start;
}

size_t signature_find(const struct text *text, const char *kind)
{
    for (size_t i = 0; i < text->count; i++) {
        struct line_start start = start_of(&text->lines[i]);
        char *cursor = start.text;
        if (token_is(token_next(&cursor), "cellcade") && token_is(token_next(&cursor), kind))
            return i;
    }
    return text->count;
}

bool signature_check_version(const struct line *signature, int newest, struct error *err)
{
    struct line_start copy = start_of(signature);
    char *cursor = copy.text;
    token_next(&cursor);
    token_next(&cursor);
    int64_t version;
    if (!token_to_integer(token_next(&cursor), 1, INT64_MAX, &version))
        return line_error(signature, err, "no version is given; expected %d", newest);
    if (version > newest)
        return line_error(signature, err, "version %" PRId64 " needs a newer cellcade", version);
    return true;
}

bool signature_check(const struct text *text, const char *kind, int newest, size_t *next,
                     struct error *err)
{
    const size_t signature = signature_find(text, kind);
    *next = signature + 1;
    if (signature == text->count)
        return error_set(err, "%s: not a %s file, which starts \"cellcade %s %d\"", text->path,
                         kind, kind, newest);
    return signature_check_version(&text->lines[signature], newest, err);
}

bool signature_load_file(const char *path, const char *kind, int newest, struct text *text,
                         size_t *next, struct error *err)
{
    struct input input;
    if (!file_load_regular(&input, path, err))
        return false;
    const bool decoded = text_decode(text, &input, err);
    input_free(&input);
    if (decoded && signature_check(text, kind, newest, next, err))
        return true;
    if (decoded)
        text_free(text);
    return false;
}

bool signature_check_line(const char *path, char *line, const char *kind, int newest,
                          struct error *err)
{
    struct line first = {.path = path, .number = 1};
    first.text = strncmp(line, "\xef\xbb\xbf", 3) == 0 ? line + 3 : line; /* a byte-order mark */
    struct text text = {.lines = &first, .count = 1, .path = memory_copy_string(path)};
    size_t next;
    const bool is_signature = signature_check(&text, kind, newest, &next, err);
    free(text.path);
    return is_signature;
}
