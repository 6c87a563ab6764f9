/* Makes GActions and shortcuts from the tables of actions, commands and tools. */
#include "actions.h"

#include "action-table.h"
#include "editor/commands.h"
#include "window-private.h"

#include <glib/gi18n.h>
#include <string.h>

const char *carom_action_group_get_title(CaromActionGroup group)
{
    switch (group) {
    case CAROM_ACTIONS_FILE:
        return C_("group of actions", "File");
    case CAROM_ACTIONS_EDIT:
        return C_("group of actions", "Edit");
    case CAROM_ACTIONS_SELECT:
        return C_("group of actions", "Select");
    case CAROM_ACTIONS_ORGANISE:
        return C_("group of actions", "Organise");
    case CAROM_ACTIONS_TRANSFORM:
        return C_("group of actions", "Transform");
    case CAROM_ACTIONS_ALIGN:
        return C_("group of actions", "Align");
    case CAROM_ACTIONS_OUTLINE:
        return C_("group of actions", "Outline");
    case CAROM_ACTIONS_TIME:
        return C_("group of actions", "Time");
    case CAROM_ACTIONS_VIEW:
        return C_("group of actions", "View");
    case CAROM_ACTIONS_WINDOW:
        return C_("group of actions", "Window");
    case CAROM_ACTIONS_TOOLS:
        return C_("group of actions", "Tools");
    case CAROM_ACTIONS_CANVAS:
        return C_("group of actions", "Canvas");
    case CAROM_ACTIONS_NONE:
        break;
    }
    g_return_val_if_reached("");
}

static CaromActionGroup get_group(const CaromCommand *command)
{
    switch (command->section) {
    case CAROM_SECTION_EDIT:
        return CAROM_ACTIONS_EDIT;
    case CAROM_SECTION_SELECT:
        return CAROM_ACTIONS_SELECT;
    case CAROM_SECTION_ORGANISE:
        return CAROM_ACTIONS_ORGANISE;
    case CAROM_SECTION_TRANSFORM:
        return CAROM_ACTIONS_TRANSFORM;
    case CAROM_SECTION_ALIGN:
        return CAROM_ACTIONS_ALIGN;
    case CAROM_SECTION_OUTLINE:
        return CAROM_ACTIONS_OUTLINE;
    }
    g_return_val_if_reached(CAROM_ACTIONS_NONE);
}

bool carom_actions_get_info(size_t index, CaromActionInfo *info)
{
    if (index < carom_action_count) {
        const CaromAction *action = &carom_actions[index];
        *info =
            (CaromActionInfo){action->name, NULL, _(action->label), action->group, action->accel};
        return true;
    }
    index -= carom_action_count;
    if (index < carom_command_count) {
        const CaromCommand *command = &carom_commands[index];
        *info = (CaromActionInfo){command->name, NULL, _(command->label), get_group(command),
                                  command->accel};
        return true;
    }
    const CaromToolInfo *tool = carom_tool_get_info(index - carom_command_count);
    if (tool)
        *info =
            (CaromActionInfo){"tool", tool->id, _(tool->label), CAROM_ACTIONS_TOOLS, tool->accel};
    return tool != NULL;
}

char *carom_actions_get_main_accel(const CaromActionInfo *info)
{
    return info->accel ? g_strndup(info->accel, strcspn(info->accel, "|")) : NULL;
}

static GSimpleAction *find(CaromWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

static bool is_on(CaromWindow *window, const CaromAction *action)
{
    if (action->is_on)
        return action->is_on(window);
    return carom_property_get(carom_property_find(&carom_view_properties, action->option),
                              carom_editor_get_options(window->editor)) != 0;
}

void carom_actions_refresh(CaromWindow *window)
{
    for (size_t i = 0; i < carom_action_count; i++) {
        const CaromAction *action = &carom_actions[i];
        if (action->is_enabled)
            g_simple_action_set_enabled(find(window, action->name), action->is_enabled(window));
        if (action->is_on || action->option)
            g_simple_action_set_state(find(window, action->name),
                                      g_variant_new_boolean(is_on(window, action)));
    }
    g_simple_action_set_state(find(window, "tool"),
                              g_variant_new_string(carom_toolbox_get_active(window->toolbox)->id));
}

/* Apart from the rest, which is refreshed at every frame: these may look at a large selection. */
static void refresh_commands(CaromWindow *window)
{
    for (size_t i = 0; i < carom_command_count; i++) {
        const CaromCommand *command = &carom_commands[i];
        g_simple_action_set_enabled(find(window, command->name),
                                    !command->is_enabled || command->is_enabled(window->editor));
    }
    carom_actions_refresh(window);
}

static gconstpointer get_row(GSimpleAction *action)
{
    return g_object_get_data(G_OBJECT(action), "row");
}

static void on_action(GSimpleAction *source, GVariant *parameter, gpointer data)
{
    CaromWindow *window = data;
    const CaromAction *action = get_row(source);
    if (action->run) {
        action->run(window);
        return;
    }
    CaromViewOptions options = *carom_editor_get_options(window->editor);
    carom_property_set(carom_property_find(&carom_view_properties, action->option), &options,
                       !is_on(window, action));
    carom_editor_set_options(window->editor, &options);
}

static void on_command(GSimpleAction *source, GVariant *parameter, gpointer data)
{
    CaromWindow *window = data;
    const CaromCommand *command = get_row(source);
    carom_toolbox_finish(window->toolbox);
    if (!command->is_enabled || command->is_enabled(window->editor))
        command->run(window->editor, command);
}

static void on_tool(GSimpleAction *source, GVariant *id, gpointer data)
{
    carom_toolbox_choose(CAROM_WINDOW(data)->toolbox, g_variant_get_string(id, NULL));
}

static void on_export(GSimpleAction *source, GVariant *name, gpointer data)
{
    const CaromFormat *format = carom_format_find(g_variant_get_string(name, NULL));
    if (format && format->write)
        carom_window_export(data, format);
}

static void on_open_example(GSimpleAction *source, GVariant *name, gpointer data)
{
    carom_window_open_example(data, g_variant_get_string(name, NULL));
}

static void on_open_path(GSimpleAction *source, GVariant *path, gpointer data)
{
    g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_bytestring(path));
    carom_window_open(data, file);
}

static void on_open_uri(GSimpleAction *source, GVariant *uri, gpointer data)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    carom_window_open(data, file);
}

static void add_action(CaromWindow *window, const char *name, bool is_switch, GCallback activate,
                       gconstpointer row)
{
    g_autoptr(GSimpleAction) action =
        is_switch ? g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE))
                  : g_simple_action_new(name, NULL);
    g_object_set_data(G_OBJECT(action), "row", (gpointer)row);
    g_signal_connect(action, "activate", activate, window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

/* Keys reach the window only after the focused widget has passed on them. Application accelerators
 * come first instead, and would take letters and Ctrl+C from a field that is being typed in. */
static void add_keys(CaromWindow *window)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    CaromActionInfo info;
    for (size_t i = 0; carom_actions_get_info(i, &info); i++) {
        if (!info.accel)
            continue;
        g_autofree char *name = g_strconcat("win.", info.name, NULL);
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(info.accel),
                                                 gtk_named_action_new(name));
        if (info.target)
            gtk_shortcut_set_arguments(shortcut, g_variant_new_string(info.target));
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    }
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

void carom_actions_install(CaromWindow *window)
{
    static const GActionEntry with_parameters[] = {
        {.name = "tool", .activate = on_tool, .parameter_type = "s", .state = "'select'"},
        {.name = "export", .activate = on_export, .parameter_type = "s"},
        {.name = "open-example", .activate = on_open_example, .parameter_type = "s"},
        {.name = "open-path", .activate = on_open_path, .parameter_type = "ay"},
        {.name = "open-uri", .activate = on_open_uri, .parameter_type = "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), with_parameters,
                                    G_N_ELEMENTS(with_parameters), window);
    for (const CaromAction *row = carom_actions; row < carom_actions + carom_action_count; row++)
        add_action(window, row->name, row->is_on || row->option, G_CALLBACK(on_action), row);
    for (size_t i = 0; i < carom_command_count; i++)
        add_action(window, carom_commands[i].name, false, G_CALLBACK(on_command),
                   &carom_commands[i]);
    add_keys(window);

    const struct {
        gpointer source;
        const char *signal;
        void (*refresh)(CaromWindow *window);
    } causes[] = {
        {window->document, "state-changed", refresh_commands},
        {window->document, "selection-changed", refresh_commands},
        {window->document, "replaced", refresh_commands},
        {window->playback, "state-changed", carom_actions_refresh},
        {window->playback, "frame-changed", carom_actions_refresh},
        {window->editor, "options-changed", carom_actions_refresh},
        {window->toolbox, "tool-changed", carom_actions_refresh},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        g_signal_connect_object(causes[i].source, causes[i].signal, G_CALLBACK(causes[i].refresh),
                                window, G_CONNECT_SWAPPED);
    refresh_commands(window);
}
