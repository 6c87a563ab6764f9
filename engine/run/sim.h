/* A world together with the scene that it stands for. Event tags are object keys. */
#ifndef CAROM_SIM_H
#define CAROM_SIM_H

#include "change.h"
#include "frame.h"

typedef struct CaromSim CaromSim;

/* NULL when memory runs out. */
CaromSim *carom_sim_new(const CaromScene *scene);
CaromSim *carom_sim_copy(const CaromSim *sim);
void carom_sim_free(CaromSim *sim); /* Accepts NULL. */

/* For advancing, events, statistics and the hash. Change it only through carom_sim_apply. */
CaromWorld *carom_sim_get_world(const CaromSim *sim);
const CaromScene *carom_sim_get_scene(const CaromSim *sim);
double carom_sim_get_time(const CaromSim *sim);

/* How many of its run's edits it has been through. */
size_t carom_sim_get_edits_done(const CaromSim *sim);

/* What a copy holds, at most. */
size_t carom_sim_get_bytes(const CaromSim *sim);

/* False if the key names no body in the world now. */
bool carom_sim_get_body(const CaromSim *sim, CaromKey key, CaromBodyState *state);
bool carom_sim_get_acceleration(const CaromSim *sim, CaromKey key, CaromVec *acceleration);

/* The same for a joint. */
bool carom_sim_get_joint(const CaromSim *sim, CaromKey key, CaromJointState *state);

/* A change that the engine refuses is skipped, and its status returned once the rest are done.
 * After CAROM_NO_MEMORY the sim can only be freed. */
CaromStatus carom_sim_apply(CaromSim *sim, const CaromChange *changes, size_t count);

/* NULL when memory runs out. */
const CaromFrame *carom_sim_make_frame(const CaromSim *sim, bool with_contacts);

#endif
