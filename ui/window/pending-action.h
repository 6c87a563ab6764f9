/* A request that takes several turns of the main loop: to save, or to replace or close the scene,
 * which must wait for a file, for a running save and for the user's answers. */
#ifndef CAROM_PENDING_ACTION_H
#define CAROM_PENDING_ACTION_H

#include "storage/load.h"
#include "window.h"

typedef struct CaromPendingAction CaromPendingAction;
typedef void (*CaromPendingStep)(CaromPendingAction *action);

/* It owns all that it points to, but `progress`. */
struct CaromPendingAction {
    CaromWindow *window;
    GCancellable *cancellable;
    CaromPendingStep run;        /* What it does once no work can be lost; NULL for a plain save. */
    CaromPendingStep resume;     /* Where it goes on after the save that it waits for. */
    GtkWidget *progress;         /* Of the load or save that it runs. */
    GFile *file;                 /* The file to open, or NULL. */
    CaromLoadedScene *loaded;    /* The scene to show, or NULL. */
    const CaromScene *discarded; /* Unsaved work that the user has agreed to lose, or NULL. */
    char *save_path;
    char *conflict_tag; /* Of the other program's contents that the user is asked about. */
};

/* An action with a `run` cancels the previous one, so that the latest request wins. */
CaromPendingAction *carom_pending_action_new(CaromWindow *window, CaromPendingStep run);
void carom_pending_action_free(CaromPendingAction *action);

/* Frees the action and returns true if it was cancelled or its window has closed. */
bool carom_pending_action_end_if_cancelled(CaromPendingAction *action);

/* Asks about unsaved work and saves it if the user wants, then runs the action and frees it. */
void carom_pending_action_run_when_safe(CaromPendingAction *action);

/* Saves the scene, then goes on as above. It is in window-save.c. */
void carom_pending_action_save(CaromPendingAction *action);

/* Returns true if a save is running; `resume` is then called once that has succeeded. */
bool carom_pending_action_wait_for_save(CaromPendingAction *action, CaromPendingStep resume);
void carom_pending_actions_resume(CaromWindow *window, bool saved);

/* Cancels the action that would replace or close the window's scene, if there is one. */
void carom_pending_actions_cancel(CaromWindow *window);

#endif
