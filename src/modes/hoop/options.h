/* The options of cellcade hoop. */
#ifndef MODES_HOOP_OPTIONS_H
#define MODES_HOOP_OPTIONS_H

#include "engine/options.h"

/* The choices of --view. */
enum hoop_page {
    HOOP_PAGE_ALL,
    HOOP_PAGE_MAP,
    HOOP_PAGE_POLES,
    HOOP_PAGE_BODE,
    HOOP_PAGE_STEP,
    HOOP_PAGE_LEAN,
    HOOP_PAGE_TORQUE,
    HOOP_PAGE_SPEED,
    HOOP_PAGE_TRACK,
    HOOP_PAGE_COUNT
};

/* The choices of --locus. */
enum hoop_locus { HOOP_LOCUS_KP, HOOP_LOCUS_KI, HOOP_LOCUS_KD, HOOP_LOCUS_ALL };

/* The choices of --table. */
enum hoop_table {
    HOOP_TABLE_RUN,
    HOOP_TABLE_MAP,
    HOOP_TABLE_POLES,
    HOOP_TABLE_BODE,
    HOOP_TABLE_STEP
};

/* The choices of --rules. */
enum hoop_rules { HOOP_RULES_BALANCE, HOOP_RULES_SLALOM };

extern const struct option_spec hoop_options[];

#endif
