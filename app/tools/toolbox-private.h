/* Shared by the toolbox's own files: toolbox.c (lifetime and state), input.c and forms.c. */
#ifndef CAROM_TOOLBOX_PRIVATE_H
#define CAROM_TOOLBOX_PRIVATE_H

#include "tool.h"

/* Changes that the tools did not make. They are handled later, never inside the signal that reports
 * them, because ending a gesture edits the document or the run. */
typedef struct {
    bool replaced; /* Another scene. */
    bool rewound;  /* A reset, or a step back in time. */
    bool edited;   /* Other code changed the objects or the selection. */
    bool moved;    /* Time went on. */
    bool rescaled;
} CaromPendingEvents;

struct _CaromToolbox {
    GObject parent;
    CaromToolContext context;
    CaromTool **tools; /* One for each class. */
    CaromTool *active;

    unsigned depth; /* Of nested calls into the toolbox; changes during them are its own. */
    CaromPendingEvents pending;
    unsigned pending_source;
    double time; /* Of the run, and whether it was live, when last seen. */
    bool was_live;
    double adapted_extent;

    bool has_crosshair; /* The keyboard moved the pointer last. */
    bool key_pressed;   /* And holds its button. */
    CaromVec mouse_position;

    struct {
        CaromReferencePicked picked; /* NULL unless a click is awaited. */
        void *data;
        unsigned roles;
    } reference;

    unsigned emitted_forms;
    CaromKey emitted_vertex_key;
    size_t emitted_vertex_index;
};

/* Around every public call that may act: handles pending events first, and emits signals last. */
void carom_toolbox_enter(CaromToolbox *self);
void carom_toolbox_exit(CaromToolbox *self);

/* Ends the press and all else that is under way. Returns whether anything was. */
bool carom_toolbox_stop(CaromToolbox *self, bool keep);

/* Lets the active tool look at what is under the pointer now, unless it is busy with a press. */
void carom_toolbox_hover(CaromToolbox *self);

CaromTool *carom_toolbox_find(CaromToolbox *self, const char *id);

void carom_toolbox_draw_crosshair(CaromToolbox *self, const CaromOverlay *overlay);

/* Differs whenever a form or a value in one does. */
unsigned carom_toolbox_hash_forms(CaromToolbox *self);

/* While a reference is being picked, these stand for the active tool's hover and press. */
void carom_toolbox_hover_reference(CaromToolbox *self);
void carom_toolbox_press_reference(CaromToolbox *self);

#endif
