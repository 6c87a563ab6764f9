/* A name for some objects. Each member names its group, so the group itself has no place. */
#include "kinds.h"
#include "rows.h"

static const CaromKindProperty properties[] = {{ROW(ID)}, TREE_ROWS};

static CaromShape get_shape(const CaromObject *group)
{
    return (CaromShape){.type = CAROM_SHAPE_NONE};
}

const CaromKindClass carom_group_kind = {
    .name = "group",
    .label = N_("Group"),
    NP_("%zu group", "%zu groups"),
    .role = CAROM_ROLE_GROUP,
    .version = 3,
    PROPERTIES(properties),
    .get_shape = get_shape,
};
