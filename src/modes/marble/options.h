/* The options of `cellcade marble`. */
#ifndef MODES_MARBLE_OPTIONS_H
#define MODES_MARBLE_OPTIONS_H

#include "engine/options.h"

/* The choices of --drive and of --view. */
enum marble_driver { DRIVER_NONE, DRIVER_FASTEST, DRIVER_LEARNED, DRIVER_STRAIGHT, DRIVER_COUNT };
enum marble_page { PAGE_ALL, PAGE_ISOMETRIC, PAGE_ABOVE, PAGE_PLOTS, PAGE_COUNT };

extern const char *const marble_driver_names[];
extern const struct option_spec marble_options[];

#endif
