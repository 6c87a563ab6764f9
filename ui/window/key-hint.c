/* A caption and rows of key caps, which follow the frame on screen. */
#include "key-hint.h"

#include "document/storing.h"
#include "scene/motor-keys.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>
#include <string.h>

#define CAPS_PER_ROW 10

struct _CaromKeyHint {
    GtkWidget parent_instance;
    CaromEditor *editor;
    GtkWidget *caption, *grid;
    const CaromScene *scene; /* The one whose keys are listed, or NULL if nothing could have one. */
    uint32_t keys[CAROM_MOTOR_KEY_COUNT];
    GtkWidget *caps[CAROM_MOTOR_KEY_COUNT];
    size_t count;
};

G_DEFINE_FINAL_TYPE(CaromKeyHint, carom_key_hint, GTK_TYPE_WIDGET)

static GtkWidget *make_cap(uint32_t key)
{
    static const char *const arrows[] = {
        [CAROM_KEY_LEFT] = N_("Left arrow key"),
        [CAROM_KEY_RIGHT] = N_("Right arrow key"),
        [CAROM_KEY_UP] = N_("Up arrow key"),
        [CAROM_KEY_DOWN] = N_("Down arrow key"),
    };
    char letter[2];
    const char *symbol = carom_motor_key_get_symbol(key, letter);
    GtkWidget *cap = gtk_label_new(symbol);
    g_autofree char *name = key < G_N_ELEMENTS(arrows) ? g_strdup(_(arrows[key]))
                                                       : g_strdup_printf(_("%s key"), symbol);
    carom_widget_set_label(cap, name);
    gtk_widget_add_css_class(cap, "key");
    return cap;
}

static void list_keys(CaromKeyHint *self)
{
    uint32_t keys[CAROM_MOTOR_KEY_COUNT];
    size_t count = self->scene ? carom_scene_list_motor_keys(self->scene, keys) : 0;
    if (count == self->count && memcmp(keys, self->keys, count * sizeof *keys) == 0)
        return;
    for (size_t i = 0; i < self->count; i++)
        gtk_grid_remove(GTK_GRID(self->grid), self->caps[i]);
    self->count = count;
    for (size_t i = 0; i < count; i++) {
        self->keys[i] = keys[i];
        self->caps[i] = make_cap(keys[i]);
        gtk_grid_attach(GTK_GRID(self->grid), self->caps[i], (int)(i % CAPS_PER_ROW),
                        (int)(i / CAPS_PER_ROW), 1, 1);
    }
}

static void refresh(CaromKeyHint *self)
{
    const CaromFrame *frame = carom_editor_get_frame(self->editor);
    const CaromScene *scene = frame->joint_count + frame->emitter_count > 0 ? frame->scene : NULL;
    if (scene != self->scene) {
        carom_scene_hold(&self->scene, scene);
        list_keys(self);
        if (scene && carom_scene_has_score(scene))
            gtk_widget_add_css_class(GTK_WIDGET(self), "below-score");
        else
            gtk_widget_remove_css_class(GTK_WIDGET(self), "below-score");
    }
    gtk_widget_set_visible(GTK_WIDGET(self),
                           self->count > 0 && carom_editor_get_options(self->editor)->hints);
    for (size_t i = 0; i < self->count; i++) {
        if (frame->keys_down[self->keys[i]])
            gtk_widget_add_css_class(self->caps[i], "down");
        else
            gtk_widget_remove_css_class(self->caps[i], "down");
    }
    bool is_playing = carom_playback_is_playing(carom_editor_get_playback(self->editor));
    const char *caption = is_playing ? _("Hold to drive") : _("Play, then hold to drive");
    if (frame->joint_count == 0)
        caption = is_playing ? _("Press to fire") : _("Play, then press to fire");
    if (!g_str_equal(caption, gtk_label_get_text(GTK_LABEL(self->caption))))
        gtk_label_set_text(GTK_LABEL(self->caption), caption);
}

static void carom_key_hint_init(CaromKeyHint *self)
{
    self->caption = gtk_label_new(NULL);
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);
    gtk_widget_set_parent(self->caption, GTK_WIDGET(self));
    gtk_widget_set_parent(self->grid, GTK_WIDGET(self));
}

static void carom_key_hint_dispose(GObject *object)
{
    CaromKeyHint *self = CAROM_KEY_HINT(object);
    g_clear_pointer(&self->caption, gtk_widget_unparent);
    g_clear_pointer(&self->grid, gtk_widget_unparent);
    carom_scene_hold(&self->scene, NULL);
    G_OBJECT_CLASS(carom_key_hint_parent_class)->dispose(object);
    g_clear_object(&self->editor);
}

static void carom_key_hint_class_init(CaromKeyHintClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_key_hint_dispose;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BOX_LAYOUT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "keyhint");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

GtkWidget *carom_key_hint_new(CaromEditor *editor)
{
    CaromKeyHint *self = g_object_new(CAROM_TYPE_KEY_HINT, "halign", GTK_ALIGN_CENTER, "valign",
                                      GTK_ALIGN_START, "can-target", FALSE, NULL);
    self->editor = g_object_ref(editor);
    carom_widget_set_label(GTK_WIDGET(self), _("Keys of the scene"));
    g_signal_connect_object(editor, "redraw", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(carom_editor_get_playback(editor), "state-changed", G_CALLBACK(refresh),
                            self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
