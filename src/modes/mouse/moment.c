#include "modes/mouse/moment.h"

#include <string.h>

enum colour mouse_cell_colour(char letter)
{
    static const char letters[] = "bcgorywaVBCGORYA";
    static const enum colour colours[] = {
        COLOUR_BLUE,   COLOUR_CYAN, COLOUR_LIME,   COLOUR_ORANGE, COLOUR_RED,  COLOUR_YELLOW,
        COLOUR_CREAM,  COLOUR_WALL, COLOUR_VIOLET, COLOUR_BLUE,   COLOUR_TEAL, COLOUR_GREEN,
        COLOUR_ORANGE, COLOUR_RED,  COLOUR_YELLOW, COLOUR_FAINT};
    const char *found = letter ? strchr(letters, letter) : NULL;
    if (!found)
        return COLOUR_DEFAULT;
    const enum colour colour = colours[found - letters];
    return strchr("BORY", letter) ? colour_muted(colour) : colour;
}
