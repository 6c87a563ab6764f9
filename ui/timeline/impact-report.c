/* Works out what an event did to its bodies, and words it. */
#include "impact-report.h"

#include "formats/csv.h"
#include "run/emitted.h"
#include "scene/property.h"

#include <glib/gi18n.h>

static CaromBodyReport name_party(const CaromEvent *event, int side, const CaromScene *scene)
{
    const CaromObject *object = carom_event_find_object(event, side, scene);
    if (!object)
        return (CaromBodyReport){.name = _("(absent now)")};
    return (CaromBodyReport){.name = object->id,
                             .number = (side ? event->source_b : event->source_a).number};
}

char *carom_body_report_make_name(const CaromBodyReport *body)
{
    return body->number ? g_strdup_printf("%s-%u", body->name, body->number) : g_strdup(body->name);
}

/* The side of an event that comes first. The engine's order of two bodies is arbitrary. */
static int find_striker(const CaromEvent *event)
{
    return event->kind == CAROM_EVENT_IMPACT &&
           vec_length(event->b.velocity_before) > vec_length(event->a.velocity_before);
}

char *carom_event_describe(const CaromEvent *event, const CaromScene *scene)
{
    int first = find_striker(event);
    const CaromBodyReport parties[] = {name_party(event, first, scene),
                                       name_party(event, !first, scene)};
    g_autofree char *a = carom_body_report_make_name(&parties[0]);
    g_autofree char *b = carom_body_report_make_name(&parties[1]);
    switch (event->kind) {
    case CAROM_EVENT_ENTER:
        return g_strdup_printf(_("%s enters %s"), b, a);
    case CAROM_EVENT_LEAVE:
        return g_strdup_printf(_("%s leaves %s"), b, a);
    case CAROM_EVENT_EMIT:
        /* Translators: an emitter, and its new body. */
        return g_strdup_printf(_("%s releases %s"), a, b);
    case CAROM_EVENT_REMOVE:
        if (event->a.tag == event->b.tag)
            return g_strdup_printf(_("%s vanishes"), b);
        /* Translators: a sensor or a bucket removes a body. */
        return g_strdup_printf(_("%s takes %s"), a, b);
    case CAROM_EVENT_BREAK:
        /* Translators: a joint, and the body that it held. */
        return g_strdup_printf(_("%s breaks off %s"), a, b);
    default:
        return g_strdup_printf(_("%s hits %s"), a, b);
    }
}

static CaromBodyReport report_body(const CaromLoggedEvent *logged, int side,
                                   const CaromScene *scene)
{
    const CaromParty *party = side ? &logged->event.b : &logged->event.a;
    const double *energy = logged->kinetic_energy[side];
    CaromBodyReport named = name_party(&logged->event, side, scene);
    double mass = party->mass;
    return (CaromBodyReport){
        named.name,
        named.number,
        mass,
        {party->velocity_before, party->velocity_after},
        {vec_scale(party->velocity_before, mass), vec_scale(party->velocity_after, mass)},
        {energy[0], energy[1]},
        {party->spin_before, party->spin_after},
    };
}

CaromImpactReport carom_impact_report_make(const CaromLoggedEvent *logged, const CaromScene *scene)
{
    int first = find_striker(&logged->event);
    CaromBodyReport a = report_body(logged, first, scene);
    CaromBodyReport b = report_body(logged, !first, scene);
    CaromBodyReport sum = {.name = _("together"),
                           .mass = a.mass > 0 && b.mass > 0 ? a.mass + b.mass : 0,
                           .spin = {NAN, NAN}};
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
    const double numbers[] = {
        time,       body->mass, velocity.x,         velocity.y,
        momentum.x, momentum.y, body->energy[side], body->spin[side] * 180 / CAROM_PI};
    g_autofree char *name = carom_body_report_make_name(body);
    carom_csv_write_text(stream, name);
    fprintf(stream, "\t%s", side ? _("after") : _("before"));
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        char text[CAROM_VALUE_TEXT_SIZE];
        fprintf(stream, "\t%s",
                isnan(numbers[i]) ? "" : carom_number_format(numbers[i] + 0.0, text));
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
              "py (kg·m/s)\tkinetic energy (J)\tspin (°/s)"));
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < CAROM_IMPACT_REPORT_BODIES; i++)
            if (report->bodies[i].mass > 0)
                write_row(stream, report->time, &report->bodies[i], side);
    fclose(stream);
    return text;
}
