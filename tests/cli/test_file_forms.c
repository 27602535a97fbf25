/* Every built-in level, saved in each way that people save files, must give the same result. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "engine/builtin.h"
#include "support/check.h"
#include "support/fixture.h"

struct form {
    const char *name;
    const char *before, *indent, *line_end, *after;
    int utf16; /* 1 with the low byte first, 2 with the high */
    bool capitals;
};

static const struct form forms[] = {
    {"CRLF and a byte-order mark", "\xef\xbb\xbf", "", "\r\n", "\r\n", 0, false},
    {"CR and no final newline", "", "", "\r", "", 0, false},
    {"UTF-16 as Windows writes it", "\xef\xbb\xbf", "", "\r\n", "\r\n", 1, false},
    {"UTF-16 with no mark", "", "", "\n", "\n", 2, false},
    {"blank lines, indentation and trailing spaces", "\n\n", "    ", "  \n", "\n \n\n", 0, false},
    {"a title", "My own copy\n\n", "", "\n", "\n", 0, false},
    {"keywords in capitals", "", "", "\n", "\n", 0, true},
};

static void write_text(const char *text, const struct form *form, FILE *out)
{
    if (!form->utf16)
        fputs(text, out);
    while (form->utf16 && *text) {
        const int code = (int)utf8_next(&text);
        fputc(form->utf16 == 1 ? code : code >> 8, out);
        fputc(form->utf16 == 1 ? code >> 8 : code, out);
    }
}

static void save(const struct builtin *level, const struct form *form, const char *path)
{
    struct input input = builtin_input(level);
    FILE *out = fopen(path, "wb");
    assert_non_null(out);
    write_text(form->before, form, out);
    for (char *line = (char *)input.bytes; *line;) {
        const size_t length = strcspn(line, "\n");
        char *next = line + length + (line[length] != '\0');
        line[length] = '\0';
        const size_t keyword = strspn(line, "abcdefghijklmnopqrstuvwxyz_");
        for (size_t i = 0; form->capitals && keyword > 1 && i < keyword; i++)
            line[i] = (char)toupper(line[i]);
        write_text(form->indent, form, out);
        write_text(line, form, out);
        write_text(*next ? form->line_end : form->after, form, out);
        line = next;
    }
    assert_int_equal(fclose(out), 0);
    input_free(&input);
}

static bool contains(const struct builtin *level, const char *part)
{
    struct input input = builtin_input(level);
    const bool found = strstr((const char *)input.bytes, part);
    input_free(&input);
    return found;
}

/* The runs are short, since only the reading is being tested. */
static struct run solve(const struct builtin *level, const char *path)
{
    const char *settings = "";
    if (strcmp(level->mode, "hoop") == 0)
        settings = "--time 2 --seed 1";
    else if (strcmp(level->mode, "roll") == 0)
        settings = "--time 2";
    else if (strcmp(level->mode, "marble") == 0)
        settings = "--time 1 --drive none";
    else if (contains(level, "\nball_radius "))
        settings = "--planner shortest --sample 0.2";
    return run_command("%s %s --format csv %s", level->mode, path, settings);
}

TEST(every_level_reads_the_same_in_every_form)
{
    const char *path = scratch_path("level");
    /* In a quick run each level takes the next two forms, so every form meets many levels. */
    size_t turn = 0;
    for (const struct builtin *level = builtins; level->mode; level++) {
        scratch_bytes("level", level->bytes, level->size);
        char *expected = memory_copy_string(solve(level, path).out);
        assert_contains(expected, "\n");
        for (int i = 0; i < effort(2, (int)COUNT_OF(forms)); i++) {
            const struct form *form = &forms[turn++ % COUNT_OF(forms)];
            save(level, form, path);
            const struct run run = solve(level, path);
            if (strcmp(run.out, expected) != 0)
                fail_msg("%s %s differs with %s: %s", level->mode, level->name, form->name,
                         run.errors);
        }
        free(expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_reads_the_same_in_every_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
