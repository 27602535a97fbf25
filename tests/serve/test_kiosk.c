/* What a visitor may ask for, what the kernel then allows, and the host's jobs. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/landlock.h"
#include "base/memory.h"
#include "cli/confine.h"
#include "engine/storage/roster.h"
#include "serve/visitors.h"

static struct run request(const char *text)
{
    return run_command("--kiosk --state-dir %s --name ada --request '%s'", home_path(""), text);
}

TEST(a_request_is_a_command_line_with_quotes_and_nothing_else_of_a_shell)
{
    home_new();
    assert_contains(request("cellcade  maze \"hedges\" --format=json").out, "\"solved\": true");
    assert_contains(request("--version").out, "cellcade ");
    assert_refused(request("who; who"), "unknown command 'who;'");
    assert_refused(request("watch \"$USER x\""), "$USER x is not playing");
    assert_refused(request("mosh-server new -s"), "mosh is not served");
    assert_refused(run_command("--request who"), "add --kiosk");
}

TEST(a_request_cannot_change_what_the_host_has_set)
{
    static const char *const requests[] = {
        "who --name bob",   "--name= who",       "who --state-dir=x",
        "who --idle 9999",  "who --max-disk 99", "who --kiosk=false",
        "who --confine=no", "--request=serve",   "serve",
        "serve --ban ada"};
    home_new();
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        assert_refused(request(requests[i]), "only the host may");
    assert_refused(request("centipede --bot --record x"), "opens no files");
    assert_refused(request("maze -"), "opens no files");
    assert_refused(request("hoop --program true"), "--kiosk");
}

static bool can_open(const char *name, int flags)
{
    const int fd = open(home_path(name), flags, 0600);
    return fd >= 0 && close(fd) == 0;
}

static bool try_files_when_confined(int unused)
{
    (void)unused;
    struct error err;
    const struct session session = {
        .is_kiosk = true, .state_dir = home_path(""), .player_name = "ada"};
    const char *outside = scratch_file("outside", "x");
    const int create = O_WRONLY | O_CREAT;
    return confine_visit(&session, &err) && can_open("players/ada/new", create) &&
           can_open("tables/new", create) && can_open("players/bob/settings", O_RDONLY) &&
           can_open("scores", O_RDONLY) && !can_open("scores", O_WRONLY) &&
           !can_open("players/bob/settings", O_WRONLY) && !can_open("server/host_key", O_RDONLY) &&
           !can_open("new", create) && open(outside, O_RDONLY) < 0 && errno == EACCES;
}

TEST(a_confined_visit_reaches_only_its_part_of_the_state_folder)
{
    home_new();
    home_write("server/host_key", "x");
    home_write("players/bob/settings", "x");
    home_write("scores", "x");
    assert_int_equal(process_succeeded(process_fork(try_files_when_confined, 0)),
                     landlock_is_available());
    assert_refused(run_command("who --confine"), "add --kiosk");
}

TEST(a_login_becomes_a_plain_name)
{
    static const char *const cases[][2] = {{"Ada", "ada"},
                                           {"john.doe", "john-doe"},
                                           {"../../x", "x"},
                                           {"CORP\\ann ", "corp-ann"},
                                           {"józef", "j-zef"},
                                           {"日本", ""},
                                           {"abcdefghijklmnopqrs", "abcdefghijklmnop"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(roster_name_of_login(cases[i][0]).text, cases[i][1]);
    assert_true(roster_is_guest("guest") && roster_is_guest("guest-12"));
    assert_false(roster_is_guest("guestavo"));
}

static bool claim_the_name(int claimant)
{
    char key[16];
    struct error err;
    snprintf(key, sizeof key, "SHA256:%d", claimant);
    return roster_enter(home_path(""), "ada", key, &err) >= 0;
}

TEST(of_several_keys_that_claim_a_name_at_once_one_gets_it)
{
    pid_t claimants[12];
    int owners = 0;
    home_new();
    for (size_t i = 0; i < COUNT_OF(claimants); i++)
        claimants[i] = process_fork(claim_the_name, (int)i);
    for (size_t i = 0; i < COUNT_OF(claimants); i++)
        owners += process_succeeded(claimants[i]);
    assert_int_equal(owners, 1);

    home_write("server/players/ada2", "damaged");
    assert_string_equal(roster_suggest(home_path(""), "ada", "SHA256:new").text, "ada3");
}

TEST(the_host_lists_bans_and_removes_players)
{
    home_new();
    assert_contains(run_command("serve --list-players").out, "Nobody");
    assert_refused(run_command("serve --ban ada"), "no player is called 'ada'");
    assert_true(process_succeeded(process_fork(claim_the_name, 1)));
    struct stage *stage = visitor_open("ada", "centipede --lives 2");
    visitor_play_out(stage);
    stage_close(stage);

    assert_contains(run_command("serve --ban Ada --list-players").out, "SHA256:1  banned");
    assert_contains(run_command("serve --list-players --format json").out, "\"banned\": true");
    assert_contains(run_command("serve --list-players --format csv").out, "ada,SHA256:1,");
    assert_contains(run_command("who").out, "ada");
    assert_contains(run_command("serve --remove ada").out, "the name is free");
    assert_null(strstr(run_command("who").out, "ada"));
    assert_contains(run_command("scores").out, "No scores yet");
    assert_int_equal(home_count_files(home_path("players")), 0);

    assert_true(roster_is_banned(home_path(""), "SHA256:1"));
    assert_contains(run_command("serve --unban ada").out, "may visit again");
    assert_false(roster_is_banned(home_path(""), "SHA256:1"));
    assert_refused(run_command("serve --unban ada"), "not banned");
}

TEST(the_menu_shows_the_greeting)
{
    home_new();
    assert_int_equal(run_command("serve --greeting '# 1 prize on Friday'").status, OUTCOME_DONE);
    struct stage *stage = visitor_open("ada", "");
    assert_shows(stage, "# 1 prize on Friday");
    assert_int_equal(run_command("serve --no-greeting").status, OUTCOME_DONE);
    stage_wait(stage, 3.0);
    assert_hides(stage, "Friday");
    stage_close(stage);
    assert_refused(run_command("serve --greeting %079d", 0), "room for 78");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_is_a_command_line_with_quotes_and_nothing_else_of_a_shell),
        cmocka_unit_test(a_request_cannot_change_what_the_host_has_set),
        cmocka_unit_test(a_confined_visit_reaches_only_its_part_of_the_state_folder),
        cmocka_unit_test(a_login_becomes_a_plain_name),
        cmocka_unit_test(of_several_keys_that_claim_a_name_at_once_one_gets_it),
        cmocka_unit_test(the_host_lists_bans_and_removes_players),
        cmocka_unit_test(the_menu_shows_the_greeting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
