#include "modes/serve/admin.h"

#include <stdlib.h>

#include "base/folder.h"
#include "base/utf8.h"
#include "engine/storage/greeting.h"
#include "engine/storage/roster.h"
#include "engine/storage/scores_by_player.h"
#include "modes/serve/options.h"

struct player_row {
    struct roster_entry entry;
    char seen[sizeof "YYYY-MM-DD"];
    int64_t bytes;
    bool is_banned;
};

static struct player_row row_of(const char *state, const struct roster_entry *entry)
{
    struct player_row row = {.entry = *entry, .is_banned = roster_is_banned(state, entry->key)};
    struct tm parts;
    if (gmtime_r(&entry->seen_at, &parts))
        strftime(row.seen, sizeof row.seen, "%Y-%m-%d", &parts);
    utf8_make_printable(row.entry.key);
    char *folder = folder_path(state, "players/%s", entry->name.text);
    row.bytes = folder_size(folder);
    free(folder);
    return row;
}

static void write_json_row(const struct player_row *row, struct json *json)
{
    json_open_object(json, NULL);
    json_string(json, "name", row->entry.name.text);
    json_string(json, "key", row->entry.key);
    json_string(json, "last_visit", row->seen);
    json_integer(json, "bytes", row->bytes);
    json_bool(json, "banned", row->is_banned);
    json_close_object(json);
}

static void write_csv_row(const struct player_row *row, struct csv *csv)
{
    csv_string(csv, row->entry.name.text);
    csv_string(csv, row->entry.key);
    csv_string(csv, row->seen);
    csv_integer(csv, row->bytes);
    csv_integer(csv, row->is_banned);
    csv_end_row(csv);
}

static void write_text_row(const struct player_row *row, FILE *out)
{
    fprintf(out, "%-16s %s %6lld kB  %s%s\n", row->entry.name.text, row->seen,
            (long long)(row->bytes / 1000), row->entry.key[0] ? row->entry.key : "(damaged)",
            row->is_banned ? "  banned" : "");
}

static void list_players(const char *state, const struct mode_printer *printer)
{
    size_t count;
    struct roster_entry *entries = roster_list(state, &count);
    struct csv csv = {.out = printer->out};
    struct json json = {0};
    if (printer->format == FORMAT_JSON) {
        json = json_begin(printer->out);
        json_open_array(&json, "players");
    } else if (printer->format == FORMAT_CSV) {
        csv_header(&csv, "name,key,last_visit,bytes,banned");
    } else {
        fputs(count ? "name             last visit      disk  key\n" : "Nobody has a name yet.\n",
              printer->out);
    }
    for (size_t i = 0; i < count; i++) {
        const struct player_row row = row_of(state, &entries[i]);
        if (printer->format == FORMAT_JSON)
            write_json_row(&row, &json);
        else if (printer->format == FORMAT_CSV)
            write_csv_row(&row, &csv);
        else
            write_text_row(&row, printer->out);
    }
    if (printer->format == FORMAT_JSON) {
        json_close_array(&json);
        json_end(&json);
    }
    free(entries);
}

static bool remove_player(const char *state, const char *name, struct error *err)
{
    if (!roster_remove(state, name, err) || !scores_by_player_remove(state, name, err))
        return false;
    char *folder = folder_path(state, "players/%s", name);
    const bool removed = folder_remove(folder, err);
    free(folder);
    return removed;
}

bool admin_is_requested(const struct options *options)
{
    for (const struct option_spec *spec = serve_admin_options; spec->name; spec++)
        if (options_source(options, spec->name) == FROM_USER)
            return true;
    return false;
}

bool admin_run(const struct options *options, const char *state, const struct mode_printer *printer,
               struct error *err)
{
    static const struct {
        const char *option, *done;
        bool (*run)(const char *state, const char *name, struct error *err);
    } jobs[] = {
        {"unban", "may visit again", roster_unban},
        {"ban", "is banned", roster_ban},
        {"remove", "is removed, and the name is free", remove_player},
        {0},
    };
    for (size_t i = 0; jobs[i].option; i++) {
        if (!options_has(options, jobs[i].option))
            continue;
        const struct roster_name name = roster_name_of_login(options_text(options, jobs[i].option));
        if (!jobs[i].run(state, name.text, err))
            return false;
        if (printer->format == FORMAT_TEXT)
            fprintf(printer->out, "%s %s.\n", name.text, jobs[i].done);
    }
    const char *greeting =
        options_flag(options, "no-greeting") ? "" : options_text(options, "greeting");
    if (greeting && !greeting_save(state, greeting, err))
        return false;
    if (!options_flag(options, "list-players"))
        return true;
    if (!roster_check_bans(state, err))
        return false;
    list_players(state, printer);
    return true;
}
