#include "draw/style.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

struct style style_of_series(int index)
{
    static const enum line_kind lines[] = {LINE_PLAIN, LINE_STARS, LINE_RINGS, LINE_PLUSES,
                                           LINE_HEAVY};
    return STYLE(colour_series(index), .line = lines[(size_t)index % COUNT_OF(lines)]);
}

struct field_tint tint_ramp(enum colour ramp, double level, const char *glyphs)
{
    if (isnan(level))
        return tint_none();
    if (!glyphs)
        glyphs = ".,:;+*"; /* the heavy ones are left for what is drawn on top */
    const int count = (int)strlen(glyphs);
    return (struct field_tint){TINT_RAMP, ramp, clamp(level, 0.0, 1.0),
                               .ascii = glyphs[clamp_int(floor_int(level * count), 0, count - 1)]};
}

struct field_tint tint_rgb(uint8_t red, uint8_t green, uint8_t blue)
{
    const double darkness = 1.0 - (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0;
    struct field_tint tint = tint_ramp(COLOUR_SHADE, darkness, " .:+#");
    tint.kind = TINT_RGB;
    tint.rgb = (uint32_t)red << 16 | (uint32_t)green << 8 | blue;
    return tint;
}
