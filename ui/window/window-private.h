/* What the window's own files share. */
#ifndef CAROM_WINDOW_PRIVATE_H
#define CAROM_WINDOW_PRIVATE_H

#include "formats/format.h"
#include "storage/storage.h"
#include "window.h"

#define CAROM_RESOURCE_PATH "/org/carom/Carom"

typedef struct {
    const CaromFormat *format; /* NULL before the first export. */
    char *path;
    CaromExportOptions options;
    CaromViewOptions view;
} CaromExportChoice;

struct _CaromWindow {
    GtkApplicationWindow parent_instance;

    CaromEditor *editor;
    CaromDocument *document; /* The editor's. */
    CaromPlayback *playback; /* The editor's. */
    CaromToolbox *toolbox;
    CaromStorage *storage;

    GtkWidget *header, *title, *subtitle, *undo_button, *redo_button;
    GtkMenuButton *open_button, *export_button, *menu_button;
    GtkBox *body, *stage;
    GtkOverlay *overlay;
    GtkStack *views;
    GtkWidget *toolbar, *canvas, *toast, *sidebar, *monitors;

    GtkWidget *view3d; /* Made on first use. */
    GtkWidget *view3d_button, *view3d_folder;
    void *view3d_options;
    bool lacks_opengl;

    CaromExportChoice last_export;
    bool presenting, in_conflict;
};

/* Callbacks that outlive a main loop turn hold a reference and check this. */
static inline bool carom_window_is_closed(CaromWindow *self)
{
    return self->editor == NULL;
}

/* window.c */
void carom_window_focus_view(CaromWindow *self);
void carom_window_toggle_presenting(CaromWindow *self);
const char *carom_window_get_scene_name(CaromWindow *self);
/* The scene's file, or a name made from its title, with this extension. Free with g_free. */
char *carom_window_suggest_path(CaromWindow *self, const char *extension);

/* window-files.c */
void carom_window_init_files(CaromWindow *self);
void carom_window_new_room(CaromWindow *self);
void carom_window_new_table(CaromWindow *self);
void carom_window_open_example(CaromWindow *self, const char *name);
void carom_window_choose_file(CaromWindow *self);
void carom_window_save(CaromWindow *self);
void carom_window_save_as(CaromWindow *self);

/* window-clipboard.c */
void carom_window_cut(CaromWindow *self);
void carom_window_copy(CaromWindow *self);
void carom_window_paste(CaromWindow *self);

/* window-export.c */
void carom_window_export(CaromWindow *self, const CaromFormat *format);
void carom_window_export_again(CaromWindow *self);

/* window-3d.c */
void carom_window_init_3d(CaromWindow *self);
bool carom_window_is_3d(CaromWindow *self);
void carom_window_show_2d(CaromWindow *self);
void carom_window_show_3d(CaromWindow *self);
void carom_window_save_3d_picture(CaromWindow *self);

#endif
