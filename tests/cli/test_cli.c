#include <string.h>

#include "engine/builtin.h"
#include "modes/modes.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/shell.h"

TEST(every_command_has_help_and_a_version)
{
    assert_contains(run_command("-h").out, "Commands:");
    for (const struct mode *const *mode = modes; *mode; mode++) {
        const struct run help = run_command("%s --help", (*mode)->name);
        assert_int_equal(help.status, OUTCOME_DONE);
        char page[64];
        snprintf(page, sizeof page, "'man cellcade-%s'", (*mode)->name);
        assert_contains(help.out, "Usage: cellcade");
        assert_contains(help.out, page);
        for (const char *line = help.out; *line; line += strcspn(line, "\n") + 1)
            assert_at_most((double)strcspn(line, "\n"), 80);
        assert_contains(run_command("%s --version", (*mode)->name).out, "cellcade ");
    }
}

TEST(with_no_command_or_terminal_it_lists_commands_and_solves_a_maze)
{
    const struct run run = run_command("%s", "");
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_contains(run.out, "centipede");
    assert_contains(run.out, "length");
}

/* Options that make a slow level quick. */
static const char *shortening(const struct builtin *level)
{
    if (strcmp(level->mode, "marble") == 0)
        return "--time 2 --drive none";
    return strcmp(level->mode, "roll") == 0 ? "--time 2" : "";
}

TEST(every_level_is_listed_and_prints_as_ascii_within_the_size)
{
    for (const struct builtin *level = builtins; level->mode; level++) {
        assert_contains(run_command("%s --list", level->mode).out, level->description);
        const struct run run = run_command("%s %s --size 80x24 %s", level->mode, level->name,
                                           effort(true, false) ? shortening(level) : "");
        assert_int_equal(run.status, OUTCOME_DONE);
        int rows = 0;
        for (const char *line = run.out; *line; line += strcspn(line, "\n") + 1, rows++)
            assert_at_most((double)strcspn(line, "\n"), 80);
        assert_int_equal(rows, 24);
        for (const char *at = run.out; *at; at++)
            assert_true(*at == '\n' || (*at >= ' ' && *at <= '~'));
    }
}

TEST(options_may_stand_anywhere)
{
    assert_near(json_field(run_command("hoop falls --kp 3 --format json").out, "kp"), 3.0, 0.0);
    assert_near(json_field(run_command("--kp 3 --format=json hoop -- falls").out, "kp"), 3.0, 0.0);
    assert_int_equal(run_command("hoop --lean -3 --time 1").status, OUTCOME_DONE);
}

TEST(a_mistyped_word_gets_a_suggestion)
{
    assert_refused(run_command("centipde"), "did you mean 'centipede'");
    assert_refused(run_command("hoop --form json"), "did you mean '--format'");
    assert_refused(run_command("hoop setles"), "did you mean 'settles'");
    assert_refused(run_command("route --lives 3"), "belongs to 'cellcade centipede'");
    assert_refused(run_command("crater"), "try 'cellcade route crater'");
    assert_refused(run_command("mine.png"), "'cellcade maze FILE'");
    assert_refused(run_command("tetris"), "--help");
    assert_refused(run_command("hoop -z"), "'cellcade hoop --help'");
    assert_refused(run_command("maze nowhere.txt"), "--list");
}

TEST(operands_are_counted)
{
    assert_refused(run_command("replay"), "missing");
    assert_refused(run_command("route crater passes"), "'passes' is one operand too many");
}

TEST(control_characters_in_a_file_name_are_not_printed)
{
    assert_refused(run_command("maze '\033]0;x\a\n'"), "?]0;x??");
}

TEST(a_file_beats_a_level_of_its_name_and_a_dash_is_standard_input)
{
    assert_int_equal(
        shell_run("printf '#####\\n#S#E#\\n#####\\n' >demo; cellcade maze demo").status, 1);
    assert_int_equal(shell_run("cellcade maze - <demo").status, 1);
    const struct shell_run unread = shell_run("cellcade maze <demo");
    assert_int_equal(unread.status, 0);
    assert_contains(unread.errors, "'cellcade maze -'");
    assert_string_equal(shell_run("cellcade daily --format json <demo").errors, "");
    assert_int_equal(shell_run("rm demo").status, 0);
}

TEST(a_closed_pipe_is_silent_and_a_failed_write_is_status_2)
{
    assert_string_equal(shell_run("cellcade hoop --format csv | head -n 1").errors, "");
    const struct shell_run full = shell_run("cellcade hoop --format csv >&-");
    assert_int_equal(full.status, 2);
    assert_contains(full.errors, "cannot write");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_and_a_version),
        cmocka_unit_test(with_no_command_or_terminal_it_lists_commands_and_solves_a_maze),
        cmocka_unit_test(every_level_is_listed_and_prints_as_ascii_within_the_size),
        cmocka_unit_test(options_may_stand_anywhere),
        cmocka_unit_test(a_mistyped_word_gets_a_suggestion),
        cmocka_unit_test(operands_are_counted),
        cmocka_unit_test(control_characters_in_a_file_name_are_not_printed),
        cmocka_unit_test(a_file_beats_a_level_of_its_name_and_a_dash_is_standard_input),
        cmocka_unit_test(a_closed_pipe_is_silent_and_a_failed_write_is_status_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
