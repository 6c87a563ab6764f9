/* What the page's C files share. Only numbers and the addresses of texts cross to JavaScript, so
 * that knows no struct's layout and no kind of object. */
#ifndef CAROM_WEB_PLAYER_H
#define CAROM_WEB_PLAYER_H

#include "draw/draw-context.h"
#include "run/recorder.h"
#include "run/trails.h"

/* Declares a function that JavaScript can call as `name`, then begins its definition. */
#define EXPORT(type, name, ...)                                                                    \
    __attribute__((export_name(#name))) type web_##name(__VA_ARGS__);                              \
    type web_##name(__VA_ARGS__)

typedef struct {
    CaromKey key; /* Or CAROM_NO_KEY. */
    bool is_pulling;
    bool swings;
    CaromVec arm; /* From the centre to the held point, before a body that swings is turned. */
    CaromVec target;
    CaromVec velocity_before;
} WebGrab;

typedef struct {
    const CaromScene *original; /* As it was exported. */
    const CaromScene *scene;    /* The start, with the reader's values. */
    CaromSim *sim;
    CaromViewport viewport;
    WebGrab grab;
    CaromKey last_picked;          /* In a crowd, only its forces are shown. */
    CaromRecorder recorder;        /* For the graphs. */
    CaromTrails *trails;           /* NULL while they are off. */
    const CaromPaths *last_trails; /* Of the run before a pinned control changed it, or NULL. */
    const CaromPaths *forecast;    /* Of the shot that is being aimed, or NULL. */
} WebPlayer;

/* A page plays one scene. */
extern WebPlayer web_player;

static inline void web_unref_frame(const CaromFrame **frame)
{
    carom_frame_unref(*frame);
}

#define WEB_AUTO_FRAME __attribute__((cleanup(web_unref_frame))) const CaromFrame *

/* The present moment, which like GLib stops the page when memory runs out. The tools take all of
 * it, as an image often stands for a hidden body. */
const CaromFrame *web_make_frame(void);
const CaromFrame *web_make_visible_frame(bool with_contacts, bool with_loads);

/* Begins a run of `scene`. On failure the old run goes on. */
CaromStatus web_restart(const CaromScene *scene);

/* The first reads the scene's graphs again. The second keeps the run that ends, to compare. */
void web_graphs_plan(void);
void web_graphs_restart(bool keeps_run);

/* These take in the events of the last advance, which the world need only record on request. */
bool web_events_are_wanted(void);
void web_events_collect(void);
/* Forgets the grab if its body was removed, or sent back to its start. */
void web_grab_follow_events(void);

/* Where the held point is with its body at `motion`. */
CaromVec web_grab_get_anchor(const CaromMotion *motion);

/* Each gives the change that a release would make now. False if nothing is being aimed. */
bool web_cue_get_shot(CaromChange *shot);
bool web_launcher_get_shot(CaromChange *shot);

void web_cue_draw(const CaromDrawContext *context);

/* Whether a pinned control sets a body's velocity. */
bool web_pins_set_a_velocity(void);
bool web_has_pins(void);

/* Each graph has a layer of its own after these. */
typedef enum { WEB_LAYER_BACKDROP, WEB_LAYER_STAGE, WEB_LAYER_FIRST_GRAPH } WebLayer;

/* The page's only canvas, which draws on the layer that was last begun. */
CaromCanvas *web_canvas_get(void);

/* Clears the layer, and gives it the viewport's size. */
void web_canvas_begin_layer(WebLayer layer, const CaromViewport *viewport, double device_scale);

#endif
