/* What the page's C files share. Only numbers and the addresses of texts cross to JavaScript, so
 * that knows no struct's layout and no kind of object. */
#ifndef CAROM_WEB_PLAYER_H
#define CAROM_WEB_PLAYER_H

#include "draw/canvas.h"
#include "draw/viewport.h"
#include "run/sim.h"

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
    CaromScene *scene; /* The start, with the sliders' settings. */
    CaromSim *sim;
    CaromViewport viewport;
    WebGrab grab;
} WebPlayer;

/* A page plays one scene. */
extern WebPlayer web_player;

/* Forgets the grab if the last advance removed its body, or sent it back to its start. */
void web_grab_follow_events(void);

/* Where the held point is with its body at `motion`. */
CaromVec web_grab_get_anchor(const CaromMotion *motion);

typedef enum { WEB_LAYER_BACKDROP, WEB_LAYER_STAGE } WebLayer;

/* The page's only canvas, which draws on the layer that was last begun. */
CaromCanvas *web_canvas_get(void);

/* Clears the layer, and gives it the viewport's size. */
void web_canvas_begin_layer(WebLayer layer, const CaromViewport *viewport, double device_scale);

#endif
