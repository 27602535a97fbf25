#include "engine/runner/initials.h"

#include <string.h>

#include "base/maths.h"

enum { LAST = SCORE_INITIALS - 1, ALPHABET_SIZE = sizeof SCORE_ALPHABET - 1 };

enum { NEXT_LETTER = 1, PREVIOUS_LETTER, MOVE_LEFT, MOVE_RIGHT, ERASE, ACCEPT };

const struct key_spec initials_keys[] = {
    {"Up", NEXT_LETTER, "change to the next letter", NULL},
    {"Down", PREVIOUS_LETTER, "change to the previous letter", NULL},
    {"Left", MOVE_LEFT, "move to the initial on the left", NULL},
    {"Right", MOVE_RIGHT, "move to the initial on the right", NULL},
    {"Backspace", ERASE, "erase a letter", NULL},
    {"Enter Esc", ACCEPT, "enter the score", NULL},
    {0},
};

static const char alphabet[] = SCORE_ALPHABET;

/* 0 if it cannot be an initial. */
static char as_initial(uint32_t key)
{
    if (key >= 'a' && key <= 'z')
        key -= 'a' - 'A';
    return key < 0x80 && strchr(alphabet, (int)key) ? (char)key : (char)0;
}

struct initials initials_new(const char *suggestion)
{
    struct initials initials = {.text = SCORE_NOBODY};
    for (int count = 0; suggestion && *suggestion && count < SCORE_INITIALS; suggestion++) {
        const char initial = as_initial((unsigned char)*suggestion);
        if (initial)
            initials.text[count++] = initial;
    }
    return initials;
}

static void roll(struct initials *initials, int step)
{
    initials->cursor = min_int(initials->cursor, LAST);
    char *initial = &initials->text[initials->cursor];
    const int index = (int)(strchr(alphabet, *initial) - alphabet);
    *initial = alphabet[(index + step + ALPHABET_SIZE) % ALPHABET_SIZE];
}

static void type(struct initials *initials, char initial)
{
    if (!initials->is_edited) /* the first key clears the suggestion */
        memset(initials->text, alphabet[0], SCORE_INITIALS);
    if (initials->cursor <= LAST)
        initials->text[initials->cursor++] = initial;
}

bool initials_handle(struct initials *initials, const struct event *event)
{
    if (event->kind != EVENT_KEY)
        return false;
    const int action = keys_action(initials_keys, event);
    switch (action) {
    case ACCEPT:
        return true;
    case NEXT_LETTER:
    case PREVIOUS_LETTER:
        roll(initials, action == NEXT_LETTER ? 1 : -1);
        break;
    case MOVE_LEFT:
    case MOVE_RIGHT:
        initials->cursor = clamp_int(initials->cursor + (action == MOVE_RIGHT ? 1 : -1), 0, LAST);
        break;
    case ERASE:
        initials->cursor = max_int(initials->cursor - 1, 0);
        initials->text[initials->cursor] = alphabet[0];
        break;
    default:
        /* Ignore the repeats of a key that is still held down from the game. */
        if (!as_initial(event->key) || event->is_repeat)
            return false;
        type(initials, as_initial(event->key));
    }
    initials->is_edited = true;
    return false;
}

void initials_draw(const struct initials *initials, struct canvas *canvas, int y)
{
    const int left = (canvas->cols - (4 * SCORE_INITIALS - 1)) / 2;
    for (int i = 0; i < SCORE_INITIALS; i++) {
        const bool is_current = i == initials->cursor;
        canvas_printf(canvas, left + 4 * i, y,
                      is_current ? ink_reverse(COLOUR_ACCENT) : ink_bold(COLOUR_DEFAULT), " %c ",
                      initials->text[i]);
        if (is_current)
            canvas_put(canvas, left + 4 * i + 1, y + 1, '^', ink(COLOUR_ACCENT));
    }
}
