/* The tools of one editor. Takes input in world coordinates, so any view can drive it.
 *
 * "tool-changed": another tool is active.
 * "settings-changed": what carom_toolbox_get_form returns, or a value in it, differs.
 * "vertex-changed": what carom_toolbox_get_vertex returns differs.
 * A change of hint, cursor or overlay comes as the editor's "redraw". */
#ifndef CAROM_TOOLBOX_H
#define CAROM_TOOLBOX_H

#include "editor/editor.h"

#define CAROM_TYPE_TOOLBOX carom_toolbox_get_type()
G_DECLARE_FINAL_TYPE(CaromToolbox, carom_toolbox, CAROM, TOOLBOX, GObject)

typedef enum { CAROM_BUTTON_PRIMARY, CAROM_BUTTON_SECONDARY } CaromButton;

typedef struct {
    bool shift, control, alt;
} CaromModifiers;

typedef struct {
    CaromVec position; /* In the world. */
    double pixel;      /* The size of one pixel there. */
    CaromButton button;
    int clicks;
    CaromModifiers modifiers;
    double time;         /* Monotonic seconds. */
    bool in_perspective; /* The view is not flat, so Select only picks. */
} CaromPointer;

typedef enum {
    CAROM_INPUT_ENTER,
    CAROM_INPUT_ESCAPE,
    CAROM_INPUT_BACKSPACE,
    CAROM_INPUT_DELETE,
    CAROM_INPUT_LEFT,
    CAROM_INPUT_RIGHT,
    CAROM_INPUT_UP,
    CAROM_INPUT_DOWN,
} CaromInputKey;

/* In the toolbar's order. */
typedef enum {
    CAROM_TOOLS_SELECT,
    CAROM_TOOLS_BODIES,
    CAROM_TOOLS_WALLS,
    CAROM_TOOLS_JOINTS,
    CAROM_TOOLS_MORE,
    CAROM_TOOLS_MEASURE,
    CAROM_TOOLS_PLAY,
    CAROM_TOOL_GROUP_COUNT,
} CaromToolGroup;

/* A tool's action is "tool::ID", and its icon "carom-ID-symbolic". */
typedef struct {
    const char *id;
    const char *label, *accessible_name; /* Untranslated: "Circle" and "Circle tool". */
    const char *accel;                   /* One lower-case letter. */
    CaromToolGroup group;
    bool works_in_3d;
} CaromToolInfo;

/* Settings for the pane to show. */
typedef struct {
    const char *title; /* Untranslated. */
    const CaromPropertyTable *table;
    const void *values; /* At a fixed address, which identifies the form. */
} CaromForm;

/* In toolbar order; NULL past the last. */
const CaromToolInfo *carom_tool_get_info(size_t index);

CaromToolbox *carom_toolbox_new(CaromEditor *editor);

/* Ends what the old tool was drawing. False for an unknown id. */
bool carom_toolbox_choose(CaromToolbox *self, const char *id);
const CaromToolInfo *carom_toolbox_get_active(CaromToolbox *self);
const char *carom_toolbox_get_hint(CaromToolbox *self);
const char *carom_toolbox_get_cursor(CaromToolbox *self); /* A CSS cursor name. */

/* The body whose velocity arrow the active tool draws, for CaromPicture; or CAROM_NO_KEY. */
CaromKey carom_toolbox_get_velocity_handle_key(CaromToolbox *self);

/* An accepted press ends in one release or cancel. `move` hovers or drags. A refused secondary
 * press, scroll or key is left to the view; the press has selected what lies under it. */
bool carom_toolbox_press(CaromToolbox *self, const CaromPointer *pointer);
void carom_toolbox_move(CaromToolbox *self, const CaromPointer *pointer);
void carom_toolbox_release(CaromToolbox *self, const CaromPointer *pointer);
void carom_toolbox_leave(CaromToolbox *self);
bool carom_toolbox_scroll(CaromToolbox *self, const CaromPointer *pointer, double steps_up);
bool carom_toolbox_key(CaromToolbox *self, CaromInputKey key, CaromModifiers modifiers);

/* Drops what is under way: a lost grab, a redo. Returns whether anything was. */
bool carom_toolbox_cancel(CaromToolbox *self);
/* For an undo: the same, but an outline loses only its last vertex. */
bool carom_toolbox_take_back(CaromToolbox *self);
/* Completes what is under way, before a play or a save. */
void carom_toolbox_finish(CaromToolbox *self);

/* Maps the world to logical pixels for a view that is not flat. */
typedef CaromVec (*CaromProjection)(CaromVec world, void *data);

/* Handles and previews. A NULL `project` means the editor's viewport. */
void carom_toolbox_draw(CaromToolbox *self, cairo_t *cr, CaromProjection project, void *data);

/* The forms to show, by index, until it returns false: the active tool's, the last fill's and the
 * new table's. Setting a value of the last two redoes what they made. `last` ends a drag. */
bool carom_toolbox_get_form(CaromToolbox *self, size_t index, CaromForm *form);
void carom_toolbox_set_value(CaromToolbox *self, size_t index, const CaromProperty *property,
                             double value, bool last);

/* Loads a generated table into the document and offers its form. */
void carom_toolbox_new_table(CaromToolbox *self);

typedef struct {
    bool enabled, grid, vertices, centres, angles, touching;
} CaromSnapOptions;

extern const CaromPropertyTable carom_snap_properties;

/* The caller may write to it. */
CaromSnapOptions *carom_toolbox_get_snap_options(CaromToolbox *self);

typedef void (*CaromReferencePicked)(CaromKey key, void *data);

/* Makes the next click on the canvas name an object that has one of `roles`, which are
 * CAROM_ROLE_BITs, and select nothing. Escape, or another tool or selection, ends
 * the wait without a call. */
void carom_toolbox_pick_reference(CaromToolbox *self, unsigned roles, CaromReferencePicked picked,
                                  void *data);

/* Ends the wait if it is for this `data`. */
void carom_toolbox_forget_reference_pick(CaromToolbox *self, void *data);

/* The picked vertex of the selected outline. False if there is none. */
bool carom_toolbox_get_vertex(CaromToolbox *self, CaromKey *key, size_t *index);
void carom_toolbox_pick_vertex(CaromToolbox *self, size_t index);

#endif
