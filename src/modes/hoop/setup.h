/* Scenario files, and what the options make of them. */
#ifndef MODES_HOOP_SETUP_H
#define MODES_HOOP_SETUP_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/input.h"
#include "formats/event_lines.h"
#include "modes/hoop/options.h"
#include "sim/hoop/road.h"
#include "sim/hoop/scenario.h"

enum { HOOP_MOST_SCENARIOS = 12 };

/* One scenario file. */
struct hoop_setup {
    char *name;
    bool is_built_in;
    char *note;              /* what to look for, or null */
    struct options *options; /* those it was read with, and its own */
    struct hoop_events events;
    struct road road;          /* of the slalom; may be empty */
    double push_before_tuning; /* if tuning had to lower the push; otherwise 0 */
};

/* The mode's data. */
struct hoop_setups {
    struct hoop_setup items[HOOP_MOST_SCENARIOS];
    size_t count;
};

/* Applies the file's options to `options`. The setup is to be freed even if this fails. */
bool hoop_setup_read(struct hoop_setup *setup, const struct input *input, struct options *options,
                     struct error *err);
void hoop_setup_free(struct hoop_setup *setup);

/* Which decides an option: `options` if the user has set it there, and otherwise the file's. */
const struct options *hoop_setup_source(const struct hoop_setup *setup,
                                        const struct options *options, const char *name);

/* The result borrows from the setup. */
struct hoop_scenario hoop_setup_scenario(const struct hoop_setup *setup,
                                         const struct options *options);

/* Whether the user has changed the hoop, its start or its controller from what the file says. */
bool hoop_setup_is_altered(const struct hoop_setup *setup, const struct options *options);

/*
 * Sets gains in `options` that settle the scenario. A file's push is meant for the file's hoop, and
 * can drive a lighter one to a speed at which no gains hold it. It is then lowered as well.
 */
bool hoop_setup_tune(struct hoop_setup *setup, struct options *options, struct error *err);

void hoop_options_set_gains(struct options *options, struct pid_gains gains,
                            enum option_source source);

#endif
