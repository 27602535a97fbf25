#include "formats/netpbm.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

static bool is_space(uint8_t byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static bool is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

/* Editors put a byte-order mark, or blank lines, before a plain picture. */
static const uint8_t *find_magic(const uint8_t *next, const uint8_t *end)
{
    if (end - next >= 3 && memcmp(next, "\xef\xbb\xbf", 3) == 0)
        next += 3;
    while (next < end && is_space(*next))
        next++;
    const bool found = end - next >= 3 && (next[0] == 'P' || next[0] == 'p') && next[1] >= '1' &&
                       next[1] <= '6' && (is_space(next[2]) || next[2] == '#');
    return found ? next : NULL;
}

enum netpbm_kind netpbm_kind(const void *bytes, size_t size)
{
    const uint8_t *magic = size > 0 ? find_magic(bytes, (const uint8_t *)bytes + size) : NULL;
    return magic ? (enum netpbm_kind)(NETPBM_BITMAP + (magic[1] - '1') % 3) : NETPBM_NONE;
}

static size_t samples_a_row(const struct netpbm *picture)
{
    return (size_t)picture->width * (size_t)netpbm_channels(picture);
}

/* Puts the place of the reader before the message. */
static bool fail_here(const struct netpbm *picture, struct error *err)
{
    if (!picture->is_plain)
        return error_prefix(err, "%s: ", picture->name);
    long line = 1;
    for (const uint8_t *byte = picture->start; byte + 1 < picture->end && byte < picture->next;
         byte++)
        line += byte[0] == '\n' || (byte[0] == '\r' && byte[1] != '\n');
    return error_prefix(err, "%s:%ld: ", picture->name, line);
}

static void skip_comment(struct netpbm *picture)
{
    if (picture->next < picture->end && *picture->next == '#')
        while (picture->next < picture->end && *picture->next != '\n' && *picture->next != '\r')
            picture->next++;
}

static void skip_blanks(struct netpbm *picture)
{
    skip_comment(picture);
    while (picture->next < picture->end && is_space(*picture->next)) {
        picture->next++;
        skip_comment(picture);
    }
}

/* The samples of a plain PBM are single digits, which need no space between them. */
static bool read_number(struct netpbm *picture, const char *what, bool one_digit, int least,
                        int most, int *value, struct error *err)
{
    skip_blanks(picture);
    if (picture->next == picture->end) {
        error_set(err, "the picture ends where %s should be; it may have been cut short", what);
        return fail_here(picture, err);
    }
    const uint8_t *first = picture->next;
    int64_t number = 0;
    while (picture->next < picture->end && is_digit(*picture->next) && number <= INT_MAX) {
        number = number * 10 + (*picture->next++ - '0');
        if (one_digit)
            break;
    }
    const bool ends_well = one_digit || picture->next == picture->end || is_space(*picture->next) ||
                           *picture->next == '#';
    if (picture->next > first && ends_well && number >= least && number <= most) {
        *value = (int)number;
        return true;
    }
    int length = 0;
    while (length < 20 && first + length < picture->end && !is_space(first[length]))
        length++;
    error_set(err, "%s is \"%.*s\"; it must be a whole number from %d to the limit of %d", what,
              length, (const char *)first, least, most);
    return fail_here(picture, err);
}

/* For a plain picture, the least that a row can take. */
static size_t bytes_a_row(const struct netpbm *picture)
{
    const size_t width = samples_a_row(picture);
    if (picture->is_plain)
        return width;
    if (picture->kind == NETPBM_BITMAP)
        return (width + 7) / 8;
    return picture->maximum > UINT8_MAX ? 2 * width : width;
}

static bool find_samples(struct netpbm *picture, struct error *err)
{
    const size_t needed = bytes_a_row(picture) * (size_t)picture->height;
    skip_comment(picture);
    /* One blank ends the header, unless the size shows that it was written with CRLF. */
    if ((size_t)(picture->end - picture->next) == needed + 2 && !memcmp(picture->next, "\r\n", 2))
        picture->next++;
    if (picture->next < picture->end)
        picture->next++;

    const size_t left = (size_t)(picture->end - picture->next);
    if (left >= needed)
        return true;
    return error_set(err,
                     "%s: the picture is cut short; %dx%d samples need at least %zu bytes, and "
                     "%zu follow the header",
                     picture->name, picture->width, picture->height, needed, left);
}

bool netpbm_open(struct netpbm *picture, const char *name, const void *bytes, size_t size,
                 int max_side, struct error *err)
{
    if (netpbm_kind(bytes, size) == NETPBM_NONE)
        return error_set(err, "%s: not a PBM, PGM or PPM picture, which starts with P1 to P6",
                         name);
    const uint8_t *end = (const uint8_t *)bytes + size;
    const uint8_t *magic = find_magic(bytes, end);
    *picture = (struct netpbm){.maximum = 1,
                               .kind = netpbm_kind(bytes, size),
                               .name = name,
                               .start = bytes,
                               .next = magic + 2,
                               .end = end,
                               .is_plain = magic[1] <= '3'};
    return read_number(picture, "the width", false, 1, max_side, &picture->width, err) &&
           read_number(picture, "the height", false, 1, max_side, &picture->height, err) &&
           (picture->kind == NETPBM_BITMAP ||
            read_number(picture, "the maximum", false, 1, UINT16_MAX, &picture->maximum, err)) &&
           find_samples(picture, err);
}

static bool read_plain_row(struct netpbm *picture, uint16_t *samples, struct error *err)
{
    for (size_t x = 0; x < samples_a_row(picture); x++) {
        int value = 0;
        if (!read_number(picture, "a sample", picture->kind == NETPBM_BITMAP, 0, picture->maximum,
                         &value, err))
            return false;
        samples[x] = (uint16_t)(picture->kind == NETPBM_BITMAP ? !value : value);
    }
    if (picture->rows_read + 1 < picture->height)
        return true;
    skip_blanks(picture);
    if (picture->next == picture->end || !is_digit(*picture->next))
        return true;
    error_set(err, "there are more samples than the %dx%d that the header gives", picture->width,
              picture->height);
    return fail_here(picture, err);
}

static bool read_raw_row(struct netpbm *picture, uint16_t *samples, struct error *err)
{
    const uint8_t *row = picture->next;
    picture->next += bytes_a_row(picture);
    for (size_t x = 0; x < samples_a_row(picture); x++) {
        if (picture->kind == NETPBM_BITMAP)
            samples[x] = !(row[x / 8] & 0x80 >> x % 8);
        else if (picture->maximum > UINT8_MAX)
            samples[x] = (uint16_t)(row[2 * x] << 8 | row[2 * x + 1]);
        else
            samples[x] = row[x];
        if (samples[x] > picture->maximum)
            return error_set(err, "%s: the sample at %zu,%d is %d, over the header's maximum of %d",
                             picture->name, x / (size_t)netpbm_channels(picture),
                             picture->rows_read, samples[x], picture->maximum);
    }
    return true;
}

bool netpbm_read_row(struct netpbm *picture, uint16_t *samples, struct error *err)
{
    assert(picture->rows_read < picture->height);
    const bool ok = picture->is_plain ? read_plain_row(picture, samples, err)
                                      : read_raw_row(picture, samples, err);
    picture->rows_read++;
    return ok;
}
