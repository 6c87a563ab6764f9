/* The custom properties of any number of owners, merged by name, and changes to them. */
#ifndef CAROM_CUSTOM_LIST_H
#define CAROM_CUSTOM_LIST_H

#include "scene/object.h"

#include <glib.h>

#define CAROM_MAX_LISTED_CUSTOMS 64

/* Start from a zeroed list. It borrows the owners' text. */
typedef struct {
    struct {
        CaromCustom custom;
        size_t owner_count; /* Owners that have this name. */
        size_t last_owner;  /* The last of them. */
        bool differs;
    } entries[CAROM_MAX_LISTED_CUSTOMS];
    size_t count, owners;
    bool overflowed; /* There are more names than it holds. */
} CaromCustomList;

/* With no `new_name` it removes `name`; with no `value` it renames it; with both it sets the value,
 * and adds the property to an owner that lacks it. A value has the `type`. With `retypes` and no
 * value, each owner's own value is kept if it suits that type. */
typedef struct {
    const char *name, *new_name, *value;
    CaromCustomType type;
    bool retypes;
} CaromCustomChange;

void carom_custom_list_add(CaromCustomList *list, const CaromCustom *customs, uint32_t count);
bool carom_custom_list_is_mixed(const CaromCustomList *list, size_t index);

/* Returns the changed array, to be freed with g_free, and updates `*count`. It borrows all text. */
CaromCustom *carom_custom_change_apply(const CaromCustomChange *change, const CaromCustom *customs,
                                       uint32_t *count);

#endif
