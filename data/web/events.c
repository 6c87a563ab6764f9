/* Passes the world's events on to the scripts that listen for them. */
#include "player.h"

#include "run/emitted.h"

__attribute__((import_module("events"), import_name("report"))) void
js_report(const char *type, double time, const char *a, const char *b, double x, double y,
          double impulse);

static bool are_wanted;

EXPORT(void, want_events, bool wanted)
{
    are_wanted = wanted;
}

bool web_events_are_wanted(void)
{
    return are_wanted;
}

void web_events_collect(void)
{
    static CaromBuffer names[2];
    const CaromScene *scene = carom_sim_get_scene(web_player.sim);
    size_t count;
    const CaromEvent *events = carom_world_get_events(carom_sim_get_world(web_player.sim), &count);
    for (size_t i = 0; are_wanted && i < count; i++) {
        const CaromEvent *event = &events[i];
        js_report(carom_event_get_type_name(event), event->time,
                  carom_event_get_name(event, 0, scene, &names[0]),
                  carom_event_get_name(event, 1, scene, &names[1]), event->point.x, event->point.y,
                  event->impulse);
    }
}
