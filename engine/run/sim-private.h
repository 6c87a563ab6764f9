/* What the files of this folder know of a sim and of how frames are filled. */
#ifndef CAROM_SIM_PRIVATE_H
#define CAROM_SIM_PRIVATE_H

#include "sim.h"

typedef struct CaromKeyTable CaromKeyTable;

struct CaromSim {
    CaromWorld *world;
    const CaromScene *scene;
    CaromKeyTable *table;
    bool keys_down[CAROM_KEY_COUNT];
    double changed_at; /* The time of the last change. */
    size_t edits_done; /* Of the run that it follows. */
    bool edit_is_due;  /* The world has done all that comes before the next one. */
};

/* Time 0, with the walls and sensors listed and room for every body and joint and for so many
 * emitted bodies and contacts. */
CaromFrame *carom_frame_allocate(const CaromScene *scene, size_t emitted, size_t contacts);

/* Whether it has room for more, which spares a scene without joints the search for them. */
static inline bool carom_frame_lacks_joints(const CaromFrame *frame)
{
    return (const void *)(frame->joints + frame->joint_count) != frame->contacts;
}

/* In scene order, once the bodies are in. */
void carom_frame_add_joint(CaromFrame *frame, const CaromObject *joint,
                           const CaromJointState *state);

/* In frame-rules.c. Each returns false when memory runs out. With no sim, emitters are as they
 * start. */
bool carom_frame_list_emitters(CaromFrame *frame, const CaromSim *sim);
bool carom_frame_add_rules(CaromFrame *frame, const CaromSim *sim); /* Once the bodies are in. */
void carom_frame_clear_rules(CaromFrame *frame);
double carom_frame_get_attraction_energy(const CaromFrame *frame);

/* Zero or stale if the object is not in the world. */
CaromId carom_sim_get_id(const CaromSim *sim, CaromKey key);

/* The largest gravity . point over the walls, vanished ones included: the zero of potential energy.
 */
double carom_frame_get_floor(const CaromFrame *frame);

static inline double carom_frame_joint_get_energy(const CaromFrameJoint *joint)
{
    double stretch = joint->state.position - joint->length;
    return carom_joint_get_type(joint->object) == CAROM_SPRING
               ? joint->object->joint.stiffness * stretch * stretch / 2
               : 0;
}

#endif
