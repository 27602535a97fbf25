/* The command that gives a result again. */
#ifndef ENGINE_COMMAND_LINE_H
#define ENGINE_COMMAND_LINE_H

#include "engine/launch.h"

/*
 * "cellcade hoop falls --kp 12", quoted for a shell: the operands, and those of the mode's options
 * that do not come from a file or a default. A seed that the program picked is given if the result
 * depends on it, which its summary tells, or if there is no summary. The caller frees it.
 */
char *command_line_of(const struct launch *launch, const struct options *options,
                      const struct summary *summary);

#endif
