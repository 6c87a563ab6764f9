/* One window's model, without GTK: a document, its run, and how they are viewed. It decides what an
 * edit means once time has started, by applying each change of the document to the playback.
 *
 * "redraw": the picture differs.
 * "options-changed": the view options differ.
 * "scale-changed": the scene's scale differs.
 * "text-wanted": the user is about to type the text of the selected label.
 * "pivot-changed": the selection's pivot was placed, moved or dropped.
 * "message" (const char *): one line for the user, such as why an edit was refused.
 * "warning-changed" (const char *): a lasting fault of the scene, or NULL once there is none. */
#ifndef CAROM_EDITOR_H
#define CAROM_EDITOR_H

#include "document/document.h"
#include "document/transform.h"
#include "draw/renderer.h"
#include "draw/scales.h"
#include "playback/playback.h"

#define CAROM_TYPE_EDITOR carom_editor_get_type()
G_DECLARE_FINAL_TYPE(CaromEditor, carom_editor, CAROM, EDITOR, GObject)

CaromEditor *carom_editor_new(void);

CaromDocument *carom_editor_get_document(CaromEditor *self);
CaromPlayback *carom_editor_get_playback(CaromEditor *self);

/* The moment on screen; see carom_playback_get_frame. */
const CaromFrame *carom_editor_get_frame(CaromEditor *self);

/* The same without what is hidden; see carom_frame_new_visible. */
const CaromFrame *carom_editor_get_visible_frame(CaromEditor *self);

/* Whether time has started: the clock is past 0, or it is playing. */
bool carom_editor_is_live(CaromEditor *self);

/* Pauses, and rebuilds the run from the document. */
void carom_editor_reset(CaromEditor *self);

/* Makes the moment on screen the document's start, undoably, and resets. */
void carom_editor_keep_state(CaromEditor *self);

/* The object as the user sees it: once live, a body has its current motion, and a joint its current
 * anchors and axis, while its limits still count from the start. False if it is gone. */
bool carom_editor_get_object(CaromEditor *self, CaromKey key, CaromObject *draft);

/* Such a draft of a joint, with its defaults and position resolved for the moment on screen.
 * Unlike the frame, this does not lag behind an edit. */
CaromJointDef carom_editor_get_joint_def(CaromEditor *self, const CaromObject *joint);

/* The selected objects that still exist, likewise, in drawing order. The caller frees it. */
CaromBatch *carom_editor_get_selected(CaromEditor *self);

/* Takes altered drafts from carom_editor_get_object. Once live, a body's motion goes to the run
 * alone, and all else to the document. Wrap a drag in carom_document_begin and _commit; during
 * play, a wall then strikes with the speed of the drag. A refusal
 * is sent as a "message", and `label` is already translated, here and below. */
bool carom_editor_update(CaromEditor *self, const CaromObject *drafts, size_t count,
                         const char *label);

/* The world's values in force at the moment on screen. Borrowed like the frame. */
const CaromSettings *carom_editor_get_settings(CaromEditor *self);

/* Takes an altered copy of those. Only what was altered reaches the document and the run. */
bool carom_editor_set_settings(CaromEditor *self, const CaromSettings *settings, const char *label);

/* Adds to the document and selects what was added. References among the drafts follow them.
 * Joints are given as on screen, and their drafts are rewritten as they are stored. */
bool carom_editor_add(CaromEditor *self, CaromObject *drafts, size_t count, const char *label);

/* The point that the user chose for the selection to turn, flip and grow about. It lasts until
 * something else is selected, or NULL drops it. Without one, `get` leaves `*pivot` as it is. */
void carom_editor_set_pivot(CaromEditor *self, const CaromVec *pivot);
bool carom_editor_get_pivot(CaromEditor *self, CaromVec *pivot);

/* Adds an image of the picture at `path`, centred on `at` or else in the view. If one body is
 * selected and `at` is NULL or on it, the image covers that body and rides on it. */
bool carom_editor_add_image(CaromEditor *self, const char *path, const CaromVec *at);

/* Makes the selected images show another picture. */
bool carom_editor_replace_picture(CaromEditor *self, const char *path);

/* Also removes selected objects that exist only in the run. */
void carom_editor_delete_selection(CaromEditor *self);

/* Changes the run alone, and starts play if it is stopped. */
void carom_editor_gesture(CaromEditor *self, const CaromChange *changes, size_t count,
                          const char *label);
CaromKey carom_editor_spawn(CaromEditor *self, const CaromObject *draft);

/* Predicts as if `trial` were done now, with the paths of all it would strike. NULL ends that. */
void carom_editor_predict_change(CaromEditor *self, const CaromChange *trial);

/* A round, typical value for this scene: its extent, or a speed, acceleration or mass to suit it.
 * It does not change during a drag. 1 for CAROM_SCALE_NONE. */
double carom_editor_get_scale(CaromEditor *self, CaromScaleKind kind);
const CaromScales *carom_editor_get_scales(CaromEditor *self);

const CaromViewport *carom_editor_get_viewport(CaromEditor *self);
/* The size in the world of one pixel of the flat view. */
double carom_editor_get_pixel(CaromEditor *self);
/* A fitted view stays fitted while only its size changes. */
void carom_editor_set_viewport(CaromEditor *self, const CaromViewport *viewport);
void carom_editor_fit(CaromEditor *self);

const CaromViewOptions *carom_editor_get_options(CaromEditor *self);
void carom_editor_set_options(CaromEditor *self, const CaromViewOptions *options);

/* The length in pixels of a velocity arrow for 1 m/s, which the velocity overlay and the velocity
 * handle share. It does not change during a drag. */
double carom_editor_get_arrow_scale(CaromEditor *self);

void carom_editor_set_hovered(CaromEditor *self, CaromKey key);

/* A view reports how long each picture took to draw, for the debug overlay. */
void carom_editor_add_frame_time(CaromEditor *self, double seconds);

/* All but the hint, the controls and the text size. Borrowed like the frame. */
CaromPicture carom_editor_get_picture(CaromEditor *self);

void carom_editor_ask_for_text(CaromEditor *self);
void carom_editor_redraw(CaromEditor *self);
void carom_editor_say(CaromEditor *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
