#include "modes/menu/menu.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/dialog.h"
#include "engine/dispatch.h"
#include "engine/list.h"
#include "engine/runner/medal_view.h"
#include "engine/runner/runner.h"
#include "engine/runner/score_view.h"
#include "engine/stack.h"
#include "engine/storage/greeting.h"
#include "engine/storage/state_folder.h"
#include "modes/menu/logo.h"
#include "modes/menu/preview.h"
#include "modes/menu/settings_screen.h"
#include "modes/who/activity.h"

enum {
    PREVIEW_DELAY_US = 80000, /* so that entries which the cursor only passes are not solved */
    LIST_COLS = 22,
    MEDAL_LIST_COLS = 35,
    NEXT_MEDAL_COLS = 13, /* "silver 12.5 s" */
    LEAST_PREVIEW_COLS = 34,
    LEAST_PREVIEW_ROWS = 13, /* with its frame and description, above the activity */
    MOST_COLS = 110,
    MOST_ROWS = 34
};

struct menu {
    struct scene scene;
    struct scene *stack;
    struct session *session;
    struct catalogue catalogue;
    bool has_fresh_scores; /* in the catalogue */
    bool is_main;
    struct list list;
    struct error failure; /* with the last entry that was chosen */

    struct preview preview;
    int64_t preview_due_us; /* WAKE_NEVER while it is up to date */

    bool is_shared; /* with other players; the main menu then lists them, and the greeting */
    struct activity activity;
    char *greeting;
    int64_t activity_due_us;
};

static void push_menu(struct scene *stack, struct session *session, struct catalogue catalogue,
                      bool is_main);

static bool can_choose(const void *catalogue, int index)
{
    return ((const struct catalogue *)catalogue)->entries[index].kind != ENTRY_HEADING;
}

static const struct catalogue_entry *current(const struct menu *menu)
{
    return &menu->catalogue.entries[menu->list.cursor];
}

static void close_launch(void *launch)
{
    launch_close(launch);
}

static struct scene *scene_for(struct menu *menu, struct launch *launch)
{
    if (catalogue_entry_is_daily_course(current(menu)))
        return runner_new_in_category(launch, &current(menu)->category, menu->session,
                                      &menu->failure);
    return dispatch_scene(launch, menu->session, &menu->failure);
}

static void run_entry(struct menu *menu)
{
    struct launch *launch = catalogue_entry_open(current(menu), menu->session, &menu->failure);
    struct scene *scene = launch ? scene_for(menu, launch) : NULL;
    if (scene)
        stack_push(menu->stack, scene, close_launch, launch);
    else
        launch_close(launch);
}

static void choose(struct menu *menu)
{
    const struct catalogue_entry *entry = current(menu);
    /* By the time that the menu is back, scores or settings may have changed. */
    preview_free(&menu->preview);
    menu->preview_due_us = menu->activity_due_us = 0;
    menu->has_fresh_scores = false;
    if (entry->kind == ENTRY_QUIT)
        menu->scene.is_done = true;
    else if (entry->kind == ENTRY_SETTINGS)
        stack_push(menu->stack, settings_screen_new(menu->session), NULL, NULL);
    else if (catalogue_entry_has_levels(entry))
        push_menu(menu->stack, menu->session, catalogue_levels(entry, menu->session), false);
    else if (entry->mode)
        run_entry(menu);
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    struct menu *menu = (struct menu *)scene;
    const enum list_action action = list_handle(&menu->list, scene, menu->session, event);
    if (action != LIST_NONE)
        menu->failure.message[0] = '\0';
    if (action == LIST_MOVED)
        menu->preview_due_us = now_us + PREVIEW_DELAY_US;
    else if (action == LIST_CHOOSE ||
             (action == LIST_RIGHT && catalogue_entry_has_levels(current(menu))))
        choose(menu);
    else if (action == LIST_LEFT && !menu->is_main)
        scene->is_done = true;
}

static void forget_activity(struct menu *menu)
{
    activity_free(&menu->activity);
    free(menu->greeting);
}

static void refresh_activity(struct menu *menu)
{
    struct error ignored;
    char *state = state_folder_path(menu->session, &ignored);
    forget_activity(menu);
    menu->activity = activity_load(menu->session);
    menu->greeting = state ? greeting_load(state) : NULL;
    free(state);
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct menu *menu = (struct menu *)scene;
    if (!menu->has_fresh_scores)
        catalogue_fetch_scores(&menu->catalogue, menu->session);
    menu->has_fresh_scores = true;
    if (now_us >= menu->preview_due_us) {
        preview_load(&menu->preview, current(menu), menu->session);
        menu->preview_due_us = WAKE_NEVER;
    }
    if (!menu->is_shared)
        return menu->preview_due_us;
    if (now_us >= menu->activity_due_us) {
        refresh_activity(menu);
        menu->activity_due_us = now_us + ACTIVITY_REFRESH_US;
    }
    return menu->activity_due_us < menu->preview_due_us ? menu->activity_due_us
                                                        : menu->preview_due_us;
}

/* Takes its columns from the right of the row: the medals held, and what the next one takes. */
static void draw_medals(const struct catalogue_entry *entry, struct canvas *row)
{
    const int x = row->cols - NEXT_MEDAL_COLS - 1 - MEDAL_STARS_COLS;
    const enum medal held = medal_held(&entry->medals, &entry->table);
    medal_draw_stars(row, x, 0, held);
    canvas_text(row, x + MEDAL_STARS_COLS + 1, 0, ink(COLOUR_FAINT),
                medal_next_text(&entry->medals, held, entry->table.unit).text);
    *row = canvas_window(row, (struct rect){0, 0, x - 1, 1});
}

static void draw_entry(const struct catalogue_entry *entry, bool is_current, struct canvas *row)
{
    if (entry->kind == ENTRY_HEADING) {
        canvas_text(row, 0, 0, ink_bold(COLOUR_GOOD), entry->label);
        return;
    }
    if (medals_exist(&entry->medals) && row->cols >= MEDAL_LIST_COLS - 2)
        draw_medals(entry, row);
    const struct ink text = is_current ? ink_reverse(COLOUR_ACCENT) : ink(COLOUR_DEFAULT);
    canvas_fill(row, canvas_bounds(row), ' ', text);
    canvas_printf(row, 0, 0, text, "%c %s", is_current ? '>' : ' ', entry->label);
    if (catalogue_entry_has_levels(entry))
        canvas_text(row, 2 + (int)strlen(entry->label), 0, is_current ? text : ink(COLOUR_FAINT),
                    "...");
}

/* Puts the best result in the frame's upper edge, and the equivalent command in its lower. */
static void draw_caption(const struct menu *menu, struct canvas *canvas, struct rect frame)
{
    const struct score_table *table = &menu->preview.table;
    struct canvas edge = canvas_window(canvas, rect_take_bottom(&frame, 1));
    char command[96] = "";
    if (current(menu)->mode && !menu->session->is_kiosk) {
        catalogue_entry_command(current(menu), command, sizeof command);
        if ((int)strlen(command) + 6 <= edge.cols)
            canvas_printf(&edge, edge.cols - (int)strlen(command) - 4, 0, ink(COLOUR_FAINT), " %s ",
                          command);
    }
    if (table->count == 0 || menu->preview_due_us != WAKE_NEVER ||
        catalogue_entry_has_levels(current(menu)))
        return;
    char best[48];
    const int length = snprintf(best, sizeof best, " best %s ",
                                score_text(table->scores[0].result, table->unit).text);
    edge = canvas_window(canvas, rect_take_top(&frame, 1));
    canvas_text(&edge, edge.cols - length - 2, 0, ink(COLOUR_YELLOW), best);
}

static void draw_whole_activity(const struct activity *activity, struct canvas *canvas)
{
    for (int line = 0; line < min_int(activity_line_count(activity), canvas->rows); line++) {
        struct canvas row = canvas_window(canvas, (struct rect){1, line, canvas->cols - 1, 1});
        activity_draw_line(activity, line, &row);
    }
}

/* Takes its rows from the bottom of `area`, if there is anything to tell and room to tell it. */
static void draw_brief_activity(const struct activity *activity, struct canvas *canvas,
                                struct rect *area)
{
    const int rows = min_int(activity_brief_rows(activity), area->rows - LEAST_PREVIEW_ROWS);
    if (rows < 2 || (activity->players.count == 0 && activity->latest.count == 0))
        return;
    struct rect place = rect_take_bottom(area, rows);
    rect_take_left(&place, 1);
    struct canvas window = canvas_window(canvas, place);
    activity_draw_brief(activity, &window);
}

static void draw_preview(const struct menu *menu, struct canvas *canvas, struct rect area)
{
    const bool is_about_others = current(menu)->kind == ENTRY_LIVE;
    if (!is_about_others)
        draw_brief_activity(&menu->activity, canvas, &area);
    char description[256];
    catalogue_entry_describe(current(menu), description, sizeof description);
    struct rect words = rect_take_bottom(&area, 2);
    rect_take_left(&words, 1);
    canvas_paragraph(canvas, words, ink(COLOUR_DEFAULT), description);

    struct canvas inside =
        canvas_window(canvas, canvas_frame(canvas, area, ink(COLOUR_FAINT), NULL));
    if (is_about_others)
        draw_whole_activity(&menu->activity, &inside);
    else
        preview_draw(&menu->preview, &inside);
    draw_caption(menu, canvas, area);
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct menu *menu = (struct menu *)scene;
    struct rect area = rect_centred(canvas_bounds(canvas), MOST_COLS, MOST_ROWS);
    const int spare_rows = area.rows - 24;

    /* The blank rows above and below the main list are dropped before it has to scroll. */
    const int lacking = menu->is_main ? menu->catalogue.count + LOGO_ROWS + 3 - area.rows : 0;
    rect_take_top(&area, spare_rows >= 4);
    struct canvas head =
        canvas_window(canvas, rect_take_top(&area, spare_rows >= -2 ? LOGO_ROWS : 1));
    logo_draw(&head);
    struct canvas gap = canvas_window(
        canvas, rect_take_top(&area, (spare_rows >= -2 && lacking < 2) || menu->greeting));
    if (menu->greeting)
        canvas_centre_text(&gap, 0, ink_bold(COLOUR_YELLOW), menu->greeting);
    struct canvas foot = canvas_window(canvas, rect_take_bottom(&area, area.rows > 2));
    dialog_centre_prompt(&foot, 0,
                         menu->is_main ? "{Up Down} move   {Enter} choose   {?} keys   {q} quit"
                                       : "{Up Down} move   {Enter} choose   {?} keys   {q} back");
    rect_take_bottom(&area, spare_rows >= 0 && lacking < 1);

    rect_take_left(&area, area.cols > LIST_COLS);
    const int list_cols = catalogue_has_medals(&menu->catalogue) ? MEDAL_LIST_COLS : LIST_COLS;
    const bool has_preview = area.cols >= list_cols + LEAST_PREVIEW_COLS && area.rows >= 8;
    list_place(&menu->list, canvas, has_preview ? rect_take_left(&area, list_cols) : area);
    for (int i = 0; i < menu->catalogue.count; i++) {
        struct canvas row = list_row(&menu->list, canvas, i);
        draw_entry(&menu->catalogue.entries[i], i == menu->list.cursor, &row);
    }
    rect_take_right(&area, 1);
    if (has_preview)
        draw_preview(menu, canvas, area);

    dialog_notice(canvas, menu->failure.message[0] ? &menu->failure : &menu->session->notice);
    list_draw_help(&menu->list, canvas);
}

static void destroy(struct scene *scene)
{
    struct menu *menu = (struct menu *)scene;
    preview_free(&menu->preview);
    catalogue_free(&menu->catalogue);
    forget_activity(menu);
    free(menu);
}

static void push_menu(struct scene *stack, struct session *session, struct catalogue catalogue,
                      bool is_main)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = draw, .destroy = destroy};
    struct menu *menu = memory_new(1, sizeof *menu);
    menu->scene = (struct scene){.type = &type, .mouse = MOUSE_BUTTONS};
    menu->stack = stack;
    menu->session = session;
    menu->catalogue = catalogue;
    menu->is_main = is_main;
    menu->is_shared = is_main && activity_is_shared(session);
    menu->list = list_new(catalogue.count, can_choose, &menu->catalogue);
    stack_push(stack, &menu->scene, NULL, NULL);
}

struct scene *menu_new(struct session *session)
{
    struct scene *stack = stack_new();
    push_menu(stack, session, catalogue_main(activity_is_shared(session)), true);
    return stack;
}
