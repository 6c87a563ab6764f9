/* Feeds a view's pointer and keys to the toolbox, and hands back what no tool takes. */
#ifndef CAROM_INPUT_H
#define CAROM_INPUT_H

#include "tools/toolbox.h"

#include <gtk/gtk.h>

/* Positions are the view's logical pixels. `menu` and `key` may be NULL. */
typedef struct {
    /* Sets the pointer's position and pixel size. False keeps the event from the tools. */
    bool (*locate)(GtkWidget *view, CaromVec at, CaromPointer *pointer);
    void (*drag)(GtkWidget *view, guint button, CaromModifiers modifiers, CaromVec moved);
    void (*zoom)(GtkWidget *view, CaromVec at, double factor);
    void (*menu)(GtkWidget *view, CaromVec at);
    /* Asked before the tools. */
    bool (*key)(GtkWidget *view, guint keyval, CaromModifiers modifiers);
} CaromViewHooks;

/* Also makes the view focusable. `hooks` must outlive it. */
void carom_input_attach(GtkWidget *view, CaromToolbox *toolbox, const CaromViewHooks *hooks);

/* Where the pointer is. False if it is not over the view. */
bool carom_input_get_position(GtkWidget *view, CaromVec *at);

/* The key of a motor that a key event stands for, or CAROM_KEY_NONE. A key that types no Latin
 * letter or digit counts as the one that it types with Shift or in another layout. */
uint32_t carom_input_get_motor_key(guint keyval, guint keycode);

#endif
