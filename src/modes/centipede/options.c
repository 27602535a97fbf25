#include "modes/centipede/options.h"

const char *const centipede_rules_names[] = {
    [RULES_ARCADE] = "arcade", [RULES_SWARM] = "swarm", NULL};
const char *const centipede_difficulty_names[] = {"easy", "hard", NULL};
static const char *const bonus_names[] = {"10000", "12000", "15000", "20000", NULL};
static const int bonuses[] = {10000, 12000, 15000, 20000};

const struct option_spec centipede_options[] = {
    {.name = "rules",
     .kind = OPTION_CHOICE,
     .choices = centipede_rules_names,
     .fallback = "arcade",
     .help = "the rules of the 1981 cabinet, or a faster game with many shots"},
    {.name = "lives",
     .kind = OPTION_INTEGER,
     .value_name = "N",
     .fallback = "3",
     .least = 2,
     .most = 5,
     .help = "lives at the start"},
    {.name = "bonus",
     .kind = OPTION_CHOICE,
     .choices = bonus_names,
     .fallback = "12000",
     .help = "points between extra lives"},
    {.name = "difficulty",
     .kind = OPTION_CHOICE,
     .choices = centipede_difficulty_names,
     .fallback = "easy",
     .help = "how soon the arcade spider speeds up, and how it weaves"},
    {.name = "players",
     .kind = OPTION_INTEGER,
     .value_name = "N",
     .fallback = "1",
     .least = 1,
     .most = CENTIPEDE_PLAYERS,
     .help = "players, who take turns"},
    {0},
};

struct centipede_settings centipede_settings_of(const struct options *options, int revision)
{
    return (struct centipede_settings){
        .rules = (enum centipede_rules)options_choice(options, "rules"),
        .lives = (int)options_integer(options, "lives"),
        .bonus = bonuses[options_choice(options, "bonus")],
        .hard = options_choice(options, "difficulty") == 1,
        .players = (int)options_integer(options, "players"),
        .revision = revision,
    };
}
