/* Makes objects and names for emitted bodies. */
#include "emitted.h"

#include "carom-internal.h"
#include "sim-private.h"

#include <stdio.h>
#include <string.h>

static const char *make_name(const CaromObject *emitter, uint32_t number, CaromBuffer *name)
{
    char suffix[16];
    snprintf(suffix, sizeof suffix, "-%u", (unsigned)number);
    carom_buffer_truncate(name, 0);
    bool made = carom_buffer_append(name, emitter->id, strlen(emitter->id)) &&
                carom_buffer_append(name, suffix, strlen(suffix));
    return made ? carom_buffer_get_text(name) : "";
}

CaromObject carom_emitter_draft_body(const CaromObject *emitter)
{
    CaromObject draft =
        carom_object_draft(carom_kind_from_shape(CAROM_ROLE_BODY, CAROM_SHAPE_DISC, true));
    draft.motion.position = emitter->motion.position;
    draft.motion.velocity = emitter->motion.velocity;
    draft.radius = emitter->radius;
    draft.mass = emitter->mass;
    draft.restitution = emitter->restitution;
    draft.friction = emitter->friction;
    draft.layers = emitter->layers;
    draft.group = emitter->group;
    draft.color = carom_object_get_color(emitter);
    return draft;
}

/* A body keeps the size and material that its emitter had when it was released. */
static bool describe(const CaromSim *sim, CaromId id, CaromEmittedIterator *body)
{
    if (carom_world_get_body(sim->world, id, &body->state) != CAROM_OK)
        return false;
    const CaromObject *emitter = carom_scene_find(sim->scene, body->state.source.tag);
    if (!emitter)
        return false;
    CaromObjectDef def = carom_world_describe_emitted(sim->world, id);
    CaromObject *draft = &body->draft;
    *draft = carom_emitter_draft_body(emitter);
    draft->key = def.tag;
    draft->id = make_name(emitter, body->state.source.number, &body->name);
    draft->radius = def.radius;
    draft->restitution = def.restitution;
    draft->friction = def.friction;
    draft->layers = def.layers;
    if (carom_object_get_mass(draft) != def.mass)
        draft->mass = def.mass;
    return true;
}

bool carom_sim_next_emitted(const CaromSim *sim, CaromEmittedIterator *iterator)
{
    CaromId id;
    while (carom_world_next_emitted(sim->world, &iterator->cursor, &id))
        if (describe(sim, id, iterator))
            return true;
    return false;
}

const CaromObject *carom_sim_ref_object(const CaromSim *sim, CaromKey key)
{
    if (!carom_key_is_emitted(key)) {
        const CaromObject *object = carom_scene_find(sim->scene, key);
        return object ? carom_object_ref(object) : NULL;
    }
    CaromEmittedIterator body = {0};
    bool found = describe(sim, carom_world_find_emitted(sim->world, key), &body);
    const CaromObject *object = found ? carom_object_new(&body.draft) : NULL;
    carom_buffer_clear(&body.name);
    return object;
}

const CaromObject *carom_event_find_object(const CaromEvent *event, int side,
                                           const CaromScene *scene)
{
    CaromEmission source = side ? event->source_b : event->source_a;
    return carom_scene_find(scene, source.number ? source.tag : (side ? event->b : event->a).tag);
}

const char *carom_event_get_name(const CaromEvent *event, int side, const CaromScene *scene,
                                 CaromBuffer *scratch)
{
    const CaromObject *object = carom_event_find_object(event, side, scene);
    uint32_t number = (side ? event->source_b : event->source_a).number;
    if (!object)
        return "";
    return number ? make_name(object, number, scratch) : object->id;
}

const char *carom_event_get_type_name(const CaromEvent *event)
{
    static const char *const kinds[] = {
        [CAROM_EVENT_IMPACT] = "impact", [CAROM_EVENT_ENTER] = "enter",
        [CAROM_EVENT_LEAVE] = "leave",   [CAROM_EVENT_REMOVE] = "remove",
        [CAROM_EVENT_BREAK] = "break",   [CAROM_EVENT_EMIT] = "emit",
    };
    return kinds[event->kind];
}
