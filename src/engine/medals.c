#include "engine/medals.h"

#include <math.h>

#define THRESHOLD                                                                  \
    .kind = OPTION_REAL, .value_name = "RESULT", .above_least = true, .most = 1e9, \
    .is_common_word = true

const struct option_spec medal_options[] = {
    {.name = "bronze", THRESHOLD, .help = "the result that earns the game's first medal"},
    {.name = "silver", THRESHOLD, .help = "the result that earns the second"},
    {.name = "gold", THRESHOLD, .help = "the result that earns the third"},
    {0},
};

/* Scores are stored to a thousandth, and a stored one must earn what it did when it was made. */
static bool reaches(enum score_order ranking, double result, double threshold)
{
    const double excess = round(result * 1000.0) - round(threshold * 1000.0);
    return ranking == HIGHEST_WINS ? excess >= 0.0 : excess <= 0.0;
}

bool medals_read(struct medals *medals, const struct options *options, enum score_order ranking,
                 struct error *err)
{
    *medals = (struct medals){options_real(options, "bronze"), options_real(options, "silver"),
                              options_real(options, "gold")};
    const int given = (medals->bronze > 0.0) + (medals->silver > 0.0) + (medals->gold > 0.0);
    if (given == 0)
        return true;
    if (given < MEDAL_GOLD)
        return error_set(err, "medals need all three of bronze, silver and gold");
    if (reaches(ranking, medals->gold, medals->silver) &&
        reaches(ranking, medals->silver, medals->bronze))
        return true;
    return error_set(err, "bronze %g, silver %g and gold %g are out of order: each must be %s",
                     medals->bronze, medals->silver, medals->gold,
                     ranking == HIGHEST_WINS ? "at least the one before"
                                             : "at most the one before");
}

bool medals_exist(const struct medals *medals)
{
    return medals->gold > 0.0;
}

enum medal medals_earned(const struct medals *medals, enum score_order ranking, double result)
{
    enum medal medal = medals_exist(medals) ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && !reaches(ranking, result, medals_threshold(medals, medal)))
        medal--;
    return medal;
}

double medals_threshold(const struct medals *medals, enum medal medal)
{
    const double thresholds[] = {NAN, medals->bronze, medals->silver, medals->gold};
    return thresholds[medal];
}

const char *medal_name(enum medal medal)
{
    static const char *const names[] = {"none", "bronze", "silver", "gold"};
    return names[medal];
}
