/* The interface of a tool, and the context that the tools of one toolbox share. */
#ifndef CAROM_TOOL_H
#define CAROM_TOOL_H

#include "overlay.h"
#include "toolbox.h"

/* A press that moves fewer pixels than this is a click. */
#define CAROM_DRAG_PIXELS 4.0

typedef struct CaromTool CaromTool;
typedef struct CaromGeneratorHistory CaromGeneratorHistory;
typedef struct CaromToolClass CaromToolClass;

typedef struct {
    CaromEditor *editor;
    CaromDocument *document;
    CaromPlayback *playback;
    CaromSnapOptions snapping;
    CaromTool *blast_tool; /* The Blast tool, which the Cue tool fires too. */
    CaromGeneratorHistory *fills, *tables;

    CaromPointer pointer; /* The latest. */
    CaromVec press_position;
    bool hovering; /* The pointer is over the canvas. */
    bool pressed;
    bool dragged; /* This press has become more than a click. */

    CaromKey vertex_key; /* The outline with a picked vertex, or CAROM_NO_KEY. */
    size_t vertex_index;
    uint64_t generation; /* Grows whenever the objects or the selection may differ. */
} CaromToolContext;

/* Small edits in a row, such as nudges, that merge into one undo step. Starts zeroed. */
typedef struct {
    uint64_t revision; /* The document's, after the last of them. */
    uint64_t before;
} CaromUndoGroup;

/* The first member of each tool's own struct, which starts zeroed. */
struct CaromTool {
    const CaromToolClass *class;
    CaromToolContext *context;
    bool is_in_use; /* Used or configured in this scene, so its sizes are left alone. */
};

/* An accepted press ends in exactly one `release` or `cancel`. NULL hooks are skipped. */
struct CaromToolClass {
    CaromToolInfo info;
    size_t size;
    const char *cursor;
    bool takes_secondary; /* Otherwise that button only opens the view's menu. */
    bool needs_drag;      /* A click is no use, so Enter presses and the next Enter releases. */
    bool takes_arrows;    /* They go to `key`, instead of moving the crosshair. */
    bool holds_objects;   /* Its drag has an undo step open, which another edit must end. */

    const char *form_title;
    const CaromPropertyTable *form;
    size_t form_offset; /* Of the settings that it describes, in the tool's struct. */

    void (*init)(CaromTool *tool);
    void (*finalize)(CaromTool *tool);
    void (*adapt_to_scene)(CaromTool *tool); /* The scene is new, or its scale is: choose sizes. */
    void (*form_changed)(CaromTool *tool, const CaromProperty *property);

    void (*hover)(CaromTool *tool, const CaromPointer *pointer);
    bool (*scroll)(CaromTool *tool, const CaromPointer *pointer, double steps_up);
    bool (*key)(CaromTool *tool, CaromInputKey key, CaromModifiers modifiers);
    bool (*press)(CaromTool *tool, const CaromPointer *pointer);
    void (*drag)(CaromTool *tool, const CaromPointer *pointer);
    void (*tick)(CaromTool *tool); /* The bodies moved during a press. */
    void (*release)(CaromTool *tool, const CaromPointer *pointer); /* After a last `drag`. */

    /* Drops all that is under way, pressed or not, and returns whether anything was. */
    bool (*cancel)(CaromTool *tool);
    /* Drops only the last part of it, between presses. False if there is none. */
    bool (*take_back)(CaromTool *tool);
    /* Keeps what can be kept. `cancel` follows. */
    void (*finish)(CaromTool *tool);

    const char *(*get_hint)(CaromTool *tool);
    const char *(*get_cursor)(CaromTool *tool);
    void (*draw)(CaromTool *tool, const CaromOverlay *overlay);
};

extern const CaromToolClass carom_select_tool, carom_circle_tool, carom_fixed_circle_tool,
    carom_segments_tool, carom_polygon_tool, carom_shape_tool, carom_box_tool, carom_sensor_tool,
    carom_moving_polygon_tool, carom_hinge_tool, carom_link_tool, carom_fill_tool, carom_grab_tool,
    carom_cue_tool, carom_blast_tool;

extern const CaromToolClass carom_emitter_tool, carom_aim_tool;
extern const CaromToolClass carom_label_tool, carom_ruler_tool, carom_protractor_tool;

/* The radius of a new ball: like those in the scene, or a round fraction of its extent, which is
 * smaller for one of `many`. */
double carom_tool_suggest_radius(const CaromToolContext *context, bool many);

/* Marks the object under the pointer; CAROM_NO_KEY for none. */
void carom_tool_highlight(const CaromToolContext *context, CaromKey key);

/* The only selected object, as the user sees it. False if there is not exactly one. */
bool carom_tool_get_only_selected(const CaromToolContext *context, CaromObject *draft);

/* Of an object as the user sees it. A joint's hold its anchors. */
CaromBounds carom_tool_get_bounds(const CaromToolContext *context, const CaromObject *draft);
CaromBounds carom_tool_get_batch_bounds(const CaromToolContext *context, CaromBatch *batch);

/* The selected outline and its picked vertex. False if there is none. */
bool carom_tool_get_vertex(const CaromToolContext *context, CaromObject *outline, size_t *index);

/* Put these around each edit of the group. */
void carom_undo_group_begin(CaromUndoGroup *group, CaromDocument *document, const char *label);
void carom_undo_group_commit(CaromUndoGroup *group, CaromDocument *document);

/* A unit step for an arrow key, and zero for any other. */
CaromVec carom_input_get_direction(CaromInputKey key);

/* Shortened if need be to a speed that the engine takes. */
CaromVec carom_tool_limit_velocity(CaromVec velocity);

#endif
