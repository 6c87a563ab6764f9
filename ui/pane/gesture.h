/* Turns the pointer and the keyboard into drags of a control's value. Escape cancels one. Nothing
 * here listens to the wheel, which is left to scroll the pane. */
#ifndef CAROM_GESTURE_H
#define CAROM_GESTURE_H

#include "control.h"

/* In the widget's pixels. */
typedef struct {
    double x, y;
    double width, height;
    double factor; /* 10 with Shift, 0.1 with Alt, otherwise 1. */
    bool first;    /* The press itself. */
} CaromDragPoint;

typedef void (*CaromDragMoved)(CaromControl *control, const CaromDragPoint *point);

/* `right` and `up` count steps, and one of them is 0. */
typedef void (*CaromDragStepped)(CaromControl *control, double right, double up);

/* `handle` is the control or a part of it. */
void carom_gesture_add_pointer(CaromControl *control, GtkWidget *handle, CaromDragMoved moved);

/* A held arrow key is one drag. With `vertical_only`, Left and Right are left to the widget. */
void carom_gesture_add_arrows(CaromControl *control, bool vertical_only, CaromDragStepped stepped);

/* Backspace in `widget` resets the control's value. */
void carom_gesture_add_reset(CaromControl *control, GtkWidget *widget);

#endif
