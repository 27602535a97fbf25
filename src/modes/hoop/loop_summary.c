#include "modes/hoop/loop_summary.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "sim/hoop/poles.h"
#include "sim/hoop/response.h"

static struct number_text brief(double value)
{
    return number_brief(value, 3);
}

static void add_poles(const struct hoop_scenario *scenario, int most, struct summary *summary)
{
    const struct hoop_loop loop = hoop_loop_of(scenario, scenario->speed);
    struct hoop_poles poles;
    int shown = 0;
    hoop_poles(&poles, &loop, scenario->gains);
    for (const struct vec2 *pole = poles.at; pole < poles.at + poles.count && shown < most;
         pole++) {
        const char *heading = shown == 0 ? "poles " : "";
        if (pole->y == 0.0)
            summary_add(summary, "%s%s", heading, brief(pole->x).text);
        else if (pole->y > 0.0)
            summary_add(summary, "%s%s +/- %si (damping %s)", heading, brief(pole->x).text,
                        brief(pole->y).text,
                        number_brief(-pole->x / hypot(pole->x, pole->y), 2).text);
        shown += pole->y >= 0.0;
    }
}

static void add_margins(const struct hoop_margins *margins, bool is_brief, struct summary *summary)
{
    if (!isnan(margins->gain_high))
        summary_add(summary, "%s x%s to x%s", margins->is_stable ? "gain margins" : "needs gains",
                    brief(margins->gain_low).text, brief(margins->gain_high).text);
    if (!isnan(margins->phase))
        summary_add(summary, "phase %s%s deg at %s rad/s", is_brief ? "" : "margin ",
                    brief(to_degrees(margins->phase)).text, brief(margins->crossover).text);
    if (!isnan(margins->delay) && !is_brief)
        summary_add(summary, "delay margin %s s", brief(margins->delay).text);
}

static void add_step(const struct hoop_scenario *scenario, struct summary *summary)
{
    const struct hoop_step_response step = hoop_step_response(scenario, 0.0);
    free(step.points);
    if (isnan(step.final))
        return;
    summary_add(summary, "peak %s at %s s", brief(step.peak.y).text, brief(step.peak.x).text);
    if (isnan(step.settle_time))
        summary_add(summary, "tends to %s", brief(step.final).text);
    else
        summary_add(summary, "within 2%% of %s after %s s", brief(step.final).text,
                    brief(step.settle_time).text);
}

static void add_run(const struct hoop_result *result, size_t index, enum hoop_page page,
                    struct summary *summary)
{
    const struct hoop_scenario *scenario = &result->runs[index].scenario;
    const struct hoop_margins *margins = &result->margins[index];
    summary_add(summary, "%s", margins->is_stable ? "stable" : "unstable");
    summary->items[summary->count - 1].colour = margins->is_stable ? COLOUR_GOOD : COLOUR_BAD;
    if (page == HOOP_PAGE_POLES)
        add_poles(scenario, result->count > 1 ? 2 : 4, summary);
    else if (page == HOOP_PAGE_BODE)
        add_margins(margins, result->count > 1, summary);
    else
        add_step(scenario, summary);
}

bool hoop_summarise_loop(const struct hoop_result *result, enum hoop_page page,
                         struct summary *summary)
{
    if (page < HOOP_PAGE_POLES || page > HOOP_PAGE_STEP || result->runs[0].scenario.external)
        return false;
    if (result->count == 1) {
        add_run(result, 0, page, summary);
        return true;
    }
    for (size_t i = 0; i < result->count; i++) {
        struct summary own = {.count = 0};
        char line[256] = "";
        add_run(result, i, page, &own);
        for (int j = 0; j < own.count; j++)
            snprintf(line + strlen(line), sizeof line - strlen(line), "%s%.80s", j ? ", " : "",
                     own.items[j].text);
        summary_note(summary, colour_series((int)i), "%s: %s", result->names[i], line);
    }
    return true;
}
