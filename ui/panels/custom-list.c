/* Merges custom properties by name, and applies a change to one owner's. */
#include "custom-list.h"

#include "scene/customs.h"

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
    list->entries[i].differs |= !carom_customs_equal(&list->entries[i].custom, &custom, 1);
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

static CaromCustom change_one(const CaromCustomChange *change, CaromCustom custom)
{
    static const char *const defaults[] = {[CAROM_CUSTOM_NUMBER] = "0",
                                           [CAROM_CUSTOM_FLAG] = "false",
                                           [CAROM_CUSTOM_COLOR] = "#ffffff"};
    custom.name = change->new_name;
    if (change->value)
        custom.value = change->value;
    if (change->value || change->retypes)
        custom.type = change->type;
    char text[CAROM_VALUE_TEXT_SIZE], reason[CAROM_REASON_SIZE];
    if (!carom_custom_normalise(&custom, text, reason))
        custom.value = defaults[custom.type];
    else if (custom.value == text)
        custom.value = g_intern_string(text);
    return custom;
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
            changed[kept++] = change_one(change, customs[i]);
    }
    if (!found && change->new_name && change->value)
        changed[kept++] = change_one(change, (CaromCustom){0});
    *count = kept;
    return changed;
}
