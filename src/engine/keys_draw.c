/* Key tables on the screen: the ? box, and the hints of a status line. */
#include "engine/keys.h"

#include <string.h>

#include "base/maths.h"
#include "engine/dialog.h"

enum { MOST_HELP_ROWS = 64 };

struct help {
    const struct key_spec *rows[MOST_HELP_ROWS];
    int count;
};

/* Rows `first` to `end` of the help, and the widths that they would like. */
struct help_column {
    int first, end;
    int key_cols, cols;
};

static struct help_column measure_column(const struct help *help, int first, int end)
{
    int key_cols = 0;
    int help_cols = 0;
    for (int i = first; i < end; i++) {
        key_cols = max_int(key_cols, (int)strlen(help->rows[i]->keys) + 2);
        help_cols = max_int(help_cols, (int)strlen(help->rows[i]->help));
    }
    return (struct help_column){first, end, key_cols, key_cols + help_cols};
}

/* Wraps what is too wide, below keys that are. Returns the rows needed. */
static int draw_column(struct canvas *canvas, const struct help *help, struct help_column column,
                       int cols)
{
    const int indent = column.cols <= cols ? column.key_cols : min_int(column.key_cols, cols / 3);
    int y = 0;
    for (int i = column.first; i < column.end; i++) {
        const struct key_spec *row = help->rows[i];
        canvas_text(canvas, 0, y, ink_bold(COLOUR_ACCENT), row->keys);
        const int x = max_int(indent, (int)strlen(row->keys) + 1);
        y += canvas_paragraph(canvas, (struct rect){x, y, max_int(cols - x, 1), canvas->rows - y},
                              ink(COLOUR_DEFAULT), row->help);
    }
    return y;
}

/* Columns side by side, which share out the width as they need it. */
struct help_layout {
    struct help_column columns[2];
    int widths[2];
    int rows;
};

static struct help_layout lay_out(const struct help *help, int split, int cols)
{
    struct help_layout layout = {
        .columns = {measure_column(help, 0, split), measure_column(help, split, help->count)}};
    const int wanted = max_int(layout.columns[0].cols + layout.columns[1].cols, 1);
    const int room = clamp_int(cols - (split < help->count ? 6 : 4), 0, wanted);
    struct canvas nowhere = {0};

    layout.widths[0] = room * layout.columns[0].cols / wanted;
    layout.widths[1] = room - layout.widths[0];
    for (int i = 0; i < 2; i++)
        layout.rows =
            max_int(layout.rows, draw_column(&nowhere, help, layout.columns[i], layout.widths[i]));
    return layout;
}

/* One column is easiest to read, unless it is too tall, or two fit unwrapped and it is long. */
static struct help_layout choose_layout(const struct help *help, const struct canvas *canvas)
{
    const struct help_layout single = lay_out(help, help->count, canvas->cols);
    struct help_layout best = single;

    for (int split = 1; split < help->count; split++) {
        const struct help_layout layout = lay_out(help, split, canvas->cols);
        if (layout.rows < best.rows)
            best = layout;
    }
    const bool is_unwrapped = best.widths[0] >= best.columns[0].cols;
    return single.rows + 2 > (is_unwrapped ? canvas->rows / 2 : canvas->rows) ? best : single;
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
    struct help help = {0};
    for (; *tables; tables++)
        for (const struct key_spec *row = *tables; row->keys; row++)
            if (row->help && help.count < MOST_HELP_ROWS)
                help.rows[help.count++] = row;

    const struct help_layout layout = choose_layout(&help, canvas);
    const int cols = layout.widths[0] + (layout.widths[1] > 0 ? layout.widths[1] + 6 : 4);
    const struct rect box = rect_centred(canvas_bounds(canvas), cols, layout.rows + 2);
    struct rect inside = canvas_frame(canvas, box, ink(COLOUR_ACCENT), "Keys");

    draw_terminal_keys(canvas, box);
    for (int i = 0; i < 2; i++) {
        rect_take_left(&inside, i + 1);
        struct canvas window = canvas_window(canvas, rect_take_left(&inside, layout.widths[i]));
        draw_column(&window, &help, layout.columns[i], layout.widths[i]);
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
