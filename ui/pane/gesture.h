/* Turns the pointer and the keyboard into drags of a value. Escape cancels one. Nothing here
 * listens to the wheel, which is left to scroll the pane. */
#ifndef CAROM_GESTURE_H
#define CAROM_GESTURE_H

#include "value.h"

#include <gtk/gtk.h>

/* In the widget's pixels. */
typedef struct {
    double x, y;
    double width, height;
    double factor; /* 10 with Shift, 0.1 with Alt, otherwise 1. */
    bool first;    /* The press itself. */
} CaromDragPoint;

typedef void (*CaromDragMoved)(GtkWidget *widget, CaromValue *value, const CaromDragPoint *point);

/* `right` and `up` count steps, and one of them is 0. */
typedef void (*CaromDragStepped)(GtkWidget *widget, CaromValue *value, double right, double up);

void carom_gesture_add_pointer(GtkWidget *widget, CaromValue *value, CaromDragMoved moved);

/* A held arrow key is one drag. With `vertical_only`, Left and Right are left to the widget. */
void carom_gesture_add_arrows(GtkWidget *widget, CaromValue *value, bool vertical_only,
                              CaromDragStepped stepped);

/* Backspace resets the value. */
void carom_gesture_add_reset(GtkWidget *widget, CaromValue *value);

#endif
