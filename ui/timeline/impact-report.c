/* Works out what an event did to its bodies, and words it. */
#include "impact-report.h"

#include "formats/csv.h"
#include "scene/property.h"

#include <glib/gi18n.h>

static const char *get_name(const CaromScene *scene, CaromKey key)
{
    const CaromObject *object = carom_scene_find(scene, key);
    return object ? object->id : _("(absent now)");
}

char *carom_event_describe(const CaromEvent *event, const CaromScene *scene)
{
    const char *a = get_name(scene, event->a.tag), *b = get_name(scene, event->b.tag);
    switch (event->kind) {
    case CAROM_EVENT_ENTER:
        return g_strdup_printf(_("%s enters %s"), b, a);
    case CAROM_EVENT_LEAVE:
        return g_strdup_printf(_("%s leaves %s"), b, a);
    case CAROM_EVENT_REMOVE:
        /* Translators: a sensor removes a body. */
        return g_strdup_printf(_("%s takes %s"), a, b);
    case CAROM_EVENT_BREAK:
        /* Translators: a joint, and the body that it held. */
        return g_strdup_printf(_("%s breaks off %s"), a, b);
    default:
        return g_strdup_printf(_("%s hits %s"), a, b);
    }
}

static CaromBodyReport report_body(const CaromParty *party, const double energy[2],
                                   const CaromScene *scene)
{
    double mass = party->mass;
    return (CaromBodyReport){
        get_name(scene, party->tag),
        mass,
        {party->velocity_before, party->velocity_after},
        {vec_scale(party->velocity_before, mass), vec_scale(party->velocity_after, mass)},
        {energy[0], energy[1]},
    };
}

CaromImpactReport carom_impact_report_make(const CaromLoggedEvent *logged, const CaromScene *scene)
{
    CaromBodyReport a = report_body(&logged->event.a, logged->kinetic_energy[0], scene);
    CaromBodyReport b = report_body(&logged->event.b, logged->kinetic_energy[1], scene);
    CaromBodyReport sum = {.name = _("together"),
                           .mass = a.mass > 0 && b.mass > 0 ? a.mass + b.mass : 0};
    for (int side = 0; side < 2 && sum.mass > 0; side++) {
        sum.momentum[side] = vec_add(a.momentum[side], b.momentum[side]);
        sum.velocity[side] = vec_scale(sum.momentum[side], 1 / sum.mass);
        sum.energy[side] = a.energy[side] + b.energy[side];
    }
    return (CaromImpactReport){logged->event.time, {a, b, sum}};
}

static void write_row(FILE *stream, double time, const CaromBodyReport *body, int side)
{
    CaromVec velocity = body->velocity[side], momentum = body->momentum[side];
    const double numbers[] = {time,       body->mass, velocity.x,        velocity.y,
                              momentum.x, momentum.y, body->energy[side]};
    carom_csv_write_text(stream, body->name);
    fprintf(stream, "\t%s", side ? _("after") : _("before"));
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        char text[CAROM_VALUE_TEXT_SIZE];
        fprintf(stream, "\t%s", carom_number_format(numbers[i] + 0.0, text));
    }
    fputc('\n', stream);
}

char *carom_impact_report_format(const CaromImpactReport *report)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    /* Translators: the headings of a table, with tabs between them. */
    fprintf(stream, "%s\n",
            _("body\tmoment\ttime (s)\tmass (kg)\tvx (m/s)\tvy (m/s)\tpx (kg·m/s)\t"
              "py (kg·m/s)\tkinetic energy (J)"));
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < CAROM_IMPACT_REPORT_BODIES; i++)
            if (report->bodies[i].mass > 0)
                write_row(stream, report->time, &report->bodies[i], side);
    fclose(stream);
    return text;
}
