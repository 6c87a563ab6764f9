/* What several objects have in common. Start from carom_summary_new and add each object. */
#ifndef CAROM_SUMMARY_H
#define CAROM_SUMMARY_H

#include "joint-values.h"
#include "pane/value.h"

typedef struct {
    const CaromProperty *property;
    bool applies;     /* To at least one of the objects. */
    double stored;    /* The first one's scalar, or the key that it refers to. */
    double number;    /* The scalar with "auto" or "world" resolved. */
    const char *text; /* The first one's text, borrowed. */
    CaromPaneValueState state;
    bool implied; /* It is unset, and `number` is in force for every object. */
    CaromPropertySection section;
} CaromSummaryEntry;

typedef struct {
    size_t count;
    CaromObject first;
    bool has_bodies, has_several_kinds;
    bool motion_only;
    size_t entry_count;
    CaromSummaryEntry entries[CAROM_MAX_OBJECT_ROWS]; /* As carom_kinds_list_properties has them. */

    /* What the pane offers beside the properties. These have no `property`. */
    CaromSummaryEntry moving, limits, motor;
    CaromSummaryEntry joint_types[2]; /* By carom_joint_has_two_ends. */

    /* Of the velocities. Bodies at rest have no part in the direction. */
    CaromSummaryEntry speed, direction;

    /* Private: the entry for each property of the kind last added. */
    const CaromKindClass *mapped_kind;
    bool kind_has_velocity;
    size_t entry_indices[CAROM_MAX_TABLE_ROWS];
} CaromSummary;

/* With `motion_only`, no other property applies. Free it with g_free. */
CaromSummary *carom_summary_new(bool motion_only);
void carom_summary_add(CaromSummary *summary, const CaromObject *object, const CaromFrame *frame);

/* How many rows of a section differ from their defaults in any of the objects. */
size_t carom_summary_count_set(const CaromSummary *summary, CaromPropertySection section);

/* "Circle · ball", "3 polygons" or "5 objects", to be freed with g_free. Not for an empty one. */
char *carom_summary_make_title(const CaromSummary *summary);

/* A selected group stands for its members' materials, radii and rules, but not for their names or
 * places. Such a member is not counted. */
bool carom_member_shares(const CaromProperty *property, const CaromObject *member);
void carom_summary_add_member(CaromSummary *summary, const CaromObject *member,
                              const CaromFrame *frame);

#endif
