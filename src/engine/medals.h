/* The three medals of a level, and which of them a result earns. */
#ifndef ENGINE_MEDALS_H
#define ENGINE_MEDALS_H

#include "engine/options.h"

enum score_order { HIGHEST_WINS, LOWEST_WINS };

enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD };

/* The result needed for each, in the game's unit. Zeros for a level that has no medals. */
struct medals {
    double bronze, silver, gold;
};

/* --bronze, --silver and --gold, so that a level states them in lines such as "gold 12.5". */
extern const struct option_spec medal_options[];

/* Fails unless the options give none of the three, or all of them in order of difficulty. */
bool medals_read(struct medals *medals, const struct options *options, enum score_order ranking,
                 struct error *err);

bool medals_exist(const struct medals *medals);

/* The best medal that a result reaches, compared to a thousandth. NaN earns none. */
enum medal medals_earned(const struct medals *medals, enum score_order ranking, double result);

double medals_threshold(const struct medals *medals, enum medal medal);

/* "bronze" */
const char *medal_name(enum medal medal);

#endif
