#include "engine/event.h"

#include <stddef.h>

/* Letters in the order of the keys of a US keyboard that bear them. */
static const char us_keys[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
static const uint_least32_t *const layouts[] = {
    U"йцукенгшщзхъфывапролджэячсмитьбю", /* Russian */
    U"йцукенгшщзхїфівапролджєячсмитьбю", /* Ukrainian */
    U";ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,.", /* Greek */
};

uint32_t event_small_letter(uint32_t key)
{
    if ((key >= 'A' && key <= 'Z') || (key >= U'А' && key <= U'Я') || (key >= U'Α' && key <= U'Ω'))
        return key + 0x20;
    return key >= U'Ѐ' && key <= U'Џ' ? key + 0x50 : key;
}

uint32_t event_base_key(uint32_t key)
{
    key = event_small_letter(key);
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts && key > 0x7f; i++) {
        for (size_t place = 0; layouts[i][place]; place++) {
            if (layouts[i][place] == key)
                return (uint32_t)us_keys[place];
        }
    }
    return key;
}
