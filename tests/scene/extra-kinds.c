/* The tests' own kinds, and a list of kinds that ends with them. */
#include "extra-kinds.h"

#include "scene/kinds/rows.h"
#include "scene/transform.h"

#define BODIES CAROM_ROLE_BIT(CAROM_ROLE_BODY)
#define REFERENCE(index) .type = CAROM_PROPERTY_REFERENCE, FIELD(links[index])

unsigned tether_additions;
CaromBodyState last_tethered;

static const CaromProperty rows[] = {
    {.key = "a", .label = "a", REFERENCE(0), .targets = BODIES, .required = true},
    {.key = "b", .label = "b", REFERENCE(1), .targets = BODIES},
    {.key = "on",
     .label = "on",
     REFERENCE(0),
     .targets = BODIES | CAROM_ROLE_BIT(CAROM_ROLE_EMITTER),
     .weak = true},
};

static CaromShape get_no_shape(const CaromObject *object)
{
    return (CaromShape){.pose.position = object->motion.position};
}

static CaromStatus add_tether(const CaromObject *tether, const CaromWorldContext *context,
                              CaromId *id)
{
    for (int end = 1; end >= 0; end--) {
        CaromKey key = tether->links[end];
        CaromStatus status =
            key ? carom_world_get_body(context->world, context->ids[key - 1], &last_tethered)
                : CAROM_OK;
        if (status != CAROM_OK)
            return status;
    }
    tether_additions++;
    CaromObjectDef def = carom_object_def_default(CAROM_SENSOR);
    def.motion.position = tether->motion.position;
    def.radius = 1;
    return carom_world_add(context->world, &def, id);
}

static const CaromKindProperty tether_properties[] = {
    {ROW(ID)}, {.row = &rows[0]}, {.row = &rows[1]}, {ROW(X)}, {ROW(Y)},
};

const CaromKindClass tether_kind = {
    .name = "tether",
    .label = "Tether",
    NP_("%zu tether", "%zu tethers"),
    .role = CAROM_ROLE_EMITTER,
    .version = 2,
    PROPERTIES(tether_properties),
    .get_shape = get_no_shape,
    .transform = carom_transform_centred,
    .add_to_world = add_tether,
};

static const CaromKindProperty note_properties[] = {{ROW(ID)}, {.row = &rows[2]}};

const CaromKindClass note_kind = {
    .name = "note",
    .label = "Note",
    NP_("%zu note", "%zu notes"),
    .role = CAROM_ROLE_DECORATION,
    .version = 2,
    PROPERTIES(note_properties),
    .get_shape = get_no_shape,
};

const CaromKindClass *const carom_kinds[] = {
    CAROM_KINDS,
    &tether_kind,
    &note_kind,
};

const size_t carom_kind_count = sizeof carom_kinds / sizeof(const CaromKindClass *);
