#include "api/wall.h"

#include "api/body.h"
#include "api/wall-push.h"
#include "state/contact.h"
#include "state/wake.h"

#include <string.h>

/* A partner has 29 bits for its feature. */
enum { MOST_FEATURES = 1 << 29 };

static uint32_t feature_count(const CaromObjectDef *def)
{
    if (def->kind == CAROM_FIXED_CIRCLE)
        return 1;
    return def->point_count - (def->kind == CAROM_POLYLINE);
}

bool core_wall_reserve(CaromWorld *world, const CaromObjectDef *def)
{
    size_t count = world->features.count + feature_count(def);
    return count <= MOST_FEATURES && CORE_RESERVE(world->features, count);
}

/* Writes the features just past the last one in use. */
static CoreFeature *draft_features(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    CoreFeature *features = &world->features.at[world->features.count];
    for (uint32_t i = 0; i < feature_count(def); i++) {
        if (def->kind == CAROM_FIXED_CIRCLE) {
            features[i] = core_feature_new(def->motion.position, vec(0, 0), def->radius);
        } else {
            CaromVec end = def->points[(i + 1) % def->point_count];
            features[i] = core_feature_new(def->points[i], vec_sub(end, def->points[i]), 0);
        }
        features[i].restitution = def->restitution;
        features[i].friction = def->friction;
        features[i].slot = slot;
    }
    return features;
}

void core_wall_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    draft_features(world, slot, def);
    world->slots.at[slot].index = world->features.count;
    world->slots.at[slot].feature_count = feature_count(def);
    world->features.count += feature_count(def);
    world->stale = true;
}

void core_wall_update(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    uint32_t count = feature_count(def);
    if (count != world->slots.at[slot].feature_count) {
        core_wall_remove(world, slot);
        core_wall_add(world, slot, def);
        return;
    }
    world->stale = true;
    CoreFeature *features = &world->features.at[world->slots.at[slot].index];
    const CoreFeature *drafts = draft_features(world, slot, def);
    core_wall_shove(world, features, drafts, count);
    memcpy(features, drafts, count * sizeof *features);
    for (size_t index = 1; index < world->contacts.count; index++) {
        const CoreContact *contact = &world->contacts.at[index];
        if (contact->body && contact->partner & CORE_FIXED &&
            core_partner_feature(world, contact->partner)->slot == slot)
            core_body_refresh_contacts(world, contact->body);
    }
}

void core_wall_remove(CaromWorld *world, uint32_t slot)
{
    const CoreSlot *wall = &world->slots.at[slot];
    for (uint32_t i = 0; i < wall->feature_count; i++)
        world->features.at[wall->index + i].slot = 0;
    world->features_removed = true;
    world->stale = true;
}

static void renumber_contacts(CaromWorld *world)
{
    for (uint32_t index = 1; index < world->contacts.count; index++) {
        CoreContact *contact = &world->contacts.at[index];
        if (!contact->body || !(contact->partner & CORE_FIXED))
            continue;
        const CoreFeature *feature = core_partner_feature(world, contact->partner);
        if (feature->slot) {
            core_contact_renumber(
                world, contact,
                core_fixed_partner(feature->new_index, contact->partner % CORE_CORNERS));
        } else {
            core_wake(world, contact->body);
            core_contact_drop(world, index);
        }
    }
}

void core_walls_sweep(CaromWorld *world)
{
    if (!world->features_removed)
        return;
    world->features_removed = false;
    CoreFeature *features = world->features.at;
    uint32_t kept = 0;
    for (size_t i = 0; i < world->features.count; i++) {
        features[i].new_index = kept;
        kept += features[i].slot != 0;
    }
    renumber_contacts(world);
    uint32_t last_slot = 0;
    for (size_t i = 0; i < world->features.count; i++) {
        CoreFeature feature = features[i];
        if (!feature.slot)
            continue;
        if (feature.slot != last_slot)
            world->slots.at[feature.slot].index = feature.new_index;
        last_slot = feature.slot;
        features[feature.new_index] = feature;
    }
    world->features.count = kept;
}
