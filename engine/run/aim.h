/* Aiming a launcher, which is an emitter that waits for the player. The player chooses the
 * direction, and the launcher keeps its speed. The editor and the web page share this. */
#ifndef CAROM_AIM_H
#define CAROM_AIM_H

#include "forecast.h"

/* What one press of an arrow key turns the aim by, in radians: two degrees. */
#define CAROM_AIM_STEP (CAROM_PI / 90)

/* Whether it is a launcher that has a body left. */
bool carom_launcher_is_loaded(const CaromFrameEmitter *emitter);

/* The loaded launcher that is nearest to a point, or NULL. */
const CaromFrameEmitter *carom_launcher_find(const CaromFrame *frame, CaromVec point);

/* Each returns a change that aims the launcher. Set its `fires` to shoot as well. */
CaromChange carom_aim_at(const CaromFrameEmitter *launcher, CaromVec target);
/* `aim` turned counter-clockwise. */
CaromChange carom_aim_turn(const CaromChange *aim, double angle);
/* As it is aimed in its frame. */
CaromChange carom_aim_current(const CaromFrameEmitter *launcher);

/* Asks for the path of the body that `shot` would fire, as far as so many impacts. `shot` must have
 * `fires` set, and is borrowed. */
CaromForecastRequest carom_aim_get_request(const CaromChange *shot, unsigned impacts);

#endif
