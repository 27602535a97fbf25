#include "engine/dialog.h"

#include <string.h>

#include "base/maths.h"
#include "base/utf8.h"

enum { MOST_NOTICE_ROWS = 3 };

int dialog_prompt(struct canvas *canvas, int x, int y, const char *prompt)
{
    struct ink current = ink(COLOUR_DEFAULT);
    while (*prompt) {
        const uint32_t glyph = utf8_next(&prompt);
        if (glyph == '{' || glyph == '}')
            current = glyph == '{' ? ink_bold(COLOUR_ACCENT) : ink(COLOUR_DEFAULT);
        else
            canvas_put(canvas, x++, y, glyph, current);
    }
    return x;
}

int dialog_prompt_cols(const char *prompt)
{
    return dialog_prompt(&(struct canvas){0}, 0, 0, prompt);
}

void dialog_centre_prompt(struct canvas *canvas, int y, const char *prompt)
{
    while (dialog_prompt_cols(prompt) > canvas->cols && strstr(prompt, "   {"))
        prompt = strstr(prompt, "   {") + 3;
    dialog_prompt(canvas, max_int((canvas->cols - dialog_prompt_cols(prompt)) / 2, 0), y, prompt);
}

struct canvas dialog_open(struct canvas *canvas, struct rect area, int cols, int rows)
{
    const bool fits = cols + 6 <= area.cols && rows + 2 <= area.rows;
    const struct rect box = rect_centred(fits ? area : canvas_bounds(canvas), cols + 6, rows + 2);
    const struct rect inside = canvas_frame(canvas, box, ink(COLOUR_ACCENT), NULL);
    return canvas_window(canvas, rect_centred(inside, cols, rows));
}

int dialog_notice(struct canvas *canvas, const struct error *notice)
{
    if (!notice->message[0])
        return 0;
    const struct ink warning = ink(COLOUR_WARNING);
    struct rect area = {0, 0, canvas->cols, 0};
    area.rows = min_int(canvas_paragraph(canvas, area, warning, notice->message), MOST_NOTICE_ROWS);
    canvas_fill(canvas, area, ' ', ink(COLOUR_DEFAULT));
    canvas_paragraph(canvas, area, warning, notice->message);
    return area.rows;
}

struct rect dialog_page(struct canvas *canvas, int cols, const char *title,
                        const struct error *notice, const char *prompt)
{
    struct rect area = canvas_bounds(canvas);
    rect_take_top(&area, dialog_notice(canvas, notice));
    const bool is_roomy = area.rows >= 12;
    rect_take_top(&area, area.rows >= 24);
    struct canvas head = canvas_window(canvas, rect_take_top(&area, 1 + is_roomy));
    struct canvas foot = canvas_window(canvas, rect_take_bottom(&area, 1 + is_roomy));
    canvas_centre_text(&head, 0, ink_bold(COLOUR_ACCENT), title);
    dialog_centre_prompt(&foot, foot.rows - 1, prompt);
    return rect_centred(area, cols, area.rows);
}
