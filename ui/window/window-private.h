/* What the window's own files share. */
#ifndef CAROM_WINDOW_PRIVATE_H
#define CAROM_WINDOW_PRIVATE_H

#include "formats/format.h"
#include "storage/storage.h"
#include "timeline/dock.h"
#include "widgets/dialogs.h"
#include "window.h"

#define CAROM_RESOURCE_PATH "/org/carom/Carom"

typedef struct {
    unsigned document_id; /* Of the document that was exported; 0 before the first export. */
    const CaromFormat *format;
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
    GtkBox *body, *stage, *jobs;
    GtkOverlay *overlay;
    GtkStack *views;
    GtkWidget *toolbar, *canvas, *toast, *warning, *sidebar;
    CaromDock *dock; /* A reference, as actions ask for its state to the last. */

    GtkWidget *view3d; /* Made on first use. */
    GtkWidget *view3d_button, *view3d_folder;
    void *view3d_options;
    bool lacks_opengl;

    CaromExportChoice last_export;
    bool presenting, is_asking_about_conflict;
    bool held_keys[CAROM_KEY_COUNT]; /* Those that the scene took when they went down. */

    GCancellable *closing;   /* Cancelled when the window closes. */
    GCancellable *replacing; /* Of the pending action that replaces or closes the scene, or NULL. */
    GQueue waiting_for_save; /* Pending actions. */
};

/* Callbacks that outlive a main loop turn hold a reference and check this. */
static inline bool carom_window_is_closed(CaromWindow *self)
{
    return g_cancellable_is_cancelled(self->closing);
}

/* window.c */
/* A new cancellable that closing the window cancels too. */
GCancellable *carom_window_new_cancellable(CaromWindow *self);
void carom_window_focus_view(CaromWindow *self);
/* Commits a field that is being typed in, and a tool's unfinished work. */
void carom_window_finish_edits(CaromWindow *self);
void carom_window_toggle_presenting(CaromWindow *self);
const char *carom_window_get_scene_name(CaromWindow *self);
/* The scene's file, or a name made from its title, with this extension. Free with g_free. */
char *carom_window_suggest_path(CaromWindow *self, const char *extension);
/* A name that ends in no format's extension gets that of `suggestion`. */
void carom_window_choose_save_path(CaromWindow *self, const char *title, const char *suggestion,
                                   CaromPathChosen chosen, gpointer data);

/* window-open.c */
void carom_window_init_opening(CaromWindow *self);
void carom_window_new_room(CaromWindow *self);
void carom_window_new_table(CaromWindow *self);
void carom_window_open_example(CaromWindow *self, const char *name);
void carom_window_choose_file(CaromWindow *self);
/* `chosen` gets a reference to the window as its data. */
void carom_window_choose_scene_file(CaromWindow *self, const char *title, CaromFileChosen chosen);
/* The world position under a point of the window. False if that is not on the flat view. */
bool carom_window_locate(CaromWindow *self, double x, double y, CaromVec *world);
/* Drops the unsaved edits made so far. */
void carom_window_reload(CaromWindow *self);

/* window-import.c */
void carom_window_choose_import(CaromWindow *self);
/* False, and nothing happens, unless the file is an SVG drawing. */
bool carom_window_drop_drawing(CaromWindow *self, GFile *file, double x, double y);
/* Adds its objects, centred on `at` unless that is NULL, and shows the reader's warnings. */
void carom_window_add_scene(CaromWindow *self, const CaromScene *scene, const CaromReport *report,
                            const CaromVec *at, const char *label);

/* window-save.c */
void carom_window_init_saving(CaromWindow *self);
void carom_window_save(CaromWindow *self);
void carom_window_save_as(CaromWindow *self);

/* window-clipboard.c */
void carom_window_cut(CaromWindow *self);
void carom_window_copy(CaromWindow *self);
void carom_window_paste(CaromWindow *self);

/* window-images.c */
void carom_window_add_image(CaromWindow *self);
void carom_window_replace_picture(CaromWindow *self);
/* At a point of the window. False if the file's name is not a picture's. */
bool carom_window_drop_image(CaromWindow *self, GFile *file, double x, double y);

/* window-export.c */
void carom_window_export(CaromWindow *self, const CaromFormat *format);
void carom_window_export_again(CaromWindow *self);

/* window-warning.c */
void carom_window_add_warning(CaromWindow *self);

/* window-3d.c */
void carom_window_init_3d(CaromWindow *self);
bool carom_window_is_3d(CaromWindow *self);
void carom_window_show_2d(CaromWindow *self);
void carom_window_show_3d(CaromWindow *self);
void carom_window_save_3d_picture(CaromWindow *self);

#endif
