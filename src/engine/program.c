#include "engine/program.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/cancel.h"
#include "base/child.h"
#include "base/clock.h"
#include "base/memory.h"

enum { LONGEST_LINE = 4096, LONGEST_QUOTE = 100, MOST_UNSENT = 1 << 20 };
enum { WAIT_SLICE_MS = 20, POLL_WAIT_MS = 2 };

/* How long a program whose input has closed may take to write its files and end. */
static const double exit_grace_seconds = 1.0;

/* The command is an OPTION_PATH, so that no level, setting, recording or visitor can set it. */
const struct option_spec program_options[] = {
    {.name = "program",
     .kind = OPTION_PATH,
     .value_name = "COMMAND",
     .takes_folders = true,
     .help = "let a shell command decide, through lines on its standard input and output"},
    {.name = "program-timeout",
     .kind = OPTION_REAL,
     .value_name = "SECONDS",
     .fallback = "5",
     .least = 0.01,
     .most = 86400,
     .command_only = true,
     .help = "give up on a program that is silent for so long"},
    {.name = "program-log",
     .kind = OPTION_PATH,
     .value_name = "FILE",
     .help = "append to FILE what the program is sent, answers and writes to standard error"},
    {0},
};

/* Bytes from one of the program's streams that have not yet been taken as lines. */
struct line_buffer {
    char bytes[LONGEST_LINE];
    size_t start, end;
};

struct quote {
    char text[LONGEST_QUOTE + sizeof "..."];
};

struct program {
    struct child child;
    struct quote command;
    FILE *log;
    double timeout;
    double deadline; /* for the line that is awaited; 0 until we first have to wait for it */
    bool has_failed;

    char *unsent;
    size_t unsent_count, unsent_capacity;
    struct line_buffer output, errors;

    char line[LONGEST_LINE + 1];
    struct quote last_sent, last_error_line;
};

static struct quote quote_of(const char *text)
{
    struct quote quote;
    const size_t length = strnlen(text, LONGEST_QUOTE);
    const char *ending = text[length] ? "..." : "";
    memcpy(quote.text, text, length);
    memcpy(quote.text + length, ending, strlen(ending) + 1);
    return quote;
}

static void log_line(const struct program *program, char mark, const char *line)
{
    if (program->log)
        fprintf(program->log, "%c %s\n", mark, line);
}

static bool is_full(const struct line_buffer *buffer)
{
    return buffer->end - buffer->start == sizeof buffer->bytes;
}

/* Reads what there is, and closes the descriptor at the end. True if anything came. */
static bool fill(struct line_buffer *buffer, int *descriptor)
{
    if (*descriptor < 0 || is_full(buffer))
        return false;
    buffer->end -= buffer->start;
    memmove(buffer->bytes, buffer->bytes + buffer->start, buffer->end);
    buffer->start = 0;

    const ssize_t count =
        read(*descriptor, buffer->bytes + buffer->end, sizeof buffer->bytes - buffer->end);
    if (count > 0)
        buffer->end += (size_t)count;
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        child_close(descriptor);
    return count > 0;
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

/* Takes the next line that is not blank. With `is_final` it needs no newline. */
static bool take_line(struct line_buffer *buffer, bool is_final, char line[LONGEST_LINE + 1])
{
    while (buffer->start < buffer->end && is_blank(buffer->bytes[buffer->start]))
        buffer->start++;
    const char *first = buffer->bytes + buffer->start;
    const size_t available = buffer->end - buffer->start;
    const char *newline = memchr(first, '\n', available);
    if (available == 0 || (!newline && !is_final))
        return false;

    size_t length = newline ? (size_t)(newline - first) : available;
    buffer->start += length;
    while (is_blank(first[length - 1]))
        length--;
    memcpy(line, first, length);
    for (size_t i = 0; i < length; i++)
        if (line[i] == '\0')
            line[i] = '?';
    line[length] = '\0';
    return true;
}

static bool read_errors(struct program *program)
{
    char line[LONGEST_LINE + 1];
    const bool has_read = fill(&program->errors, &program->child.errors);
    while (
        take_line(&program->errors, program->child.errors < 0 || is_full(&program->errors), line)) {
        program->last_error_line = quote_of(line);
        log_line(program, '!', line);
    }
    return has_read;
}

static void write_unsent(struct program *program)
{
    if (program->unsent_count == 0 || program->child.input < 0)
        return;
    const ssize_t count = write(program->child.input, program->unsent, program->unsent_count);
    if (count > 0) {
        program->unsent_count -= (size_t)count;
        memmove(program->unsent, program->unsent + count, program->unsent_count);
    }
}

/* Waits up to `milliseconds` for any stream, and serves those that are ready. */
static void exchange(struct program *program, int milliseconds)
{
    struct child *child = &program->child;
    struct pollfd streams[] = {
        {.fd = child->output, .events = POLLIN},
        {.fd = child->errors, .events = POLLIN},
        {.fd = program->unsent_count > 0 ? child->input : -1, .events = POLLOUT},
    };
    if (poll(streams, COUNT_OF(streams), child->output < 0 && milliseconds ? 1 : milliseconds) <= 0)
        return;
    if (streams[0].revents)
        fill(&program->output, &child->output);
    if (streams[1].revents)
        read_errors(program);
    if (streams[2].revents)
        write_unsent(program);
}

/* "--program 'COMMAND' was sent 'LINE', and WHAT; its last message was 'LINE'" */
static bool report(struct program *program, struct error *err, const char *what)
{
    const char *sent = program->last_sent.text;
    const char *error_line = program->last_error_line.text;
    for (int i = 0; i < 64 && read_errors(program); i++)
        continue;
    return error_set(err, "--program '%s' was sent %s%s%s, and %s%s%s%s", program->command.text,
                     *sent ? "'" : "nothing", sent, *sent ? "'" : "", what,
                     *error_line ? "; its last message was '" : "", error_line,
                     *error_line ? "'" : "");
}

static enum program_state fail(struct program *program, struct error *err, const char *what)
{
    program->has_failed = true;
    report(program, err, what);
    return PROGRAM_FAILED;
}

static enum program_state report_end(struct program *program, struct error *err)
{
    const int status = program->child.status;
    char what[128];
    if (WIFSIGNALED(status))
        snprintf(what, sizeof what, "was killed by signal %d (%s)", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    else
        snprintf(what, sizeof what, "ended with status %d instead of answering",
                 WEXITSTATUS(status));
    if (WIFSIGNALED(status) || WEXITSTATUS(status) != 0)
        return fail(program, err, what);
    report(program, err, what);
    return PROGRAM_ENDED;
}

static enum program_state report_stall(struct program *program, struct error *err)
{
    char what[256];
    if (take_line(&program->output, true, program->line))
        snprintf(what, sizeof what, "answered '%s' with no newline after it",
                 quote_of(program->line).text);
    else
        snprintf(what, sizeof what,
                 "nothing came back in %g s; flush the output after each line, or raise "
                 "--program-timeout",
                 program->timeout);
    return fail(program, err, what);
}

/* Looks at what has come so far. */
static enum program_state examine(struct program *program, struct error *err)
{
    if (program->unsent_count > MOST_UNSENT)
        return fail(program, err, "does not read its input");
    if (take_line(&program->output, program->child.output < 0, program->line)) {
        log_line(program, '<', program->line);
        program->deadline = 0.0;
        return PROGRAM_LINE;
    }
    if (is_full(&program->output)) {
        take_line(&program->output, true, program->line);
        program_refuse(program, "a line of under 4096 bytes", err);
        return PROGRAM_FAILED;
    }
    if (program->child.output < 0 && child_has_ended(&program->child))
        return report_end(program, err);
    return PROGRAM_WAITING;
}

static enum program_state wait_for_line(struct program *program, int milliseconds,
                                        struct error *err)
{
    enum program_state state = examine(program, err);
    if (state != PROGRAM_WAITING)
        return state;
    const double now = clock_seconds();
    if (program->deadline == 0.0)
        program->deadline = now + program->timeout;

    exchange(program, milliseconds);
    state = examine(program, err);
    return state == PROGRAM_WAITING && now > program->deadline ? report_stall(program, err) : state;
}

enum program_state program_poll(struct program *program, const char **line, struct error *err)
{
    *line = program->line;
    return wait_for_line(program, POLL_WAIT_MS, err);
}

enum program_state program_read(struct program *program, const char **line, struct error *err)
{
    enum program_state state = PROGRAM_WAITING;
    *line = program->line;
    while (state == PROGRAM_WAITING)
        state = cancel_is_requested() ? fail(program, err, "was cancelled")
                                      : wait_for_line(program, WAIT_SLICE_MS, err);
    return state;
}

void program_send(struct program *program, const char *line)
{
    const size_t length = strlen(line);
    program->unsent = memory_reserve(program->unsent, &program->unsent_capacity,
                                     program->unsent_count + length + 1, 1);
    memcpy(program->unsent + program->unsent_count, line, length + 1);
    program->unsent_count += length + 1;
    program->unsent[program->unsent_count - 1] = '\n';
    program->last_sent = quote_of(line);
    log_line(program, '>', line);
    write_unsent(program);
}

bool program_ask(struct program *program, const char *line, struct error *err)
{
    const struct quote answer = quote_of(program->line);
    if (take_line(&program->output, false, program->line)) {
        char what[384];
        snprintf(what, sizeof what,
                 "answered '%s' and then '%s'; write one line for each that is read, and other "
                 "messages to standard error",
                 answer.text, quote_of(program->line).text);
        fail(program, err, what);
        return false;
    }
    program_send(program, line);
    return true;
}

bool program_numbers(const struct program *program, double *numbers, size_t count)
{
    static const char gaps[] = " \t,";
    const char *at = program->line;
    for (size_t i = 0; i < count; i++) {
        char word[400]; /* room for any double written with %f */
        struct error ignored;
        const size_t length = strcspn(at, gaps);
        if (length >= sizeof word)
            return false;
        memcpy(word, at, length);
        word[length] = '\0';
        if (!number_parse(word, &numbers[i], &ignored))
            return false;
        at += length + strspn(at + length, gaps);
    }
    return *at == '\0';
}

bool program_refuse(struct program *program, const char *expected, struct error *err)
{
    char what[384];
    snprintf(what, sizeof what, "answered '%s', which is not %s", quote_of(program->line).text,
             expected);
    fail(program, err, what);
    return false;
}

static bool open_log(struct program *program, const char *path, struct error *err)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return error_set(err, "--program-log: cannot write %s: %s", path, strerror(errno));
    program->log = fdopen(descriptor, "a");
    if (!program->log)
        memory_exhausted();
    setvbuf(program->log, NULL, _IOLBF, BUFSIZ); /* so that it can be followed, or cut short */
    return true;
}

static void release(struct program *program)
{
    if (program->log)
        fclose(program->log);
    free(program->unsent);
    free(program);
}

struct program *program_start(const struct options *options, struct error *err)
{
    if (options_flag_if_known(options, "kiosk")) {
        error_set(err, "--kiosk runs no programs; leave out --program");
        return NULL;
    }
    const char *command = options_text(options, "program");
    const char *log = options_text(options, "program-log");
    struct program *program = memory_new(1, sizeof *program);
    program->command = quote_of(command);
    program->timeout = options_real(options, "program-timeout");

    if (!log || open_log(program, log, err)) {
        log_line(program, '$', command);
        if (child_start(&program->child, command))
            return program;
        error_set(err, "--program: cannot run /bin/sh: %s", strerror(errno));
    }
    release(program);
    return NULL;
}

void program_stop(struct program *program)
{
    if (!program)
        return;
    struct child *child = &program->child;
    const double deadline = clock_seconds() + exit_grace_seconds;
    child_close(&child->input);
    child_close(&child->output);
    while (!program->has_failed && !child_has_ended(child) && clock_seconds() < deadline)
        exchange(program, 1);
    read_errors(program);
    child_kill(child);
    release(program);
}
