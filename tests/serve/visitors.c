#include "serve/visitors.h"

#include <string.h>

#include "engine/live/broadcast_reader.h"

struct stage *visitor_open(const char *name, const char *command)
{
    return stage_open("%s --kiosk --state-dir %s --name '%s'", command, home_path(""), name);
}

struct run visitor_run(const char *name, const char *command)
{
    return run_command("%s --kiosk --state-dir %s --name '%s'", command, home_path(""), name);
}

double visitor_play_out(struct stage *stage)
{
    stage_type(stage, "\r");
    stage_wait_for(stage, "played, wave");
    stage_wait(stage, 1.0);
    struct broadcast_list broadcasts = broadcast_list_all(&stage->session);
    assert_int_equal(broadcasts.count, 1);
    const double score = broadcasts.items[0].result;
    broadcast_list_free(&broadcasts);
    return score;
}

int visitor_count(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)); at++)
        count++;
    return count;
}
