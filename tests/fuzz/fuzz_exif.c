/* The orientation in a JPEG's EXIF data. */
#include <assert.h>

#include "base/exif.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const int orientation = exif_orientation(bytes, size);
    assert(orientation >= 0 && orientation <= 8);
    return 0;
}
