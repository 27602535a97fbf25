#include <string.h>

#include "arcade/home.h"
#include "base/memory.h"
#include "engine/storage/settings.h"

static struct stage *open_screen(const char *options)
{
    struct stage *stage = stage_open("%s", options);
    stage_press(stage, KEY_CODE_END);
    stage_type(stage, "k\r");
    assert_shows(stage, "SETTINGS");
    return stage;
}

static void go_to(struct stage *stage, const char *marked_row)
{
    for (int i = 0; i < 30 && !strstr(stage_screen(stage), marked_row); i++)
        stage_type(stage, "j");
    assert_shows(stage, marked_row);
}

static struct run run_bot(const char *options)
{
    return run_command("centipede --bot --ticks 0 --format json %s", options);
}

TEST(an_option_overrides_a_setting_which_overrides_the_default)
{
    home_new();
    assert_contains(run_bot("").out, "\"arcade\"");
    home_write("settings", "My settings\n\n  RULES = swarm  # wilder\r\nkey_left U+00E9\n");
    assert_contains(run_bot("").out, "\"swarm\"");
    assert_string_equal(run_bot("").errors, "");
    assert_contains(run_bot("--rules arcade").out, "\"arcade\"");
}

TEST(changes_take_effect_at_once_and_are_remembered)
{
    home_new();
    const char *path = home_write("settings", "Mine\nlives 4\nlives 2\nkp 3\n");
    struct stage *stage = open_screen("");
    stage_type(stage, "lljljh");
    assert_int_equal(stage->session.glyphs, GLYPHS_BLOCKS);
    assert_true(stage->session.coloured);
    assert_int_equal(stage->session.palette, PALETTE_COLOUR_BLIND);
    stage_type(stage, "j j\r");
    go_to(stage, "> Lives");
    stage_type(stage, "h");
    stage_close(stage);

    assert_string_equal(home_read(path),
                        "cellcade settings 1\n# Mine\nlives 5\nkp 3\nglyphs blocks\ncolor always\n"
                        "palette color-blind\ncontrols run\nautofire off\n");
    stage = stage_open("centipede");
    assert_int_equal(stage->session.palette, PALETTE_COLOUR_BLIND);
    assert_shows(stage, "hjkl run");
    assert_shows(stage, "autofire off");
    assert_shows(stage, "5 lives");
    stage_close(stage);
}

TEST(a_key_can_be_set_moved_and_cleared)
{
    home_new();
    struct stage *stage = open_screen("");
    go_to(stage, "> Extra key left");
    stage_type(stage, "\r");
    assert_shows(stage, "press a key");
    stage_type(stage, "Qj\r#j\rqj\rzj\r\033");
    stage_type(stage, "k\r\177");
    stage_close(stage);
    assert_string_equal(home_read(home_path("settings")),
                        "cellcade settings 1\nkey-right U+0023\nkey-up q\n");

    stage = stage_open("centipede");
    assert_int_equal(settings_key(&stage->session, "key-right"), '#');
    stage_type(stage, "\rq");
    assert_hides(stage, "Quit this game?");
    stage_close(stage);
}

TEST(a_damaged_file_is_reported_used_as_far_as_it_goes_and_left_intact)
{
    static const char *const cases[][2] = {
        {"rules swarm\nlives 99\n", "settings:2: "},
        {"rules swarm\nlivs 4\n", "did you mean 'lives'"},
        {"rules swarm\nkey-up many\n", "not a key"},
        {"rules swarm\n!!\nbell\n", "settings:2: "},
        {"rules swarm\nrecord x\nbell\n", "settings:2: "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        home_new();
        const char *path = home_write("settings", cases[i][0]);
        const struct run run = run_bot("");
        assert_int_equal(run.status, OUTCOME_DONE);
        assert_contains(run.out, "\"swarm\"");
        assert_contains(run.errors, cases[i][1]);

        struct stage *stage = open_screen("");
        stage_type(stage, "jjll");
        assert_int_equal(stage->session.palette, PALETTE_LIGHT);
        assert_shows(stage, "not remembered");
        stage_close(stage);
        assert_string_equal(home_read(path), cases[i][0]);
    }
}

TEST(a_newer_file_is_not_used_and_an_empty_one_is_no_trouble)
{
    home_new();
    home_write("settings", "cellcade settings 2\nrules swarm\n");
    assert_contains(run_bot("").out, "\"arcade\"");
    assert_contains(run_bot("").errors, "needs a newer cellcade");
    home_write("settings", "");
    assert_string_equal(run_bot("").errors, "");
}

TEST(a_kiosk_remembers_settings_by_name_only_and_never_touches_the_hosts)
{
    char options[512];
    home_new();
    const char *hosts = home_write("settings", "palette light\n");
    for (int named = 0; named < 2; named++) {
        snprintf(options, sizeof options, "--kiosk --state-dir %s %s", home_path("kiosk"),
                 named ? "--name ada" : "");
        struct stage *stage = open_screen(options);
        assert_shows(stage, named ? "are remembered" : "last for this visit");
        stage_type(stage, "jjh");
        stage_close(stage);
        stage = stage_open("%s", options);
        assert_int_equal(stage->session.palette, named ? PALETTE_COLOUR_BLIND : PALETTE_STANDARD);
        stage_close(stage);
    }
    assert_string_equal(home_read(hosts), "palette light\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_option_overrides_a_setting_which_overrides_the_default),
        cmocka_unit_test(changes_take_effect_at_once_and_are_remembered),
        cmocka_unit_test(a_key_can_be_set_moved_and_cleared),
        cmocka_unit_test(a_damaged_file_is_reported_used_as_far_as_it_goes_and_left_intact),
        cmocka_unit_test(a_newer_file_is_not_used_and_an_empty_one_is_no_trouble),
        cmocka_unit_test(a_kiosk_remembers_settings_by_name_only_and_never_touches_the_hosts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
