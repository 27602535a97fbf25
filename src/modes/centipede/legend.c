#include "modes/centipede/legend.h"

const struct centipede_legend_entry centipede_legend[LEGEND_ENTRIES] = {
    {SPRITE_HEAD, "head", "100"},          {SPRITE_BODY, "body", "10"},
    {SPRITE_MUSHROOM, "mushroom", "1"},    {SPRITE_POISONED, "poison", "1"},
    {SPRITE_SPIDER, "spider", "300-900"},  {SPRITE_FLEA, "flea", "200"},
    {SPRITE_SCORPION, "scorpion", "1000"}, {SPRITE_GUN, "you", ""},
};
