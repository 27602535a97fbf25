#include "engine/keys.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/dialog.h"

static const struct {
    const char *name;
    uint32_t key;
} named_keys[] = {
    {"Up", KEY_CODE_UP},
    {"Down", KEY_CODE_DOWN},
    {"Left", KEY_CODE_LEFT},
    {"Right", KEY_CODE_RIGHT},
    {"Home", KEY_CODE_HOME},
    {"End", KEY_CODE_END},
    {"PgUp", KEY_CODE_PAGE_UP},
    {"PgDn", KEY_CODE_PAGE_DOWN},
    {"Tab", KEY_CODE_TAB},
    {"Enter", KEY_CODE_ENTER},
    {"Esc", KEY_CODE_ESCAPE},
    {"Backspace", KEY_CODE_BACKSPACE},
    {"Space", ' '},
};

static bool word_is(const char *word, size_t length, const char *name)
{
    return strlen(name) == length && strncmp(word, name, length) == 0;
}

static bool word_matches(const char *word, size_t length, const struct event *event)
{
    if (event->kind == EVENT_MOUSE_PRESS)
        return (event->button == BUTTON_LEFT && word_is(word, length, "Click")) ||
               (event->button == BUTTON_RIGHT && word_is(word, length, "Right-click"));
    if (event->kind != EVENT_KEY)
        return false;
    if (length == 1)
        return event->key == (unsigned char)*word;

    const size_t prefix = strncmp(word, "Shift-", 6) == 0 ? 6 : 0;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (event->key == named_keys[i].key)
            return event->shift == (prefix > 0) &&
                   word_is(word + prefix, length - prefix, named_keys[i].name);
    return false;
}

int keys_action(const struct key_spec *table, const struct event *event)
{
    for (; table && table->keys; table++) {
        for (const char *word = table->keys; *word && table->action; word += strspn(word, " ")) {
            const size_t length = strcspn(word, " ");
            if (word_matches(word, length, event))
                return table->action;
            word += length;
        }
    }
    return 0;
}

struct help_layout {
    int count;
    int key_cols, help_cols;
};

static struct help_layout measure_help(const struct key_spec *const *tables)
{
    struct help_layout layout = {0};
    for (; *tables; tables++) {
        for (const struct key_spec *row = *tables; row->keys; row++) {
            if (!row->help)
                continue;
            layout.count++;
            layout.key_cols = max_int(layout.key_cols, (int)strlen(row->keys) + 2);
            layout.help_cols = max_int(layout.help_cols, (int)strlen(row->help));
        }
    }
    return layout;
}

/* These work on every screen, so they go in the frame's lower edge. */
static void draw_terminal_keys(struct canvas *canvas, struct rect box)
{
    static const char prompt[] = " {Ctrl-L} redraw  {Ctrl-T} link speed ";
    struct canvas edge = canvas_window(canvas, rect_take_bottom(&box, 1));
    if (dialog_prompt_cols(prompt) + 2 <= edge.cols)
        dialog_centre_prompt(&edge, 0, prompt);
}

void keys_draw_help(struct canvas *canvas, const struct key_spec *const *tables)
{
    const struct help_layout layout = measure_help(tables);
    const int columns = layout.count + 2 > canvas->rows && canvas->cols >= 60 ? 2 : 1;
    const int rows = (layout.count + columns - 1) / columns;
    const struct rect box = rect_centred(
        canvas_bounds(canvas), columns * (layout.key_cols + layout.help_cols + 2) + 2, rows + 2);
    const struct rect inside = canvas_frame(canvas, box, ink(COLOUR_ACCENT), "Keys");
    const int width = inside.cols / columns;
    draw_terminal_keys(canvas, box);

    int shown = 0;
    for (; *tables; tables++) {
        for (const struct key_spec *row = *tables; row->keys; row++) {
            if (!row->help)
                continue;
            const struct rect place = {inside.x + shown / rows * width, inside.y + shown % rows,
                                       width, shown % rows < inside.rows};
            struct canvas line = canvas_window(canvas, place);
            const int end = canvas_text(&line, 1, 0, ink_bold(COLOUR_ACCENT), row->keys);
            const int indent = min_int(layout.key_cols + 1, width - (int)strlen(row->help));
            canvas_text(&line, max_int(end + 1, indent), 0, ink(COLOUR_DEFAULT), row->help);
            shown++;
        }
    }
}

int keys_draw_hints(struct canvas *canvas, struct rect row, const struct key_spec *table)
{
    int x = row.x;
    for (; table && table->keys && row.rows > 0; table++) {
        const int length = (int)strcspn(table->keys, " ");
        if (!table->hint || x + length + 1 + (int)strlen(table->hint) > row.x + row.cols)
            continue;
        x = canvas_printf(canvas, x, row.y, ink_bold(COLOUR_ACCENT), "%.*s", length, table->keys);
        x = canvas_text(canvas, x + 1, row.y, ink(COLOUR_FAINT), table->hint) + 2;
    }
    return x;
}
