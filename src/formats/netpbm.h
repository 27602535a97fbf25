/* PBM, PGM and PPM pictures, plain (P1 to P3) and raw (P4 to P6), read a row at a time. */
#ifndef FORMATS_NETPBM_H
#define FORMATS_NETPBM_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum netpbm_kind { NETPBM_NONE, NETPBM_BITMAP, NETPBM_GREY, NETPBM_COLOUR };

struct netpbm {
    int width, height;
    int maximum; /* the sample that is white; 0 is black, in a PBM too */
    enum netpbm_kind kind;

    /* The rest is the reader's own. */
    const char *name;
    const uint8_t *start, *next, *end;
    bool is_plain;
    int rows_read;
};

/* What the bytes begin as. */
enum netpbm_kind netpbm_kind(const void *bytes, size_t size);

static inline int netpbm_channels(const struct netpbm *picture)
{
    return picture->kind == NETPBM_COLOUR ? 3 : 1;
}

/* Reads the header. Refuses a side over `max_side`, and a file too short for the size it claims.
 * `name`, which is for messages, and `bytes` must outlive the picture. Nothing needs releasing. */
bool netpbm_open(struct netpbm *picture, const char *name, const void *bytes, size_t size,
                 int max_side, struct error *err);

/* Reads the next row, from the top, into `width` samples, or as many red, green and blue ones. */
bool netpbm_read_row(struct netpbm *picture, uint16_t *samples, struct error *err);

#endif
