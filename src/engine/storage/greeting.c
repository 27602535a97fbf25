#include "engine/storage/greeting.h"

#include <stdlib.h>

#include "base/folder.h"
#include "base/memory.h"
#include "base/safe_write.h"
#include "base/utf8.h"
#include "engine/storage/signature.h"

enum { FORMAT_VERSION = 1, LONGEST_GREETING = 78 };

bool greeting_save(const char *state, const char *text, struct error *err)
{
    if (utf8_length(text) > LONGEST_GREETING)
        return error_set(err, "the greeting has %zu characters; the menu has room for %d",
                         utf8_length(text), LONGEST_GREETING);
    char *path = folder_path(state, "notices/greeting"), *line = memory_copy_string(text);
    utf8_make_printable(line);
    struct safe_write file;
    bool ok = folder_make_parents(path, err) && safe_write_begin(&file, path, err);
    if (ok) {
        fprintf(file.out, "cellcade greeting %d\n%s\n", FORMAT_VERSION, line);
        ok = safe_write_commit(&file, err);
    }
    free(line);
    free(path);
    return ok;
}

char *greeting_load(const char *state)
{
    char *path = folder_path(state, "notices/greeting"), *greeting = NULL;
    struct text text;
    struct error ignored;
    size_t next;
    if (signature_load_file(path, "greeting", FORMAT_VERSION, &text, &next, &ignored)) {
        if (next < text.count && !line_is_blank(&text.lines[next]))
            greeting = memory_copy_string(text.lines[next].text);
        text_free(&text);
    }
    free(path);
    return greeting;
}
