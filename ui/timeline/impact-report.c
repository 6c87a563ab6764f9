#include "impact-report.h"

#include "formats/csv.h"
#include "run/frame.h"
#include "scene/property.h"

#include <glib.h>

static const char *get_name(const CaromScene *scene, CaromKey key)
{
    const CaromObject *object = carom_scene_find(scene, key);
    return object ? object->id : "(absent now)";
}

char *carom_event_describe(const CaromEvent *event, const CaromScene *scene)
{
    const char *a = get_name(scene, event->a.tag), *b = get_name(scene, event->b.tag);
    switch (event->kind) {
    case CAROM_EVENT_ENTER:
        return g_strjoin(" ", b, "enters", a, NULL);
    case CAROM_EVENT_LEAVE:
        return g_strjoin(" ", b, "leaves", a, NULL);
    case CAROM_EVENT_REMOVE:
        return g_strjoin(" ", a, "takes", b, NULL);
    default:
        return g_strjoin(" ", a, "hits", b, NULL);
    }
}

static CaromAccount get_account(const CaromParty *party, const CaromScene *scene)
{
    const CaromObject *object = carom_scene_find(scene, party->tag);
    double mass = party->mass, radius = object ? object->radius : 0;
    return (CaromAccount){
        get_name(scene, party->tag),
        mass,
        {party->velocity_before, party->velocity_after},
        {vec_scale(party->velocity_before, mass), vec_scale(party->velocity_after, mass)},
        {carom_kinetic_energy(mass, radius, party->velocity_before, party->spin_before),
         carom_kinetic_energy(mass, radius, party->velocity_after, party->spin_after)},
    };
}

CaromImpactReport carom_impact_report_make(const CaromEvent *event, const CaromScene *scene)
{
    CaromAccount a = get_account(&event->a, scene), b = get_account(&event->b, scene);
    CaromAccount sum = {.name = "together", .mass = a.mass > 0 && b.mass > 0 ? a.mass + b.mass : 0};
    for (int side = 0; side < 2 && sum.mass > 0; side++) {
        sum.momentum[side] = vec_add(a.momentum[side], b.momentum[side]);
        sum.velocity[side] = vec_scale(sum.momentum[side], 1 / sum.mass);
        sum.energy[side] = a.energy[side] + b.energy[side];
    }
    return (CaromImpactReport){event->time, {a, b, sum}};
}

static void write_row(FILE *stream, double time, const CaromAccount *account, int side)
{
    CaromVec velocity = account->velocity[side], momentum = account->momentum[side];
    const double numbers[] = {time,       account->mass, velocity.x,           velocity.y,
                              momentum.x, momentum.y,    account->energy[side]};
    carom_csv_write_text(stream, account->name);
    fputs(side ? "\tafter" : "\tbefore", stream);
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        char text[CAROM_VALUE_TEXT_SIZE];
        fprintf(stream, "\t%s", carom_number_format(numbers[i] + 0.0, text));
    }
    fputc('\n', stream);
}

char *carom_impact_report_format(const CaromImpactReport *ledger)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    fputs("body\tmoment\ttime (s)\tmass (kg)\tvx (m/s)\tvy (m/s)\tpx (kg·m/s)\tpy (kg·m/s)\t"
          "kinetic energy (J)\n",
          stream);
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < CAROM_IMPACT_REPORT_ACCOUNTS; i++)
            if (ledger->accounts[i].mass > 0)
                write_row(stream, ledger->time, &ledger->accounts[i], side);
    fclose(stream);
    return text;
}
