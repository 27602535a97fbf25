#include "modes/menu/settings_screen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "engine/cabinet/controls.h"
#include "engine/dialog.h"
#include "engine/launch.h"
#include "engine/list.h"
#include "engine/stored/settings.h"
#include "modes/centipede/mode.h"
#include "modes/menu/logo.h"

enum { PAGE_COLS = 76, LIST_COLS = 36, VALUE_X = 18 };

#define VALUES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const struct row {
    const char *label;
    const char *option;        /* null for a heading */
    const char *const *values; /* to go through, if the option has no choices of its own */
} rows[] = {
    {"PICTURE", NULL, NULL},
    {"Glyphs", "glyphs", NULL},
    {"Colour", "color", NULL},
    {"Palette", "palette", NULL},
    {"CONTROLS", NULL, NULL},
    {"Directions", "controls", NULL},
    {"Autofire", "autofire", VALUES("on", "off")},
    {"Mouse", "mouse", VALUES("on", "off")},
    {"Bell", "bell", VALUES("off", "on")},
    {"Extra key left", "key-left", NULL},
    {"Extra key right", "key-right", NULL},
    {"Extra key up", "key-up", NULL},
    {"Extra key down", "key-down", NULL},
    {"Extra key fire", "key-fire", NULL},
    {"CENTIPEDE", NULL, NULL},
    {"Lives", "lives", VALUES("2", "3", "4", "5")},
    {"Extra life at", "bonus", NULL},
    {"Difficulty", "difficulty", NULL},
    {"Players", "players", VALUES("1", "2")},
};

struct screen {
    struct scene scene;
    struct session *session;
    struct options *options; /* every one that has a row, as it now stands */
    struct list list;
    bool awaits_key;
    bool shows_help;
};

static bool is_setting(const void *owner, int index)
{
    (void)owner;
    return rows[index].option != NULL;
}

static bool is_key(const struct row *row)
{
    return strncmp(row->option, "key-", 4) == 0;
}

static struct number_text value_of(const struct screen *screen, const struct row *row)
{
    if (!is_key(row))
        return options_show(screen->options, row->option, 9);
    const uint32_t key = settings_key(screen->session, row->option);
    struct number_text name = {"none"};
    if (key)
        name.text[utf8_encode(key, name.text)] = '\0';
    return name;
}

/* Changes only what the row is about, since the command line or `g` may have set the others. */
static void update_picture(struct screen *screen, const char *option)
{
    struct session *session = screen->session, wanted = *session;
    session_configure(&wanted, screen->options, true);
    if (strcmp(option, "glyphs") == 0)
        session->glyphs = wanted.glyphs;
    else if (strcmp(option, "color") == 0)
        session->coloured = wanted.coloured;
    else if (strcmp(option, "palette") == 0)
        session->palette = wanted.palette;
}

static void step_value(struct screen *screen, const struct row *row, int step)
{
    const char *const *values =
        row->values ? row->values : options_find(screen->options, row->option)->choices;
    const struct number_text now = value_of(screen, row);
    int count = 0, index = 0;
    do {
        if (strcmp(values[count], now.text) == 0)
            index = count;
    } while (values[++count]);

    const char *value = values[(index + step + count) % count];
    struct error ignored;
    options_set(screen->options, row->option, value, FROM_USER, &ignored);
    settings_change(screen->session, row->option, value);
    update_picture(screen, row->option);
}

/* A key can do only one thing, so any other control gives it up. */
static void bind_key(struct screen *screen, const struct row *row, uint32_t key)
{
    const bool is_character = key > ' ' && key < KEY_CODE_UP && !utf8_is_control(key);
    if (key == KEY_CODE_BACKSPACE)
        settings_change_key(screen->session, row->option, 0);
    if (!is_character)
        return;
    if (key < 0x80)
        key = (uint32_t)tolower((int)key);
    for (int control = CONTROL_LEFT; control < CONTROL_COUNT; control++)
        if (settings_key(screen->session, control_key_names[control]) == key)
            settings_change_key(screen->session, control_key_names[control], 0);
    settings_change_key(screen->session, row->option, key);
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    (void)now_us;
    struct screen *screen = (struct screen *)scene;
    const struct row *row = &rows[screen->list.cursor];
    if (list_dismiss_help(&screen->shows_help, event))
        return;
    if (screen->awaits_key) {
        screen->awaits_key = event->kind != EVENT_KEY || event->is_repeat;
        if (!screen->awaits_key)
            bind_key(screen, row, event->key);
        return;
    }

    const enum list_action action = list_handle(&screen->list, event);
    if (is_key(row) && (action == LIST_CHOOSE || action == LIST_RIGHT))
        screen->awaits_key = true;
    else if (!is_key(row) && (action == LIST_CHOOSE || action == LIST_RIGHT || action == LIST_LEFT))
        step_value(screen, row, action == LIST_LEFT ? -1 : 1);
    else if (action == LIST_GLYPHS)
        session_next_glyphs(screen->session);
    else if (action == LIST_HELP)
        screen->shows_help = true;
    else if (action == LIST_BACK)
        scene->is_done = true;
}

static void draw_row(const struct screen *screen, int index, struct canvas *canvas)
{
    const struct row *row = &rows[index];
    if (!row->option) {
        canvas_text(canvas, 0, 0, ink_bold(COLOUR_GOOD), row->label);
        return;
    }
    const bool is_current = index == screen->list.cursor;
    const struct ink text = is_current ? ink_reverse(COLOUR_ACCENT) : ink(COLOUR_DEFAULT);
    canvas_fill(canvas, canvas_bounds(canvas), ' ', text);
    canvas_printf(canvas, 0, 0, text, "%c %s", is_current ? '>' : ' ', row->label);
    if (is_current && screen->awaits_key)
        canvas_text(canvas, VALUE_X, 0, text, "  press a key");
    else
        canvas_printf(canvas, VALUE_X, 0, text, is_current && !is_key(row) ? "< %s >" : "  %s",
                      value_of(screen, row).text);
}

static void draw_side(const struct screen *screen, struct canvas *canvas, struct rect area)
{
    char help[256];
    snprintf(help, sizeof help, "%s.",
             options_find(screen->options, rows[screen->list.cursor].option)->help);
    help[0] = (char)toupper((unsigned char)help[0]);
    canvas_paragraph(canvas, rect_take_top(&area, 3), ink(COLOUR_DEFAULT), help);
    canvas_paragraph(canvas, rect_take_bottom(&area, 2), ink(COLOUR_FAINT),
                     settings_path(screen->session) ? "Changes are remembered."
                                                    : "Changes last for this visit.");
    const struct rect frame = rect_take_top(&area, 13);
    struct canvas card =
        canvas_window(canvas, canvas_frame(canvas, frame, ink(COLOUR_FAINT), NULL));
    logo_draw_test_card(&card);
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct screen *screen = (struct screen *)scene;
    const char *prompt = "{Up Down} move   {Left Right} change   {q} back";
    if (screen->awaits_key)
        prompt = "Press the key   {Backspace} none   {Esc} leave it as it is";
    else if (is_key(&rows[screen->list.cursor]))
        prompt = "{Up Down} move   {Enter} set the key   {q} back";
    struct rect area = dialog_page(canvas, PAGE_COLS, "SETTINGS", &screen->session->notice, prompt);

    list_place(&screen->list, canvas, rect_take_left(&area, LIST_COLS));
    for (int i = 0; i < screen->list.count; i++) {
        struct canvas row = list_row(&screen->list, canvas, i);
        draw_row(screen, i, &row);
    }
    rect_take_left(&area, 1);
    if (area.cols >= 20)
        draw_side(screen, canvas, area);
    if (screen->shows_help)
        list_draw_help(canvas);
}

static void destroy(struct scene *scene)
{
    struct screen *screen = (struct screen *)scene;
    options_free(screen->options);
    free(screen);
}

struct scene *settings_screen_new(struct session *session)
{
    static const struct scene_type type = {
        .handle = handle, .advance = list_rest, .draw = draw, .destroy = destroy};
    struct screen *screen = memory_new(1, sizeof *screen);
    screen->scene = (struct scene){.type = &type, .mouse = MOUSE_BUTTONS};
    screen->session = session;
    screen->options = launch_options(&centipede_mode);
    options_add_table(screen->options, preference_options);
    settings_apply(session, screen->options);
    screen->list = list_new(COUNT_OF(rows), is_setting, NULL);
    return &screen->scene;
}
