/* PBM and PGM pictures, plain (P1, P2) and raw (P4, P5), read a row at a time. */
#ifndef FORMATS_NETPBM_H
#define FORMATS_NETPBM_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

struct netpbm {
    int width, height;
    int maximum;    /* the sample that is white; 0 is black, in a PBM too */
    bool is_bitmap; /* a PBM */

    /* The rest is the reader's own. */
    const char *name;
    const uint8_t *start, *next, *end;
    bool is_plain;
    int rows_read;
};

/* Whether the bytes begin as a PBM, PGM or PPM does. A PPM is then refused by netpbm_open(). */
bool netpbm_detect(const void *bytes, size_t size);

/* Reads the header. Refuses a side over `max_side`, and a file too short for the size it claims.
 * `name`, which is for messages, and `bytes` must outlive the picture. Nothing needs releasing. */
bool netpbm_open(struct netpbm *picture, const char *name, const void *bytes, size_t size,
                 int max_side, struct error *err);

/* Reads the next row, from the top, into `width` samples. */
bool netpbm_read_row(struct netpbm *picture, uint16_t *samples, struct error *err);

#endif
