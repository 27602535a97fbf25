#include "base/exif.h"

#include <stdbool.h>
#include <string.h>

enum { SIGNATURE_SIZE = 6, ENTRY_SIZE = 12, ORIENTATION_TAG = 0x112 };

/* EXIF data is a TIFF file without a picture. */
struct tiff {
    const uint8_t *bytes;
    size_t size;
};

/* Gives 0 beyond the end. */
static uint32_t number_at(struct tiff tiff, uint64_t at, size_t size)
{
    const bool is_big_endian = tiff.bytes[0] == 'M';
    uint32_t number = 0;
    for (size_t i = 0; i < size && at + size <= tiff.size; i++)
        number = number << 8 | tiff.bytes[at + (is_big_endian ? i : size - 1 - i)];
    return number;
}

int exif_orientation(const uint8_t *bytes, size_t size)
{
    if (size <= SIGNATURE_SIZE || memcmp(bytes, "Exif\0", SIGNATURE_SIZE) != 0)
        return 0;
    const struct tiff tiff = {bytes + SIGNATURE_SIZE, size - SIGNATURE_SIZE};
    const uint64_t directory = number_at(tiff, 4, 4);
    const uint32_t entries = number_at(tiff, directory, 2);
    for (uint64_t i = 0; i < entries; i++) {
        const uint64_t entry = directory + 2 + i * ENTRY_SIZE;
        const uint32_t value = number_at(tiff, entry + 8, 2);
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG)
            return value <= 8 ? (int)value : 0;
    }
    return 0;
}
