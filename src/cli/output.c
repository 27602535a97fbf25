#include "cli/output.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/memory.h"

static const char *const extensions[] = {
    [FORMAT_TEXT] = ".txt", [FORMAT_JSON] = ".json", [FORMAT_CSV] = ".csv",
    [FORMAT_SVG] = ".svg",  [FORMAT_PNG] = ".png",   [FORMAT_GEOJSON] = ".geojson"};

const char *output_path(const struct options *options)
{
    const char *path = options_text(options, "output");
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

/* The format that a file name's extension stands for, or -1. */
static int format_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < COUNT_OF(extensions); i++)
        if (strcasecmp(dot, extensions[i]) == 0)
            return (int)i;
    return -1;
}

static bool is_an_operand(const struct arguments *arguments, const char *path)
{
    struct stat output, input;
    if (stat(path, &output) != 0 || !S_ISREG(output.st_mode))
        return false;
    for (size_t i = 0; i < arguments->operand_count; i++)
        if (stat(arguments->operands[i], &input) == 0 && input.st_dev == output.st_dev &&
            input.st_ino == output.st_ino)
            return true;
    return false;
}

static bool use_extension(const struct arguments *arguments, const char *path, struct error *err)
{
    struct options *options = arguments->options;
    const int format = format_of(path);
    if (options_flag(options, "kiosk"))
        return error_set(err, "--kiosk opens no files; leave out --output");
    if (is_an_operand(arguments, path))
        return error_set(err, "%s: --output would replace the input; give it another name", path);
    if (format < 0 && !options_has(options, "format"))
        return error_set(
            err,
            "%s: the extension names no format; use .svg, .png, .txt, .json or .csv, or "
            "add --format",
            path);
    if (format < 0)
        return true;
    if (options_has(options, "format") && options_choice(options, "format") != format &&
        format != FORMAT_TEXT)
        return error_set(err, "%s: the extension disagrees with --format %s; change one of them",
                         path, options_show(options, "format", 1).text);
    if (!options_has(options, "format"))
        options_set_number(options, "format", format, FROM_USER);
    return true;
}

bool output_choose_format(const struct arguments *arguments, struct error *err)
{
    struct options *options = arguments->options;
    const char *path = output_path(options);
    if (path && !use_extension(arguments, path, err))
        return false;
    if (options_has(options, "output") && !options_has(options, "format"))
        options_set_number(options, "format", FORMAT_TEXT, FROM_USER);
    if (options_has(options, "pixels") &&
        !format_is_figure((enum output_format)options_choice(options, "format")))
        return error_set(err, "--pixels sizes a figure; add --output FILE.svg or FILE.png, or size "
                              "text with --size");
    return true;
}

static bool term_contains(const char *part)
{
    const char *term = getenv("TERM");
    return term && strstr(term, part);
}

bool output_has_screen(const struct mode_printer *printer)
{
    const char *term = getenv("TERM");
    return printer->is_terminal && term && *term && strcmp(term, "dumb") != 0;
}

struct mode_printer output_printer(const struct options *options, FILE *out)
{
    struct mode_printer printer = {
        .out = out,
        .format = (enum output_format)options_choice(options, "format"),
        .size = {80, 24},
        .size_is_given = options_has(options, "size"),
        .is_terminal = isatty(fileno(out)),
        .colours = term_contains("256") || term_contains("kitty") || getenv("COLORTERM") ? 256 : 8,
    };
    struct winsize window;
    if (printer.size_is_given) {
        const struct vec2 size = options_pair(options, "size");
        printer.size = (struct point){round_int(size.x), round_int(size.y)};
    } else if (printer.is_terminal && ioctl(fileno(out), TIOCGWINSZ, &window) == 0 &&
               window.ws_col > 0 && window.ws_row > 1) {
        printer.size = (struct point){window.ws_col, window.ws_row - 1}; /* one for the prompt */
    }
    return printer;
}
