#include "summary.h"

CaromSummary *carom_summary_new(bool motion_only)
{
    CaromSummary *summary =
        g_malloc0(sizeof *summary + carom_object_properties.count * sizeof(CaromSummaryEntry));
    summary->motion_only = motion_only;
    return summary;
}

static bool is_motion(const CaromProperty *property)
{
    return property->offset >= offsetof(CaromObject, motion) &&
           property->offset < offsetof(CaromObject, motion) + sizeof(CaromMotion);
}

static double resolve(const CaromProperty *property, const CaromObject *object,
                      const CaromSettings *world)
{
    switch (property->offset) {
    case offsetof(CaromObject, mass):
        return carom_object_get_mass(object);
    case offsetof(CaromObject, color):
        return carom_object_get_color(object);
    case offsetof(CaromObject, friction):
        return world->friction;
    case offsetof(CaromObject, restitution):
        return carom_kind_is_body(object->kind) ? world->restitution : world->wall_restitution;
    default:
        return property->slider_min;
    }
}

void carom_summary_add(CaromSummary *summary, const CaromObject *object, const CaromSettings *world)
{
    summary->count++;
    summary->kinds |= CAROM_KIND_BIT(object->kind);
    for (size_t i = 0; i < carom_object_properties.count; i++) {
        const CaromProperty *property = &carom_object_properties.rows[i];
        CaromSummaryEntry *entry = &summary->entries[i];
        if (entry->state == CAROM_VALUE_MIXED || (summary->motion_only && !is_motion(property)) ||
            !carom_property_applies(property, object))
            continue;

        double stored = carom_property_get(property, object);
        bool unset = property->unset && stored == property->fallback;
        if (!entry->applies && unset)
            *entry = (CaromSummaryEntry){true, stored, resolve(property, object, world),
                                         CAROM_VALUE_UNSET};
        else if (!entry->applies)
            *entry = (CaromSummaryEntry){true, stored, stored, CAROM_VALUE_SET};
        else if (stored != entry->stored)
            entry->state = CAROM_VALUE_MIXED;
    }
}

char *carom_summary_make_title(const CaromSummary *summary, CaromKind kind, const char *id)
{
    if (summary->count == 1 && id)
        return g_strdup_printf("%s · %s", carom_kind_get_label(kind), id);
    if (summary->count == 1)
        return g_strdup(carom_kind_get_label(kind));
    if (summary->kinds != CAROM_KIND_BIT(kind))
        return g_strdup_printf("%zu objects", summary->count);
    g_autofree char *noun = g_ascii_strdown(carom_kind_get_label(kind), -1);
    return g_strdup_printf("%zu %s%s", summary->count, noun, kind == CAROM_BOX ? "es" : "s");
}
