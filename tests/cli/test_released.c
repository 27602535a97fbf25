/*
 * The commands of a released version keep their options, JSON keys, CSV columns and exit statuses.
 * release-1.0.0.txt holds what that version did, and explains its own lines.
 */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/json_parser.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/shell.h"

struct checker {
    const char *report; /* the line that names what the runs below it print */
    FILE *file;         /* the input that is being written, or null */
    int runs, faults;
};

static const char *const kind_names[] = {
    [JSON_NOTHING] = "missing", [JSON_NULL] = "null",     [JSON_BOOLEAN] = "boolean",
    [JSON_NUMBER] = "number",   [JSON_STRING] = "string", [JSON_ARRAY] = "array",
    [JSON_OBJECT] = "object",
};

/* The rest of `text` if it starts with `prefix`, or null. */
static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* Copies the next word and steps past it. False at the end. */
static bool take_word(const char **cursor, char word[static 64])
{
    int length = 0;
    const bool is_found = sscanf(*cursor, "%63s%n", word, &length) == 1;
    *cursor += length;
    return is_found;
}

/* Every fault is told, so that one run of the test shows all that has changed. */
static void add_fault(struct checker *checker, const char *command, const char *expected,
                      const char *actual)
{
    fprintf(stderr, "cellcade %s\n  1.0.0: %s\n  now:   %.*s\n", command, expected,
            (int)strcspn(actual, "\n"), actual);
    checker->faults++;
}

/* The member of an object, or of the first item of an array. */
static struct json_node member_named(struct json_node node, const char *name, size_t length)
{
    struct json_node member =
        json_node_first(node.kind == JSON_ARRAY ? json_node_first(node) : node);
    for (; member.kind != JSON_NOTHING; member = json_node_next(member)) {
        char key[64];
        if (json_node_key(member, key, sizeof key) == length && strncmp(key, name, length) == 0)
            break;
    }
    return member;
}

/* `path` is keys with dots between them, and ends at ':' or '='. */
static struct json_node find_member(struct json_node node, const char *path)
{
    do {
        const size_t length = strcspn(path, ".:=");
        node = member_named(node, path, length);
        path += length;
    } while (*path++ == '.');
    return node;
}

/* Each word is KEY:TYPE or KEY=VALUE. A key that was null may have gained a value. */
static void check_members(struct checker *checker, const char *command, struct json_node root,
                          const char *words)
{
    for (char word[64]; take_word(&words, word);) {
        const struct json_node member = find_member(root, word);
        const char *expected = word + strcspn(word, ":=");
        char actual[64];
        snprintf(actual, sizeof actual, "%s", kind_names[member.kind]);
        if (*expected == '=' && member.kind == JSON_STRING)
            json_node_text(member, actual, sizeof actual);
        if (strcmp(expected, ":null") == 0 ? member.kind == JSON_NOTHING
                                           : strcmp(expected + 1, actual) != 0)
            add_fault(checker, command, word, actual);
    }
}

static void check_json(struct checker *checker, const char *command, const char *out,
                       const char *values)
{
    struct error err;
    struct text text;
    struct json_node root;
    struct input input = input_from_memory("the output", out, strlen(out));
    if (text_decode(&text, &input, &err) && json_parse(&root, &text, &err)) {
        check_members(checker, command, root, after(checker->report, "json"));
        check_members(checker, command, root, values);
    } else {
        add_fault(checker, command, "JSON", err.message);
    }
    text_free(&text);
    input_free(&input);
}

static void check_report(struct checker *checker, const char *command, struct run run,
                         const char *values)
{
    const char *columns = after(checker->report, "csv ");
    if (columns) {
        const char *rest = after(run.out, columns);
        if (!rest || (*rest != ',' && *rest != '\n'))
            add_fault(checker, command, columns, run.out);
    } else if (after(checker->report, "json ")) {
        check_json(checker, command, run.out, values);
    } else if (strcmp(checker->report, "text") == 0) {
        if (!*run.out)
            add_fault(checker, command, "text", "nothing");
    } else if (strcmp(checker->report, "refusal") == 0) {
        if (*run.out || strcmp(run.errors + strcspn(run.errors, "\n"), "\n") != 0)
            add_fault(checker, command, "one line of error", *run.out ? run.out : run.errors);
    } else {
        assert_string_equal(checker->report, "screen");
        stage_close(stage_open("%s", command));
    }
}

/* "STATUS COMMAND => VALUES" */
static void check_run(struct checker *checker, char *line)
{
    char *arrow = strstr(line, " => ");
    if (arrow)
        *arrow = '\0';
    const char *command = line + 1 + (line[1] == ' ');
    const struct run run = run_command("%s", command);
    checker->runs++;
    if ((int)run.status == line[0] - '0') {
        check_report(checker, command, run, arrow ? arrow + 4 : "");
    } else {
        char status[300];
        snprintf(status, sizeof status, "%d %s", (int)run.status, run.errors);
        add_fault(checker, command, (char[]){line[0], '\0'}, status);
    }
}

/* "COMMAND --OPTION VALUE...". With --help, the value is checked and nothing is run. */
static void check_values(struct checker *checker, const char *line)
{
    char command[64], option[64];
    assert_true(take_word(&line, command) && take_word(&line, option));
    for (char value[64]; take_word(&line, value);) {
        const struct run run = run_command("%s %s=%s --help", command, option, value);
        if (run.status != OUTCOME_DONE)
            add_fault(checker, command, value, run.errors);
    }
}

static void check_line(struct checker *checker, char *line)
{
    if (line[0] == '|') {
        assert_non_null(checker->file);
        fprintf(checker->file, "%s\n", line + 1);
        return;
    }
    if (checker->file)
        assert_int_equal(fclose(checker->file), 0);
    checker->file = NULL;

    if (after(line, "file "))
        checker->file = fopen(after(line, "file "), "w");
    else if (after(line, "shell "))
        assert_int_equal(shell_run(after(line, "shell ")).status, 0);
    else if (after(line, "accepts "))
        check_values(checker, after(line, "accepts "));
    else if (strchr("012", line[0]))
        check_run(checker, line);
    else if (line[0] != '#')
        checker->report = line;
}

TEST(the_commands_of_1_0_0_do_what_they_did)
{
    struct input record;
    struct error err;
    if (!input_load(&record, SOURCE_DIR "/tests/cli/release-1.0.0.txt", &err))
        fail_msg("%s", err.message);
    char *text = (char *)record.bytes, *rest;
    for (char *at = text; (at = strstr(at, "\n    "));)
        *at = ' ';
    assert_int_equal(chdir(scratch_path("")), 0);

    struct checker checker = {.report = ""};
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        check_line(&checker, line);
    input_free(&record);
    assert_int_equal(checker.faults, 0);
    assert_at_least(checker.runs, 191);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_commands_of_1_0_0_do_what_they_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
