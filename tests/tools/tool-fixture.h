/* An editor with its toolbox and a scripted pointer, without a display.
 *
 * The view is 1000 by 800 pixels around the origin. A pixel is 0.01, and the grid 0.2. */
#ifndef CAROM_TEST_TOOL_FIXTURE_H
#define CAROM_TEST_TOOL_FIXTURE_H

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
} ToolFixture;

/* `objects` is the inside of a <scene>. */
ToolFixture *fixture_new(const char *tool, const char *objects);
void fixture_free(ToolFixture *f);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ToolFixture, fixture_free)

void fixture_load(ToolFixture *f, const char *objects);
void fixture_set_zoom(ToolFixture *f, double zoom);

/* Each event comes 10 ms after the last. */
void fixture_move(ToolFixture *f, double x, double y);
bool fixture_press(ToolFixture *f, double x, double y);
void fixture_release(ToolFixture *f);
void fixture_click(ToolFixture *f, double x, double y);
void fixture_double_click(ToolFixture *f, double x, double y);
void fixture_drag(ToolFixture *f, double from_x, double from_y, double to_x, double to_y);
bool fixture_key(ToolFixture *f, CaromInputKey key);

/* Fails if no form has that title, or no row that key. */
void fixture_set(ToolFixture *f, const char *title, const char *key, double value);
/* NAN if no form has that title. */
double fixture_get(ToolFixture *f, const char *title, const char *key);

/* The command of this name, which must be enabled. */
void fixture_run(ToolFixture *f, const char *name);

/* Waits for the worker, and delivers every signal. */
void fixture_settle(ToolFixture *f);
void fixture_play(ToolFixture *f, double seconds);

const CaromObject *fixture_newest(ToolFixture *f);
CaromMotion fixture_motion(ToolFixture *f, const char *id); /* In the run. */

/* The file that a save would write must hold `part`. */
void fixture_assert_saved(ToolFixture *f, const char *part);

/* Draws the overlay, and returns how many pixels it touched. */
size_t fixture_draw(ToolFixture *f, CaromProjection project);

#endif
