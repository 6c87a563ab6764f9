/* The window's own actions. */
#ifndef CAROM_ACTION_TABLE_H
#define CAROM_ACTION_TABLE_H

#include "action-group.h"
#include "window.h"

/* Set `run` or `option`. */
typedef struct {
    const char *name, *label; /* The label is untranslated. */
    CaromActionGroup group;
    const char *accel;
    void (*run)(CaromWindow *window);
    bool (*is_enabled)(CaromWindow *window); /* NULL for always. */
    bool (*is_on)(CaromWindow *window);      /* For a switch. */
    const char *option;                      /* The key of a view option that it switches. */
} CaromAction;

extern const CaromAction carom_actions[];
extern const size_t carom_action_count;

#endif
