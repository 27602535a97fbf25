/* Runs a decoder, one of the programs of src/decoders, on the bytes of a file. */
#ifndef FORMATS_DECODER_RUN_H
#define FORMATS_DECODER_RUN_H

#include <stdio.h>
#include <sys/types.h>

#include "base/companion.h"
#include "base/input.h"

struct decoder_run {
    char line[512]; /* the first that it wrote, without the newline; empty if it wrote none */
    FILE *answer;   /* the rest */
    pid_t child;
};

/* `most_side` is given to the decoder as its argument. */
bool decoder_run_start(struct decoder_run *run, enum companion decoder, int most_side,
                       const struct input *input, struct error *err);

/* Only after it has started. */
void decoder_run_end(struct decoder_run *run);

#endif
