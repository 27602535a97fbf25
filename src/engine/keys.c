#include "engine/keys.h"

#include <string.h>

#include "base/memory.h"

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

static int find_action(const struct key_spec *table, const struct event *event)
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

int keys_action(const struct key_spec *table, const struct event *event)
{
    struct event base = *event;
    base.key = event_base_key(event->key);
    const int action = find_action(table, event);
    return action ? action : find_action(table, &base);
}
