/* Decides which key events go to the scene, and sees that no key is left down. */
#include "motor-keys.h"

#include "editor/keys.h"
#include "panels/key-control.h"
#include "widgets/input.h"
#include "window-private.h"

#include <string.h>

#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

static bool is_focus_in_menu(CaromWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    return focus && gtk_widget_get_native(focus) != GTK_NATIVE(window);
}

static bool is_typing(CaromWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    return GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus) || carom_key_control_is_listening(focus);
}

static gboolean on_pressed(CaromWindow *window, guint keyval, guint keycode, GdkModifierType state)
{
    uint32_t key = carom_input_get_motor_key(keyval, keycode);
    if (key == CAROM_KEY_NONE || (state & SHORTCUT_MODIFIERS) || is_typing(window) ||
        is_focus_in_menu(window))
        return FALSE;
    /* It stays the scene's until it comes up, or its repeats would fire a shortcut on a pause. */
    window->held_keys[key] |= carom_editor_press_key(window->editor, key);
    return window->held_keys[key];
}

static void on_released(CaromWindow *window, guint keyval, guint keycode)
{
    uint32_t key = carom_input_get_motor_key(keyval, keycode);
    if (window->held_keys[key])
        carom_editor_release_key(window->editor, key);
    window->held_keys[key] = false;
}

/* The release of a key would now go elsewhere. */
static void on_focus_changed(CaromWindow *window)
{
    if (carom_window_is_closed(window) ||
        (gtk_window_is_active(GTK_WINDOW(window)) && !is_focus_in_menu(window)))
        return;
    memset(window->held_keys, 0, sizeof window->held_keys);
    carom_editor_release_keys(window->editor);
}

/* The scene comes before a focused slider too, which would otherwise take a car's arrow keys. */
void carom_motor_keys_install(CaromWindow *window)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_pressed), window);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_released), window);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    g_signal_connect(window, "notify::is-active", G_CALLBACK(on_focus_changed), NULL);
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(on_focus_changed), NULL);
}
