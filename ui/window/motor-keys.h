/* Gives the keys of a scene's motors to the scene during play, ahead of the window's shortcuts. */
#ifndef CAROM_WINDOW_MOTOR_KEYS_H
#define CAROM_WINDOW_MOTOR_KEYS_H

#include "window.h"

/* Call it after the shortcuts are installed: GTK asks the newest controller first. */
void carom_motor_keys_install(CaromWindow *window);

#endif
