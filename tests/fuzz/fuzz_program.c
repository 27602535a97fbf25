/* The answers of a user's --program, to each command that takes one. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "support/fixture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/*
 * One program answers each line with one of the input's. The other writes it all, unasked. A blank
 * answer leaves both sides waiting, so the timeout is short.
 */
static void read_as_answers(const uint8_t *data, size_t size)
{
    static const char *const commands[] = {"centipede --seed 1 --ticks 20", "hoop --time 0.2",
                                           "maze mouse"};
    static const char *path;
    if (!path)
        path = scratch_path("answers");
    FILE *out = fopen(path, "wb");
    if (!out || fwrite(data, 1, size, out) != size || fclose(out) != 0 ||
        setenv("ANSWERS", path, 1) != 0)
        abort();
    const size_t index = size % 3;
    const bool waits = index < 2 && size % 12 < 9;
    const struct run run = run_command(
        "%s --format json --program-timeout 0.1 --program '%s'", commands[index],
        waits ? "while read -r _ && read -r l <&3; do printf \"%s\\n\" \"$l\"; done 3<\"$ANSWERS\""
              : "exec cat \"$ANSWERS\"");
    if (run.status == OUTCOME_FAILED && strchr(run.errors, '\n') != strrchr(run.errors, '\n'))
        abort(); /* an error is one line, whatever it quotes */
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Each input starts a process, so the long seeds, which are for other readers, are left out. */
    if (size <= 128)
        read_as_answers(data, size);
    return 0;
}
