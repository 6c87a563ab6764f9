/* An editor with its toolbox and a scripted hand, without a display.
 *
 * The view is 1000 by 800 pixels around the origin. A pixel is 0.01, and the grid 0.2. */
#ifndef CAROM_TEST_DESK_H
#define CAROM_TEST_DESK_H

#include "scenes.h"
#include "tools/toolbox.h"

typedef struct {
    CaromEditor *editor;
    CaromDocument *document;
    CaromPlayback *playback;
    CaromToolbox *toolbox;
    CaromPointer pointer; /* Its modifiers, button and clicks are the test's to set. */
    char *message;        /* The editor's latest. */
    gint64 clock;
} Desk;

/* `objects` is the inside of a <scene>. */
Desk *desk_new(const char *tool, const char *objects);
void desk_free(Desk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

void desk_load(Desk *desk, const char *objects);
void desk_look(Desk *desk, double zoom);

/* Each event comes 10 ms after the last. */
void desk_move(Desk *desk, double x, double y);
bool desk_press(Desk *desk, double x, double y);
void desk_release(Desk *desk);
void desk_click(Desk *desk, double x, double y);
void desk_double_click(Desk *desk, double x, double y);
void desk_drag(Desk *desk, double from_x, double from_y, double to_x, double to_y);
bool desk_key(Desk *desk, CaromInputKey key);

/* Fails if no form has that title, or no row that key. */
void desk_set(Desk *desk, const char *title, const char *key, double value);
/* NAN if no form has that title. */
double desk_get(Desk *desk, const char *title, const char *key);

/* Waits for the worker, and delivers every signal. */
void desk_settle(Desk *desk);
void desk_play(Desk *desk, double seconds);

const CaromObject *desk_newest(Desk *desk);
CaromMotion desk_motion(Desk *desk, const char *id); /* In the run. */

/* The file that a save would write must hold `part`. */
void desk_assert_saved(Desk *desk, const char *part);

/* Draws the overlay, and returns how many pixels it touched. */
size_t desk_draw(Desk *desk, CaromProjection project);

#endif
