/* The three forms of a result: a summary for people, JSON and CSV. */
#ifndef ENGINE_REPORT_H
#define ENGINE_REPORT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/vec2.h"
#include "canvas/canvas.h"

enum { SUMMARY_MOST_ITEMS = 32 };

/* Short facts, "length 34.5", that flow into lines below a picture. The first matter most. */
struct summary {
    struct summary_item {
        char text[400];
        enum colour colour;
        bool is_note;
    } items[SUMMARY_MOST_ITEMS];
    int count;
};

void summary_add(struct summary *summary, const char *format, ...) PRINTF_LIKE(2, 3);

/* A sentence on lines of its own. */
void summary_note(struct summary *summary, enum colour colour, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Draws what fits in `area`, which may have no rows. Returns the rows that all of it needs. */
int summary_draw(const struct summary *summary, struct canvas *canvas, struct rect area);
int summary_rows(const struct summary *summary, int cols);

/* Writes one object. A `key` is null inside an array. NaN and null strings give null. */
struct json {
    FILE *out;
    int depth;
    bool needs_comma;
};

struct json json_begin(FILE *out);
struct json json_begin_line(FILE *out); /* all on one line; json_close_object() ends it */
void json_end(struct json *json);
void json_open_object(struct json *json, const char *key);
void json_close_object(struct json *json);
void json_open_array(struct json *json, const char *key);
void json_close_array(struct json *json);
void json_null(struct json *json, const char *key);
void json_bool(struct json *json, const char *key, bool value);
void json_integer(struct json *json, const char *key, int64_t value);
void json_unsigned(struct json *json, const char *key, uint64_t value);
void json_number(struct json *json, const char *key, double value);
void json_string(struct json *json, const char *key, const char *value);
void json_pair(struct json *json, const char *key, struct vec2 value);
void json_point(struct json *json, const char *key, struct point value);

/* For --sweep: joins the runs' tables under one header, by adding a column to every row. */
struct csv_last_column {
    const char *name;
    double number; /* its value for now, or NaN for the text */
    const char *text;
    uint64_t header_hash; /* of the header that was last written, or 0 */
};

/* Streams rows. NaN gives an empty field. */
struct csv {
    FILE *out;
    bool needs_comma;
    struct csv_last_column *last_column; /* or null */
};

/* `names` is written as it stands: "t,x,y". */
void csv_header(struct csv *csv, const char *names);
void csv_number(struct csv *csv, double value);
void csv_integer(struct csv *csv, int64_t value);
void csv_string(struct csv *csv, const char *value);

static inline void csv_numbers(struct csv *csv, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        csv_number(csv, values[i]);
}

/* False once writing has failed, when there is no use in going on. */
bool csv_end_row(struct csv *csv);

#endif
