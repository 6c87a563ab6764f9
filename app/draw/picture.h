/* Everything that one picture shows: a frame, a view of it, and overlays. */
#ifndef CAROM_DRAW_PICTURE_H
#define CAROM_DRAW_PICTURE_H

#include "run/change.h"
#include "run/frame.h"
#include "run/paths.h"
#include "view-options.h"
#include "viewport.h"

/* The most bodies whose forces are drawn. */
#define CAROM_MAX_FREE_BODIES 8

typedef struct CaromSolidWriter CaromSolidWriter;

/* Everything is borrowed, and all after `options` may be left zero. */
typedef struct {
    const CaromFrame *frame;
    CaromViewport viewport;
    CaromViewOptions options;
    const CaromPaths *trails, *forecast;
    const CaromKey *selected, *overlapping, *wedged;
    size_t selected_count, overlapping_count, wedged_count;
    const CaromKey *free_bodies; /* Whose forces to draw, from a frame with `loads`. */
    size_t free_body_count;
    double arrow_scale;          /* Pixels per m/s; 0 suits the scene's top speed. */
    double frame_seconds;        /* What drawing a frame has lately taken, for the debug overlay. */
    const char *hint;            /* One line, at the bottom. */
    const char *const *controls; /* For the legend: key, meaning, key, meaning... NULL. */
    const CaromChange *aim;      /* Where the player is pointing a launcher; see run/aim.h. */
    const CaromSolidWriter *solids;
    CaromKey hovered;
    CaromKey without_arrow; /* A tool draws this body's velocity, so the overlay does not. */
    bool large_text;        /* For presenting. */
    bool without_score;     /* It is shown elsewhere. */
    bool without_labels;    /* For a thumbnail. */
} CaromPicture;

/* The velocity that an emitter is drawn with. */
static inline CaromVec carom_picture_get_aim(const CaromPicture *picture,
                                             const CaromFrameEmitter *emitter)
{
    return picture->aim && picture->aim->key == emitter->object->key ? picture->aim->aim
                                                                     : emitter->state.velocity;
}

/* The point that a following view keeps in its middle. False if no key names a body in the frame.
 */
bool carom_picture_find_followed(const CaromFrame *frame, const CaromKey *keys, size_t count,
                                 CaromVec *centre);

/* The `arrow_scale` that gives a body at `speed` an arrow of a readable length: shorter in a crowd.
 */
double carom_picture_suggest_arrow_scale(const CaromFrame *frame, double speed);

/* The size of labels, in logical pixels. */
double carom_picture_get_text_size(const CaromPicture *picture);

#endif
