/* Lets one click on the canvas choose the object that a reference names. */
#include "toolbox-private.h"

#include "pick.h"

#include <glib/gi18n.h>

void carom_toolbox_pick_reference(CaromToolbox *self, unsigned roles, CaromReferencePicked picked,
                                  void *data)
{
    carom_toolbox_enter(self);
    carom_toolbox_stop(self, true);
    self->reference.roles = roles;
    self->reference.picked = picked;
    self->reference.data = data;
    carom_toolbox_exit(self);
}

void carom_toolbox_forget_reference_pick(CaromToolbox *self, void *data)
{
    if (self->reference.data == data)
        self->reference.picked = NULL;
}

/* A body counts even under a joint's pin or an image, and a group through its member. */
static CaromKey find_target(CaromToolbox *self)
{
    const CaromToolContext *context = &self->context;
    const CaromScene *scene = carom_document_get_scene(context->document);
    const CaromObject *top = carom_scene_find(scene, carom_pick_object(context, &context->pointer));
    const CaromKey keys[] = {top ? top->key : CAROM_NO_KEY,
                             carom_pick_body(context, &context->pointer, CAROM_PICK_PIXELS),
                             top ? top->group : CAROM_NO_KEY};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        const CaromObject *object = carom_scene_find(scene, keys[i]);
        if (object && self->reference.roles & CAROM_ROLE_BIT(carom_object_get_role(object)))
            return keys[i];
    }
    return CAROM_NO_KEY;
}

void carom_toolbox_hover_reference(CaromToolbox *self)
{
    carom_tool_highlight(&self->context, find_target(self));
}

void carom_toolbox_press_reference(CaromToolbox *self)
{
    CaromKey key = find_target(self);
    if (key == CAROM_NO_KEY) {
        carom_editor_say(self->context.editor, _("Nothing here can be chosen. Esc cancels"));
        return;
    }
    CaromReferencePicked picked = self->reference.picked;
    self->reference.picked = NULL;
    picked(key, self->reference.data);
}
