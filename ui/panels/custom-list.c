/* Merges custom properties by name, and applies a change to one owner's. */
#include "custom-list.h"

static void add_one(CaromCustomList *list, CaromCustom custom)
{
    size_t i = 0;
    while (i < list->count && !g_str_equal(list->entries[i].custom.name, custom.name))
        i++;
    if (i == CAROM_MAX_LISTED_CUSTOMS) {
        list->overflowed = true;
        return;
    }
    if (i == list->count)
        list->entries[list->count++].custom = custom;
    list->entries[i].owner_count += list->entries[i].last_owner != list->owners;
    list->entries[i].last_owner = list->owners;
    list->entries[i].differs |= !g_str_equal(list->entries[i].custom.value, custom.value);
}

void carom_custom_list_add(CaromCustomList *list, const CaromCustom *customs, uint32_t count)
{
    list->owners++;
    for (uint32_t i = 0; i < count; i++)
        add_one(list, customs[i]);
}

bool carom_custom_list_is_mixed(const CaromCustomList *list, size_t index)
{
    return list->entries[index].differs || list->entries[index].owner_count < list->owners;
}

CaromCustom *carom_custom_change_apply(const CaromCustomChange *change, const CaromCustom *customs,
                                       uint32_t *count)
{
    CaromCustom *changed = g_new(CaromCustom, *count + 1);
    uint32_t kept = 0;
    bool found = false;
    for (uint32_t i = 0; i < *count; i++) {
        bool matches = g_str_equal(customs[i].name, change->name);
        found |= matches;
        if (!matches)
            changed[kept++] = customs[i];
        else if (change->new_name)
            changed[kept++] =
                (CaromCustom){change->new_name, change->value ? change->value : customs[i].value,
                              customs[i].type};
    }
    if (!found && change->new_name && change->value)
        changed[kept++] = (CaromCustom){change->new_name, change->value, CAROM_CUSTOM_TEXT};
    *count = kept;
    return changed;
}
