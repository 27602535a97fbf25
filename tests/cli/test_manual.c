/* The man pages and the README against the program that they describe. */
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "engine/builtin.h"
#include "modes/modes.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/shell.h"

struct page_path {
    char text[64];
};

/* That of a command, or for null the guide. */
static struct page_path page_of(const struct mode *mode)
{
    struct page_path path;
    snprintf(path.text, sizeof path.text, "man/cellcade%s%s.6", mode ? "-" : "",
             mode ? mode->name : "");
    return path;
}

/* A file without roff's escapes for fonts, hyphens, quotes and nothing. */
static struct input load_plain(const char *path)
{
    static const char *const escapes[][2] = {{"\\-", "-"},   {"\\&", ""},    {"\\fB", ""},
                                             {"\\fI", ""},   {"\\fR", ""},   {"\\e", "\\"},
                                             {"\\(aq", "'"}, {"\\(dq", "\""}};
    struct input input;
    struct error err;
    if (!input_load(&input, path, &err))
        fail_msg("%s", err.message);
    char *end = (char *)input.bytes;
    for (const char *at = end; *at;) {
        size_t i = 0;
        while (i < COUNT_OF(escapes) && strncmp(at, escapes[i][0], strlen(escapes[i][0])) != 0)
            i++;
        const char *meaning = i < COUNT_OF(escapes) ? escapes[i][1] : at;
        at += i < COUNT_OF(escapes) ? strlen(escapes[i][0]) : 1;
        if (*meaning)
            *end++ = *meaning;
    }
    *end = '\0';
    input.size = (size_t)(end - (char *)input.bytes);
    return input;
}

static void assert_has_entry(const struct input *manual, const char *prefix, const char *name)
{
    char entry[128];
    const int length = snprintf(entry, sizeof entry, ".TP\n%s%s", prefix, name);
    for (const char *at = (const char *)manual->bytes; (at = strstr(at, entry)); at++)
        if (strchr(" [\n", at[length]))
            return;
    fail_msg("%s has no entry for %s%s", manual->name, prefix, name);
}

static void assert_has_options(const struct input *page, const struct option_spec *table)
{
    for (; table->name; table++)
        assert_has_entry(page, "--", table->name);
}

/* A template can leave out a table of options, or its levels. */
TEST(each_command_has_a_page_with_its_options_and_levels)
{
    struct input guide = load_plain(page_of(NULL).text);
    assert_has_options(&guide, general_options);
    input_free(&guide);
    for (const struct mode *const *mode = modes; *mode; mode++) {
        struct input page = load_plain(page_of(*mode).text);
        for (const struct option_spec *const *table = (*mode)->options; table && *table; table++)
            assert_has_options(&page, *table);
        for (const struct builtin *level = builtin_next((*mode)->name, NULL); level;
             level = builtin_next((*mode)->name, level))
            assert_has_entry(&page, "", level->name);
        input_free(&page);
    }
}

/* With no terminal here, a game gets as far as asking for one. */
static void assert_example_works(const char *example)
{
    const struct shell_run run = shell_run(example);
    if (run.status == 2 ? !strstr(run.errors, "ssh -t") : run.status > 2 || *run.errors)
        fail_msg("%s: status %d: %s", example, run.status, run.errors);
}

/* Returns how many lines between the fences use cellcade. */
static int run_examples(const char *path, const char *opening, const char *closing)
{
    struct input input = load_plain(path);
    struct text text;
    struct error err;
    assert_true(text_decode(&text, &input, &err));
    int count = 0;
    bool is_inside = false;
    for (size_t i = 0; i < text.count; i++) {
        const char *line = text.lines[i].text;
        is_inside = strcmp(line, opening) == 0 || (is_inside && strcmp(line, closing) != 0);
        if (is_inside && (strncmp(line, "cellcade ", 9) == 0 || strstr(line, "| cellcade "))) {
            assert_example_works(line);
            count++;
        }
    }
    text_free(&text);
    input_free(&input);
    return count;
}

TEST(the_examples_of_the_man_pages_run)
{
    int count = run_examples(page_of(NULL).text, ".EX", ".EE");
    for (const struct mode *const *mode = modes; *mode; mode++)
        count += run_examples(page_of(*mode).text, ".EX", ".EE");
    assert_at_least(count, 40);
}

TEST(the_examples_of_the_readme_run)
{
    assert_at_least(run_examples(SOURCE_DIR "/README.md", "```sh", "```"), 5);
}

TEST(the_pictures_of_the_readme_are_what_the_program_draws)
{
    const struct shell_run run =
        shell_run("cd \"$OLDPWD\" && cd '" SOURCE_DIR "' && rm -rf \"$HOME/cellcade\" && "
                  "sh build-aux/readme-pictures.sh README.md | diff README.md - >&2");
    assert_string_equal(run.errors, ""); /* "make readme" redraws them */
    assert_int_equal(run.status, 0);
}

static void assert_completes(const char *words, const char *expected)
{
    char script[512];
    snprintf(
        script, sizeof script,
        "bash -c '. \"${PATH%%%%:*}/generated/bash/cellcade\"; COMP_WORDS=(cellcade %s); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cellcade; printf %%s \"${COMPREPLY[*]}\"' >&2",
        words);
    assert_string_equal(shell_run(script).errors, expected);
}

TEST(bash_completes_commands_options_choices_and_levels)
{
    assert_completes("ro", "roll route");
    assert_completes("hoop --lea", "--lean --lean-rate");
    assert_completes("centipede --rules s", "swarm");
    assert_completes("--format = j", "json");
    assert_completes("centipede --bot =", "still novice expert");
    assert_completes("roll --bot = n", "novice");
    assert_completes("roll --bot rav", "ravine");
    assert_completes("hoop --kp 3 osc", "oscillates");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_command_has_a_page_with_its_options_and_levels),
        cmocka_unit_test(the_examples_of_the_man_pages_run),
        cmocka_unit_test(the_examples_of_the_readme_run),
        cmocka_unit_test(the_pictures_of_the_readme_are_what_the_program_draws),
        cmocka_unit_test(bash_completes_commands_options_choices_and_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
