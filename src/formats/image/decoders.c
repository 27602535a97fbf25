#include "formats/image/decoders.h"

#include <inttypes.h>

struct image *image_new_checked(const struct input *input, int64_t width, int64_t height,
                                int most_side, struct error *err)
{
    if (width >= 1 && height >= 1 && width <= most_side && height <= most_side)
        return image_new((int)width, (int)height);
    error_set(err, "%s: the picture is %" PRId64 "x%" PRId64 " pixels; the %s is %d a side",
              input->name, width, height, width < 1 || height < 1 ? "least" : "limit",
              width < 1 || height < 1 ? 1 : most_side);
    return NULL;
}
