/* The one fact that is needed from a camera's EXIF data. */
#ifndef BASE_EXIF_H
#define BASE_EXIF_H

#include <stddef.h>
#include <stdint.h>

/* The orientation, from 1 to 8, in the content of a JPEG's APP1 segment; or 0 if it has none. */
int exif_orientation(const uint8_t *bytes, size_t size);

#endif
