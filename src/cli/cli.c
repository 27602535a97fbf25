#include "cli/cli.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/safe_write.h"
#include "base/utf8.h"
#include "cli/arguments.h"
#include "cli/confine.h"
#include "cli/help.h"
#include "cli/output.h"
#include "cli/request.h"
#include "config.h"
#include "engine/dispatch.h"
#include "engine/level.h"
#include "engine/progress.h"
#include "engine/storage/settings.h"
#include "engine/unused_options.h"
#include "modes/menu/mode.h"
#include "modes/modes.h"
#include "term/term.h"

static bool reads_standard_input(const struct arguments *arguments)
{
    for (size_t i = 0; i < arguments->operand_count; i++)
        if (strcmp(arguments->operands[i], "-") == 0)
            return true;
    return false;
}

/* It waits 20 ms, so that the program before us in a pipeline has time to write. */
static bool has_unread_input(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    int waiting = 0;
    return !isatty(STDIN_FILENO) && poll(&input, 1, 20) > 0 &&
           ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

static enum mode_outcome show(struct launch *launch, struct session *session, struct error *err)
{
    struct scene *scene = dispatch_scene(launch, session, err);
    progress_stop();
    if (!scene)
        return OUTCOME_FAILED;
    const bool ok = term_run(scene, session, err);
    scene->type->destroy(scene);
    if (ok && session->exit_message[0])
        printf("%s\n", session->exit_message);
    if (ok)
        term_limit_last_writes(session);
    return ok ? OUTCOME_DONE : OUTCOME_FAILED;
}

/* A game that a person plays has nothing to print, so it asks for a screen even in a pipe. */
static bool wants_screen(const struct launch *launch, const struct mode_printer *printer)
{
    const struct options *options = launch->options;
    if (launch->mode->show || launch->mode->print) {
        if (!launch->mode->show || !launch->mode->print)
            return launch->mode->show;
    } else if (launch_is_game(launch) && !options_flag_if_known(options, "bot")) {
        return !options_has(options, "format");
    }
    return !options_has(options, "format") && output_has_screen(printer);
}

/*
 * --copy writes the level that the mode made, or else the operand. Under --generate, the operand is
 * only the default level, which is not what was asked for.
 */
static enum mode_outcome copy_level(const struct launch *launch, struct error *err)
{
    const bool is_replaced = options_has_if_known(launch->options, "generate") &&
                             options_source(launch->options, "generate") != FROM_DEFAULT;
    const struct input *level = launch->input_count > 0 && !is_replaced ? launch->inputs : NULL;
    return level_copy(launch->subject.level.bytes ? &launch->subject.level : level,
                      options_text(launch->options, "copy"), err)
               ? OUTCOME_DONE
               : OUTCOME_FAILED;
}

/* Takes ownership of `options`. On success, `err` may hold a notice for the user. */
static enum mode_outcome run_mode(const struct mode *mode, const struct arguments *arguments,
                                  struct options *options, const struct mode_printer *printer,
                                  struct error *err)
{
    struct session session = {.command_line = arguments->options};
    struct options *general = options_copy(options); /* the session keeps pointers into it */
    settings_begin(&session, general, modes, printer->is_terminal);
    settings_apply(&session, options);
    struct option_reads reads = {0};
    options_track_reads(options, &reads);
    if (!reads_standard_input(arguments) || !isatty(STDIN_FILENO))
        progress_start();

    enum mode_outcome outcome = OUTCOME_FAILED;
    struct launch *launch = NULL;
    if (!options_flag(options, "confine") || confine_visit(&session, err))
        launch = launch_open(mode, arguments->operands, arguments->operand_count, options, &session,
                             err);
    else
        options_free(options);
    if (launch && options_has(launch->options, "copy"))
        outcome = copy_level(launch, err);
    else if (launch)
        outcome = wants_screen(launch, printer) ? show(launch, &session, err)
                                                : dispatch_print(launch, &session, printer, err);
    progress_stop();
    if (launch && outcome != OUTCOME_FAILED)
        unused_options_note(launch, &session.notice);
    launch_close(launch);
    settings_free(&session);
    options_free(general);
    if (outcome != OUTCOME_FAILED)
        *err = session.notice;
    return session.has_failed ? OUTCOME_FAILED : outcome;
}

/* Opens the menu. Without a screen, it prints the commands and a solved maze instead. */
static enum mode_outcome run_without_command(const struct arguments *arguments,
                                             const struct mode_printer *printer, struct error *err)
{
    const bool is_kiosk = options_flag(arguments->options, "kiosk");
    if (is_kiosk || (output_has_screen(printer) && !options_has(arguments->options, "format")))
        return run_mode(&menu_mode, arguments, options_copy(arguments->options), printer, err);

    if (printer->format == FORMAT_TEXT) {
        help_print_commands(printer->out);
        fputs("\nThe menu and the games need a terminal; over SSH, use 'ssh -t'.\n"
              "This is what 'cellcade maze' shows:\n\n",
              printer->out);
    }
    const struct mode *maze = mode_find("maze");
    struct options *options = options_copy(arguments->options);
    for (const struct option_spec *const *table = maze->options; *table; table++)
        options_add_table(options, *table);
    return run_mode(maze, arguments, options, printer, err);
}

static enum mode_outcome run(const struct arguments *arguments, FILE *out, struct error *err)
{
    const struct options *options = arguments->options;
    const struct mode_printer printer = output_printer(options, out);
    if (options_flag(options, "help")) {
        help_print(arguments->mode, out);
    } else if (options_flag(options, "version")) {
        fputs(PACKAGE_STRING "\n", out);
    } else if (options_flag(options, "list")) {
        help_print_levels(arguments->mode, out);
    } else if (options_flag(options, "kiosk") && !options_has(options, "state-dir")) {
        error_set(err, "--kiosk needs a folder for its scores; add --state-dir DIR");
        return OUTCOME_FAILED;
    } else if (printer.format == FORMAT_PNG && printer.is_terminal) {
        error_set(err,
                  "a PNG file is not for a terminal; use --output FILE.png, or --glyphs pixels");
        return OUTCOME_FAILED;
    } else if (arguments->mode) {
        return run_mode(arguments->mode, arguments, options_copy(options), &printer, err);
    } else {
        return run_without_command(arguments, &printer, err);
    }
    return OUTCOME_DONE;
}

/* A file that --output names is replaced only once the whole result is written. */
static enum mode_outcome run_to_output(const struct arguments *arguments, FILE *out,
                                       struct error *err)
{
    const char *path = output_path(arguments->options);
    struct safe_write file;
    if (!output_choose_format(arguments, err) || (path && !safe_write_begin(&file, path, err)))
        return OUTCOME_FAILED;
    const enum mode_outcome outcome = run(arguments, path ? file.out : out, err);
    if (path && outcome == OUTCOME_FAILED)
        safe_write_abandon(&file);
    else if (path && !safe_write_commit(&file, err))
        return OUTCOME_FAILED;
    return outcome;
}

/* Warns whoever piped a file in but forgot "-", and so was shown the built-in level. */
static void note_unread_input(const struct arguments *arguments, FILE *errors)
{
    const struct mode *mode = arguments->mode;
    const struct options *options = arguments->options;
    if (mode && mode->most_operands > 0 && !mode->has_word_operands &&
        arguments->operand_count == 0 && !options_flag(options, "help") &&
        !options_flag(options, "version") && !options_flag(options, "list") && has_unread_input())
        fprintf(errors, "cellcade: standard input was not read; 'cellcade %s -' reads it\n",
                mode->name);
}

enum mode_outcome cli_run(const char *const *words, FILE *out, FILE *errors)
{
    struct error err = {""};
    struct arguments arguments;
    struct request request = {0};
    const bool is_parsed = arguments_parse(&arguments, words, &err) &&
                           request_apply(&request, &arguments, words, &err);
    enum mode_outcome outcome = is_parsed ? run_to_output(&arguments, out, &err) : OUTCOME_FAILED;
    const int earlier_errno = errno;
    const bool flushed = fflush(out) == 0;
    if ((!flushed || ferror(out)) && outcome != OUTCOME_FAILED) {
        error_set(&err, "cannot write the output: %s", strerror(flushed ? earlier_errno : errno));
        outcome = OUTCOME_FAILED;
    }
    if (err.message[0]) {
        utf8_make_printable(err.message);
        fprintf(errors, "cellcade: %s\n", err.message);
    } else {
        note_unread_input(&arguments, errors);
    }
    arguments_free(&arguments);
    request_free(&request);
    return outcome;
}
