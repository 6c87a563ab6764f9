/* Declares the plain signals by which the model's objects report news. */
#ifndef CAROM_SIGNALS_H
#define CAROM_SIGNALS_H

#include <glib-object.h>

/* `argument` is the type of its one argument, or G_TYPE_NONE. */
static inline unsigned carom_signal_new(void *class, const char *name, GType argument)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, argument == G_TYPE_NONE ? 0 : 1, argument);
}

#endif
