#include <string.h>

#include "arcade/home.h"
#include "base/memory.h"
#include "modes/menu/catalogue.h"

static struct stage *open_menu(void)
{
    home_new();
    return stage_open("--glyphs ascii");
}

static void go_to(struct stage *stage, const char *marked_row)
{
    for (int i = 0; i < 60 && !strstr(stage_screen(stage), marked_row); i++)
        stage_type(stage, "j");
    assert_shows(stage, marked_row);
}

TEST(the_menu_and_the_settings_look_as_they_should)
{
    struct stage *stage = open_menu();
    stage_press(stage, KEY_CODE_END);
    stage_type(stage, "k");
    stage_wait(stage, 0.2);
    assert_picture(stage_screen(stage), "arcade/menu");
    stage_type(stage, "\r");
    assert_picture(stage_screen(stage), "arcade/settings");
    stage_close(stage);
}

TEST(the_menu_asks_for_no_waking_once_the_preview_is_there)
{
    struct stage *stage = open_menu();
    assert_int_equal(stage->wake_us, WAKE_NEVER);
    for (int i = 0; i < 14; i++) {
        stage_type(stage, "j");
        stage_wait(stage, 0.1);
        assert_int_equal(stage->wake_us, WAKE_NEVER);
    }
    stage_close(stage);
}

TEST(every_built_in_level_is_offered)
{
    struct stage *stage = open_menu();
    struct catalogue top = catalogue_main(false);
    int offered = 0, built_in = 0;
    for (int i = 0; i < top.count; i++)
        if (catalogue_entry_has_levels(&top.entries[i]) &&
            top.entries[i].item->section == MENU_WATCH) {
            struct catalogue levels = catalogue_levels(&top.entries[i], &stage->session);
            offered += levels.count - 1;
            catalogue_free(&levels);
        }
    while (builtins[built_in].mode)
        built_in++;
    assert_int_equal(offered, built_in);
    catalogue_free(&top);
    stage_close(stage);
}

TEST(a_game_is_reached_and_left_for_the_menu)
{
    struct stage *stage = open_menu();
    stage_type(stage, "j\r");
    assert_shows(stage, "swarm rev 2, 3 lives");
    stage_type(stage, "\r");
    stage_wait(stage, 1.0);
    assert_true(stage->scene->is_live);
    assert_int_equal(stage->scene->mouse, MOUSE_MOTION);
    stage_type(stage, "qy");
    assert_shows(stage, "> Centipede swarm");
    assert_false(stage->scene->is_live);
    stage_type(stage, "\r");
    assert_shows(stage, "Resume");
    stage_close(stage);
}

TEST(a_level_is_reached_through_its_list)
{
    struct stage *stage = open_menu();
    go_to(stage, "> Centipede bot");
    go_to(stage, "> Hoop...");
    stage_type(stage, "l");
    assert_shows(stage, "cellcade hoop settles");
    stage_type(stage, "\r");
    assert_hides(stage, "Enter choose");
    stage_type(stage, "qh");
    assert_shows(stage, "> Hoop...");
    stage_type(stage, "h?");
    assert_shows(stage, "move down a page");
    stage_type(stage, "q");
    assert_false(stage->scene->is_done);
    stage_type(stage, "q");
    assert_true(stage->scene->is_done);
    stage_close(stage);
}

TEST(a_games_levels_begin_with_the_one_for_beginners)
{
    struct stage *stage = open_menu();
    go_to(stage, "> Labyrinth...");
    stage_type(stage, "\r");
    assert_shows(stage, "> first-roll");
    stage_type(stage, "\r");
    assert_shows(stage, "Enter or space starts");
    stage_close(stage);
}

TEST(one_click_selects_and_a_second_chooses)
{
    struct stage *stage = open_menu();
    const char *screen = stage_screen(stage);
    struct event click = {.kind = EVENT_MOUSE_PRESS, .button = BUTTON_LEFT, .cell.x = 5};
    for (const char *at = strstr(screen, "High scores"); at > screen; at--)
        click.cell.y += *at == '\n';
    stage_send(stage, click);
    assert_shows(stage, "> High scores");
    stage_send(stage, click);
    assert_shows(stage, "No scores yet");
    stage_type(stage, "q");
    for (int i = 0; i < 5; i++)
        stage_send(stage, (struct event){.kind = EVENT_MOUSE_PRESS, .button = WHEEL_DOWN});
    assert_shows(stage, "> Quit");
    stage_type(stage, "\r");
    assert_true(stage->scene->is_done);
    stage_close(stage);
}

TEST(a_small_screen_scrolls_to_keep_the_cursor)
{
    struct stage *stage = open_menu();
    stage->size = (struct point){24, 7};
    for (int i = 0; i < 5; i++)
        stage_press(stage, KEY_CODE_PAGE_DOWN);
    assert_shows(stage, "> Quit");
    assert_hides(stage, "Centipede");
    for (int i = 0; i < 5; i++)
        stage_press(stage, KEY_CODE_PAGE_UP);
    assert_shows(stage, "PLAY");
    stage_close(stage);
}

TEST(a_narrow_screen_still_tells_the_way_out)
{
    struct stage *stage = open_menu();
    stage->size = (struct point){20, 10};
    assert_shows(stage, "? keys   q quit");
    stage_close(stage);
}

TEST(each_screen_can_be_drawn_at_any_size)
{
    static const char *const keys[] = {"", "?", "kk\r", "kkk\r", "\r", "\r\rq"};
    static const int sides[] = {0, 1, 2, 5, 21, 24, 62, 150};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct stage *stage = open_menu();
        stage_type(stage, keys[i]);
        for (size_t size = 0; size < COUNT_OF(sides) * COUNT_OF(sides); size++) {
            stage->size =
                (struct point){sides[size / COUNT_OF(sides)], sides[size % COUNT_OF(sides)]};
            stage->session.glyphs = (enum glyph_set)(size % GLYPHS_COUNT);
            int rows = 0;
            for (const char *at = stage_screen(stage); *at; at++)
                rows += *at == '\n';
            assert_at_most(rows, stage->size.y);
        }
        stage_close(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_and_the_settings_look_as_they_should),
        cmocka_unit_test(the_menu_asks_for_no_waking_once_the_preview_is_there),
        cmocka_unit_test(every_built_in_level_is_offered),
        cmocka_unit_test(a_game_is_reached_and_left_for_the_menu),
        cmocka_unit_test(a_level_is_reached_through_its_list),
        cmocka_unit_test(a_games_levels_begin_with_the_one_for_beginners),
        cmocka_unit_test(one_click_selects_and_a_second_chooses),
        cmocka_unit_test(a_small_screen_scrolls_to_keep_the_cursor),
        cmocka_unit_test(a_narrow_screen_still_tells_the_way_out),
        cmocka_unit_test(each_screen_can_be_drawn_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
