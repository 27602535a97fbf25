/* The colours of a figure, which has a white background. */
#include "base/maths.h"
#include "base/memory.h"
#include "draw/svg_parts.h"

static const struct {
    enum colour first;
    uint32_t stops[5];
} ramps[] = {
    {COLOUR_HEAT, {0x3a45b8, 0x1b9ac4, 0x3fae49, 0xf0a414, 0xd8232a}},
    {COLOUR_RELIEF, {0x3f8f6b, 0x8fbf74, 0xe3d98f, 0xc49a6c, 0xf3ebe4}},
    {COLOUR_SHADE, {0xf6f6f6, 0xcfcfcf, 0xa3a3a3, 0x727272, 0x3c3c3c}},
};

/* The series are those of Okabe and Ito, which the colour-blind can tell apart. */
static const uint32_t own[COLOUR_COUNT] = {
    [COLOUR_DEFAULT] = 0x1a1a1a,    [COLOUR_FAINT] = 0xa8a8a8,      [COLOUR_WALL] = 0x3b4a63,
    [COLOUR_GROUND] = 0x8a7a55,     [COLOUR_ROUTE] = 0xe8500f,      [COLOUR_REACHED] = 0x7cc7c4,
    [COLOUR_TEAL] = 0x4fb0a5,       [COLOUR_BODY] = 0xd8232a,       [COLOUR_SERIES] = 0x0072b2,
    [COLOUR_SERIES + 1] = 0xe69f00, [COLOUR_SERIES + 2] = 0x009e73, [COLOUR_SERIES + 3] = 0xcc79a7,
    [COLOUR_SERIES + 4] = 0xd55e00, [COLOUR_SERIES + 5] = 0x56b4e9,
};

static uint32_t mix(uint32_t from, uint32_t to, double share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (uint32_t)round_int(lerp(from >> shift & 255, to >> shift & 255, share)) << shift;
    return mixed;
}

static uint32_t on_ramp(const uint32_t stops[5], double level)
{
    const int below = clamp_int(floor_int(4.0 * level), 0, 3);
    return mix(stops[below], stops[below + 1], clamp(4.0 * level - below, 0.0, 1.0));
}

uint32_t svg_colour(enum colour colour)
{
    for (size_t i = 0; i < COUNT_OF(ramps); i++)
        if (colour >= ramps[i].first && colour < ramps[i].first + COLOUR_RAMP_STEPS)
            return on_ramp(ramps[i].stops, (colour - ramps[i].first + 0.5) / COLOUR_RAMP_STEPS);
    return own[colour] ? own[colour] : palette_rgb(palette_lookup(PALETTE_LIGHT, colour, 256));
}

uint32_t svg_tint_colour(struct field_tint tint)
{
    uint32_t colour = tint.kind == TINT_RGB ? tint.rgb : svg_colour(tint.colour);
    for (size_t i = 0; i < COUNT_OF(ramps) && tint.kind == TINT_RAMP; i++)
        if (tint.colour == ramps[i].first)
            colour = on_ramp(ramps[i].stops, tint.level);
    if (tint.light == 0.0)
        return colour;
    return mix(colour, tint.light > 0.0 ? 0xffffff : 0x000000, clamp(fabs(tint.light), 0.0, 1.0));
}
