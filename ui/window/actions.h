/* Every action of the window, in one table that also feeds the keys, menus and shortcuts window.
 * Programs may activate them by name over D-Bus, so names never change. */
#ifndef CAROM_ACTIONS_H
#define CAROM_ACTIONS_H

#include "action-group.h"
#include "window.h"

typedef struct {
    const char *name;   /* Without "win.". */
    const char *target; /* Its parameter, or NULL. */
    const char *label;  /* Translated. */
    CaromActionGroup group;
    const char *accel; /* As GTK spells it, with "|" between alternatives; or NULL. */
} CaromActionInfo;

/* The window's own actions, then the editing commands, then the tools. False past the last. */
bool carom_actions_get_info(size_t index, CaromActionInfo *info);

/* The first of the action's keys, to be freed with g_free; NULL if it has none. */
char *carom_actions_get_main_accel(const CaromActionInfo *info);

void carom_actions_install(CaromWindow *window);

/* Brings each action's state, and whether it is enabled, up to date. */
void carom_actions_refresh(CaromWindow *window);

#endif
