/* Merges the values of the selected objects, property by property. */
#include "summary.h"

#include "editor/convert.h"
#include "scene/value.h"

#include <glib/gi18n.h>
#include <math.h>

/* Speeds and directions that were set alike differ by rounding, once taken from x and y. */
#define POLAR_TOLERANCE 1e-9

CaromSummary *carom_summary_new(bool motion_only)
{
    CaromSummary *summary = g_new0(CaromSummary, 1);
    summary->motion_only = motion_only;
    const CaromProperty *properties[CAROM_MAX_OBJECT_ROWS];
    summary->entry_count = carom_kinds_list_properties(properties);
    for (size_t i = 0; i < summary->entry_count; i++)
        summary->entries[i].property = properties[i];
    return summary;
}

/* The fallback, where an unset word stands for no number, as "none" does. */
static double get_in_force(const CaromProperty *property, const CaromObject *object,
                           const CaromFrame *frame)
{
    double number =
        carom_value_get_effective(property, object, carom_scene_get_settings(frame->scene));
    return number == property->fallback && carom_object_is_joint(object)
               ? carom_joint_resolve(property, object, frame)
               : number;
}

static void add_value(CaromSummaryEntry *entry, const CaromObject *object, const CaromFrame *frame)
{
    const CaromProperty *property = entry->property;
    double stored = 0;
    const char *text = NULL;
    if (carom_property_is_scalar(property))
        stored = carom_property_get(property, object);
    else if (property->type == CAROM_PROPERTY_REFERENCE)
        stored = carom_value_get_reference(property, object);
    else if (property->type == CAROM_PROPERTY_TEXT)
        text = carom_value_get_text(property, object);

    if (entry->applies) {
        if (stored != entry->stored || g_strcmp0(text, entry->text) != 0)
            entry->state = CAROM_PANE_VALUE_MIXED;
        entry->implied = entry->implied && entry->state == CAROM_PANE_VALUE_UNSET &&
                         get_in_force(property, object, frame) == entry->number;
        return;
    }
    bool unset = property->unset && stored == property->fallback;
    entry->applies = true;
    entry->stored = stored;
    entry->number = unset ? get_in_force(property, object, frame) : stored;
    entry->implied = unset && entry->number != property->fallback;
    if (unset && !entry->implied) /* A drag then starts from near zero. */
        entry->number = CLAMP(0, property->slider_min, property->slider_max);
    entry->text = text;
    entry->section = carom_property_get_section(property, object);
    entry->state = unset ? CAROM_PANE_VALUE_UNSET : CAROM_PANE_VALUE_SET;
}

static void add_number(CaromSummaryEntry *entry, double number)
{
    if (!entry->applies)
        *entry = (CaromSummaryEntry){.applies = true, .number = number};
    else if (number != entry->number)
        entry->state = CAROM_PANE_VALUE_MIXED;
}

static void add_rounded(CaromSummaryEntry *entry, double number, double size)
{
    bool same = entry->applies && fabs(number - entry->number) <= POLAR_TOLERANCE * size;
    add_number(entry, same ? entry->number : number);
}

static void add_velocity(CaromSummary *summary, CaromVec velocity)
{
    double speed = vec_length(velocity);
    add_rounded(&summary->speed, speed, speed);
    if (speed > 0 && summary->direction.state != CAROM_PANE_VALUE_MIXED)
        add_rounded(&summary->direction, atan2(velocity.y + 0.0, velocity.x), 1);
}

static void add_switches(CaromSummary *summary, const CaromObject *object)
{
    if (carom_object_can_switch_moving(object))
        add_number(&summary->moving, carom_object_is_body(object));
    if (!carom_object_is_joint(object))
        return;
    add_number(&summary->joint_types[carom_joint_has_two_ends(object)],
               carom_joint_get_type(object));
    if (carom_joint_can_drive(object)) {
        add_number(&summary->limits, carom_joint_uses_section(object, CAROM_SECTION_LIMITS));
        add_number(&summary->motor, carom_joint_uses_section(object, CAROM_SECTION_MOTOR));
    }
}

/* A selection can hold a million objects, so entries are looked up only when the kind changes. */
static void map_entries(CaromSummary *summary, const CaromKindClass *kind)
{
    summary->mapped_kind = kind;
    summary->kind_has_velocity = carom_kind_find_property(kind, "vx") != NULL;
    for (size_t i = 0; i < kind->property_count; i++) {
        size_t index = 0;
        while (summary->entries[index].property != kind->properties[i].row)
            index++;
        summary->entry_indices[i] = index;
    }
}

bool carom_member_shares(const CaromProperty *property, const CaromObject *member)
{
    static const char *const own[] = {"x",     "y",      "width",  "height",
                                      "angle", "hidden", "locked", NULL};
    return (carom_object_is_solid(member) || carom_object_is_sensor(member)) &&
           carom_property_is_scalar(property) && !g_strv_contains(own, property->key);
}

static void add_object(CaromSummary *summary, const CaromObject *object, const CaromFrame *frame,
                       bool is_member)
{
    const CaromKindClass *kind = carom_object_get_kind(object);
    summary->has_bodies |= carom_object_is_body(object);
    if (kind != summary->mapped_kind)
        map_entries(summary, kind);
    if (!summary->motion_only && !is_member)
        add_switches(summary, object);
    if (summary->kind_has_velocity)
        add_velocity(summary, object->motion.velocity);
    bool is_joint = carom_object_is_joint(object);
    for (size_t i = 0; i < kind->property_count; i++) {
        const CaromKindProperty *property = &kind->properties[i];
        CaromSummaryEntry *entry = &summary->entries[summary->entry_indices[i]];
        if (entry->state != CAROM_PANE_VALUE_MIXED &&
            (!is_member || carom_member_shares(property->row, object)) &&
            (!summary->motion_only || carom_value_is_motion(property->row)) &&
            (!property->applies || property->applies(object)) &&
            (!is_joint || carom_property_is_shown(property->row, object)))
            add_value(entry, object, frame);
    }
}

size_t carom_summary_count_set(const CaromSummary *summary, CaromPropertySection section)
{
    size_t count = 0;
    for (size_t i = 0; i < summary->entry_count; i++) {
        const CaromSummaryEntry *entry = &summary->entries[i];
        count += entry->applies && entry->section == section &&
                 (entry->state == CAROM_PANE_VALUE_MIXED || (entry->text && *entry->text) ||
                  entry->stored != entry->property->fallback);
    }
    return count;
}

void carom_summary_add(CaromSummary *summary, const CaromObject *object, const CaromFrame *frame)
{
    if (summary->count++ == 0)
        summary->first = *object;
    summary->has_several_kinds |=
        carom_object_get_kind(object) != carom_object_get_kind(&summary->first);
    add_object(summary, object, frame, false);
}

void carom_summary_add_member(CaromSummary *summary, const CaromObject *member,
                              const CaromFrame *frame)
{
    add_object(summary, member, frame, true);
}

char *carom_summary_make_title(const CaromSummary *summary)
{
    const CaromKindClass *kind = carom_object_get_kind(&summary->first);
    size_t count = summary->count;
    if (count == 1 && summary->first.id)
        return g_strdup_printf("%s · %s", _(kind->label), summary->first.id);
    if (count == 1)
        return g_strdup(_(kind->label));
    if (summary->has_several_kinds)
        return g_strdup_printf(ngettext("%zu object", "%zu objects", count), count);
    char text[CAROM_COUNT_TEXT_SIZE];
    return g_strdup(
        carom_kind_format_count(ngettext(kind->count_one, kind->count_many, count), count, text));
}
