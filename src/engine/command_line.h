/* The command line that reproduces a result. */
#ifndef ENGINE_COMMAND_LINE_H
#define ENGINE_COMMAND_LINE_H

#include "engine/launch.h"

/*
 * "cellcade hoop falls --kp 12", quoted for a shell: the operands, and the mode's options that the
 * user or the settings gave. A seed that the program picked is included if the summary mentions it,
 * which shows that the result depends on it, or if `summary` is null. The caller frees it.
 */
char *command_line_of(const struct launch *launch, const struct options *options,
                      const struct summary *summary);

#endif
