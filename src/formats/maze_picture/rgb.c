#include "formats/maze_picture/rgb.h"

#include <math.h>
#include <stdio.h>

#include "base/maths.h"

double rgb_distance(struct rgb a, struct rgb b)
{
    const struct rgb difference = rgb_sub(a, b);
    return sqrt(rgb_dot(difference, difference));
}

double rgb_brightness(struct rgb colour)
{
    return rgb_dot(colour, (struct rgb){0.299, 0.587, 0.114});
}

double rgb_chroma(struct rgb colour)
{
    return fmax(colour.red, fmax(colour.green, colour.blue)) -
           fmin(colour.red, fmin(colour.green, colour.blue));
}

double rgb_hue(struct rgb colour)
{
    const double angle = atan2(sqrt(3.0) * (colour.green - colour.blue),
                               2.0 * colour.red - colour.green - colour.blue);
    return fmod(to_degrees(angle) + 360.0, 360.0);
}

enum rgb_name rgb_name(struct rgb colour)
{
    static const struct {
        double hue_below; /* degrees */
        enum rgb_name name;
    } hues[] = {{15, RGB_RED},   {45, RGB_ORANGE}, {70, RGB_YELLOW},  {165, RGB_GREEN},
                {195, RGB_CYAN}, {260, RGB_BLUE},  {335, RGB_PURPLE}, {361, RGB_RED}};
    const double most = fmax(colour.red, fmax(colour.green, colour.blue));
    if (rgb_chroma(colour) < 20.0 + 0.08 * most)
        return most < 70.0 ? RGB_BLACK : most < 205.0 ? RGB_GREY : RGB_WHITE;
    const double hue = rgb_hue(colour);
    size_t i = 0;
    while (hue >= hues[i].hue_below)
        i++;
    return hues[i].name == RGB_ORANGE && most < 160.0 ? RGB_BROWN : hues[i].name;
}

void rgb_describe_walls(char *words, size_t size, struct rgb wall, struct rgb floor)
{
    static const char *const names[RGB_NAME_COUNT] = {
        [RGB_BLACK] = "black",   [RGB_GREY] = "grey",     [RGB_WHITE] = "white",
        [RGB_RED] = "red",       [RGB_ORANGE] = "orange", [RGB_BROWN] = "brown",
        [RGB_YELLOW] = "yellow", [RGB_GREEN] = "green",   [RGB_CYAN] = "cyan",
        [RGB_BLUE] = "blue",     [RGB_PURPLE] = "purple"};
    const char *shade = rgb_name(wall) != rgb_name(floor)              ? ""
                        : rgb_brightness(wall) > rgb_brightness(floor) ? "lighter "
                                                                       : "darker ";
    snprintf(words, size, "%s%s walls on %s", shade, names[rgb_name(wall)], names[rgb_name(floor)]);
}
