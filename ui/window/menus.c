/* Builds the menu models. */
#include "menus.h"

#include "actions.h"
#include "formats/format.h"
#include "recent-files.h"

#include <glib/gi18n.h>
#include <string.h>

#define LONGEST_PATH 56

char *carom_menus_shorten_path(const char *path)
{
    const char *home = g_get_home_dir();
    size_t length = strlen(home);
    if (!g_str_has_prefix(path, home) || path[length] != G_DIR_SEPARATOR)
        return g_filename_display_name(path);
    g_autofree char *shortened = g_strconcat("~", path + length, NULL);
    return g_filename_display_name(shortened);
}

static void append_action(GMenu *menu, const CaromActionInfo *info)
{
    g_autofree char *name = g_strconcat("win.", info->name, NULL);
    g_autofree char *accel = carom_actions_get_main_accel(info);
    g_autoptr(GMenuItem) item = g_menu_item_new(info->label, name);
    if (accel)
        g_menu_item_set_attribute(item, "accel", "s", accel);
    g_menu_append_item(menu, item);
}

static GMenu *add_section(GMenu *menu, const char *label)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(menu, label, G_MENU_MODEL(section));
    return section;
}

/* `names` are action names between spaces. */
static void add_actions(GMenu *menu, const char *names)
{
    GMenu *section = add_section(menu, NULL);
    g_auto(GStrv) wanted = g_strsplit(names, " ", -1);
    CaromActionInfo info;
    for (char **name = wanted; *name; name++)
        for (size_t i = 0; carom_actions_get_info(i, &info); i++)
            if (g_str_equal(info.name, *name))
                append_action(section, &info);
}

/* A submenu for each of the groups. */
static void add_groups(GMenu *menu, const CaromActionGroup *groups)
{
    GMenu *section = add_section(menu, NULL);
    CaromActionInfo info;
    for (const CaromActionGroup *group = groups; *group; group++) {
        g_autoptr(GMenu) submenu = g_menu_new();
        for (size_t i = 0; carom_actions_get_info(i, &info); i++)
            if (info.group == *group)
                append_action(submenu, &info);
        g_menu_append_submenu(section, carom_action_group_get_title(*group), G_MENU_MODEL(submenu));
    }
}

static void append_recent(GMenu *section, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *shown = g_file_is_native(file)
                                 ? carom_menus_shorten_path(g_file_peek_path(file))
                                 : g_file_get_parse_name(file);
    glong excess = g_utf8_strlen(shown, -1) - LONGEST_PATH;
    g_autoptr(GString) label = g_string_new(excess > 0 ? "…" : "");
    g_string_append(label, g_utf8_offset_to_pointer(shown, MAX(excess, 0)));
    /* A single underscore would mark a mnemonic. */
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, "win.open-uri", g_variant_new_string(uri));
    g_menu_append_item(section, item);
}

static void refresh_recent(GtkMenuButton *button, gpointer data)
{
    GMenu *section = data;
    g_autoptr(GPtrArray) files = carom_recent_files_list();
    g_menu_remove_all(section);
    for (guint i = 0; i < files->len; i++)
        append_recent(section, files->pdata[i]);
}

static void install_open(GtkMenuButton *button)
{
    g_autoptr(GMenu) menu = g_menu_new();
    add_actions(menu, "open import");
    add_actions(menu, "new new-table");
    GMenu *recent = add_section(menu, NULL);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    gtk_menu_button_set_create_popup_func(button, refresh_recent, g_object_ref(recent),
                                          g_object_unref);
}

static void install_export(GtkMenuButton *button)
{
    g_autoptr(GMenu) menu = g_menu_new();
    GMenu *section = NULL;
    for (size_t i = 0; carom_formats[i]; i++) {
        const CaromFormat *format = carom_formats[i];
        if (!section || format->kind != carom_formats[i - 1]->kind)
            section = add_section(menu, NULL);
        g_autofree char *label = g_strdup_printf("%s (.%s)", _(format->label), format->extension);
        g_autofree char *action = g_strconcat("win.export::", format->name, NULL);
        if (format->write)
            g_menu_append(section, label, action);
    }
    add_actions(menu, "save-3d-picture export-again");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void install_primary(GtkMenuButton *button)
{
    g_autoptr(GMenu) menu = g_menu_new();
    add_actions(menu, "new new-table new-window");
    add_actions(menu, "save save-as");
    add_actions(menu, "add-image");
    add_groups(menu, (CaromActionGroup[]){CAROM_ACTIONS_EDIT, CAROM_ACTIONS_SELECT,
                                          CAROM_ACTIONS_ORGANISE, CAROM_ACTIONS_TRANSFORM,
                                          CAROM_ACTIONS_ALIGN, CAROM_ACTIONS_OUTLINE,
                                          CAROM_ACTIONS_NONE});
    add_groups(menu,
               (CaromActionGroup[]){CAROM_ACTIONS_TIME, CAROM_ACTIONS_VIEW, CAROM_ACTIONS_NONE});
    add_actions(menu, "shortcuts about quit");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void carom_menus_install(GtkMenuButton *open, GtkMenuButton *export, GtkMenuButton *primary)
{
    install_open(open);
    install_export(export);
    install_primary(primary);
}

GMenuModel *carom_menus_make_context(void)
{
    GMenu *menu = g_menu_new();
    add_actions(menu, "cut copy paste duplicate delete");
    add_groups(menu, (CaromActionGroup[]){CAROM_ACTIONS_SELECT, CAROM_ACTIONS_ORGANISE,
                                          CAROM_ACTIONS_TRANSFORM, CAROM_ACTIONS_ALIGN,
                                          CAROM_ACTIONS_OUTLINE, CAROM_ACTIONS_NONE});
    add_actions(menu, "add-image pin-value");
    add_actions(menu, "group lock unlock-all");
    return G_MENU_MODEL(menu);
}
