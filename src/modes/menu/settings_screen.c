#include "modes/menu/settings_screen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "engine/dialog.h"
#include "engine/knob.h"
#include "engine/list.h"
#include "engine/runner/controls.h"
#include "engine/storage/settings.h"
#include "modes/menu/logo.h"
#include "modes/modes.h"

enum { PAGE_COLS = 76, LIST_COLS = 36, VALUE_X = 18 };

/* Each mode's own rows follow these. */
static const struct menu_setting general_rows[] = {
    {"PICTURE", NULL},
    {"Glyphs", "glyphs"},
    {"Colour", "color"},
    {"Palette", "palette"},
    {"CONTROLS", NULL},
    {"Directions", "controls"},
    {"Autofire", "autofire"},
    {"Mouse", "mouse"},
    {"Bell", "bell"},
    {"Rewind", "rewind"},
    {"Extra key left", "key-left"},
    {"Extra key right", "key-right"},
    {"Extra key up", "key-up"},
    {"Extra key down", "key-down"},
    {"Extra key fire", "key-fire"},
    {0},
};

struct screen {
    struct scene scene;
    struct session *session;
    struct options *options; /* every one that has a row, as it now stands */
    struct menu_setting *rows;
    size_t row_count, row_capacity;
    struct list list;
    bool awaits_key;
};

static bool is_setting(const void *owner, int index)
{
    return ((const struct screen *)owner)->rows[index].option != NULL;
}

static bool is_key(const struct menu_setting *row)
{
    return strncmp(row->option, "key-", 4) == 0;
}

static struct number_text value_of(const struct screen *screen, const struct menu_setting *row)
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
    if (strcmp(option, "palette") == 0) {
        session->palette = wanted.palette;
        session->palette_is_auto = wanted.palette_is_auto;
    }
}

/* Every kind of value wraps round at its ends. */
static void step_value(struct screen *screen, const struct menu_setting *row, int step)
{
    const struct option_spec *spec = options_find(screen->options, row->option);
    if (spec->kind == OPTION_INTEGER) {
        const int least = (int)spec->least, count = (int)spec->most - least + 1;
        const int now = (int)options_integer(screen->options, row->option);
        options_set_number(screen->options, row->option,
                           least + (now - least + step + count) % count, FROM_USER);
    } else {
        knob_turn(&(struct study_knob){.option = row->option}, step, screen->options);
    }
    settings_change(screen->session, row->option, value_of(screen, row).text);
    update_picture(screen, row->option);
}

/* A key can do only one thing, so it is unbound from any other control. */
static void bind_key(struct screen *screen, const struct menu_setting *row, uint32_t key)
{
    const bool is_character = key > ' ' && key < KEY_CODE_UP && !utf8_is_control(key);
    if (key == KEY_CODE_BACKSPACE)
        settings_change_key(screen->session, row->option, 0);
    if (!is_character)
        return;
    key = event_small_letter(key);
    for (int control = CONTROL_LEFT; control < CONTROL_COUNT; control++)
        if (settings_key(screen->session, control_key_names[control]) == key)
            settings_change_key(screen->session, control_key_names[control], 0);
    settings_change_key(screen->session, row->option, key);
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    (void)now_us;
    struct screen *screen = (struct screen *)scene;
    const struct menu_setting *row = &screen->rows[screen->list.cursor];
    if (screen->awaits_key) {
        screen->awaits_key = event->kind != EVENT_KEY || event->is_repeat;
        if (!screen->awaits_key)
            bind_key(screen, row, event->key);
        return;
    }

    const enum list_action action = list_handle(&screen->list, scene, screen->session, event);
    if (is_key(row) && (action == LIST_CHOOSE || action == LIST_RIGHT))
        screen->awaits_key = true;
    else if (!is_key(row) && (action == LIST_CHOOSE || action == LIST_RIGHT || action == LIST_LEFT))
        step_value(screen, row, action == LIST_LEFT ? -1 : 1);
}

static void draw_row(const struct screen *screen, int index, struct canvas *canvas)
{
    const struct menu_setting *row = &screen->rows[index];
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
             options_find(screen->options, screen->rows[screen->list.cursor].option)->help);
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
    else if (is_key(&screen->rows[screen->list.cursor]))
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
    list_draw_help(&screen->list, canvas);
}

static void destroy(struct scene *scene)
{
    struct screen *screen = (struct screen *)scene;
    options_free(screen->options);
    free(screen->rows);
    free(screen);
}

static void add_rows(struct screen *screen, const struct menu_setting *rows)
{
    for (; rows->label; rows++) {
        screen->rows = memory_reserve(screen->rows, &screen->row_capacity, screen->row_count + 1,
                                      sizeof *rows);
        screen->rows[screen->row_count++] = *rows;
    }
}

struct scene *settings_screen_new(struct session *session)
{
    static const struct scene_type type = {
        .handle = handle, .advance = scene_wait_for_input, .draw = draw, .destroy = destroy};
    struct screen *screen = memory_new(1, sizeof *screen);
    screen->scene = (struct scene){.type = &type, .mouse = MOUSE_BUTTONS};
    screen->session = session;
    screen->options = options_new();
    options_add_table(screen->options, general_options);
    options_add_table(screen->options, preference_options);
    add_rows(screen, general_rows);
    for (const struct mode *const *mode = modes; *mode; mode++)
        if ((*mode)->menu_settings) {
            add_rows(screen, (*mode)->menu_settings);
            for (const struct option_spec *const *table = (*mode)->options; *table; table++)
                options_add_table(screen->options, *table);
        }
    settings_apply(session, screen->options);
    screen->list = list_new((int)screen->row_count, is_setting, screen);
    return &screen->scene;
}
