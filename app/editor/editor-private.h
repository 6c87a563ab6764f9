/* What the files that make up an editor share. */
#ifndef CAROM_EDITOR_PRIVATE_H
#define CAROM_EDITOR_PRIVATE_H

#include "draw/scales.h"
#include "draw/scene-analysis.h"
#include "editor.h"
#include "live-sync.h"
#include "overlap-search.h"

/* Snapshots from the first edit of the open undo step. Drafts are copies of objects in `shown`.
 * That differs from the document after scrubbing back or restoring an earlier run, so only a
 * draft's difference from `shown` is applied. */
typedef struct {
    const CaromScene *shown, *latest, *document;
    GHashTable *motions; /* By key: the original motion of each body that the step moved. */
} CaromEditBaseline;

/* What Duplicate made last. */
typedef struct {
    CaromKey first_key;
    size_t count;
    CaromVec source; /* The centre of their originals. */
    /* Two points of the originals that lie far apart, by which to tell a turn. */
    size_t landmark_indices[2];
    CaromVec landmarks[2];
} CaromLastDuplicate;

struct _CaromEditor {
    GObject parent_instance;
    CaromDocument *document;
    CaromPlayback *playback;
    CaromRunState *run_state;
    CaromLiveSync *live_sync;
    CaromEditBaseline baseline;
    CaromLastDuplicate last_duplicate;
    CaromVec pivot;
    bool has_pivot;
    CaromScales scales;
    CaromOverlapSearch *overlaps;
    char *warning; /* The last one that was signalled. */

    const CaromFrame *visible; /* The last that had anything hidden, or NULL. */
    CaromViewport viewport;
    CaromBounds fitted; /* What to keep fitted as the size changes, while `is_fitted`. */
    CaromViewOptions options;
    CaromSceneAnalysis analysis; /* For the arrow scale; updated only while arrows are shown. */
    double followed_time;        /* Of the frame that the view last followed. */
    CaromKey hovered;
    double frame_seconds;
    GArray *predicted_keys; /* The keys of the bodies whose future is shown. */

    const GArray *coming_motions; /* The gestures that follow the change being made, or NULL. */
    CaromChange aim;              /* Its key is CAROM_NO_KEY for none. */
    bool keys_held[CAROM_KEY_COUNT];
    bool keeping_state; /* The run is about to be rebuilt, so edits are not synced to it. */
    bool scales_are_stale, is_fitted;
    bool has_trial; /* The forecast previews a change, such as a shot being aimed. */
};

/* The selected CaromKeys in drawing order, with spawned bodies last. */
GArray *carom_editor_list_selected(CaromEditor *self);

/* The same, with each joint or rider that holds only selected bodies. */
GArray *carom_editor_list_copied(CaromEditor *self);

void carom_editor_clear_baseline(CaromEditor *self, bool cancelled);

void carom_editor_init_view(CaromEditor *self);
void carom_editor_update_predicted_keys(CaromEditor *self);
void carom_editor_follow_selection(CaromEditor *self);
void carom_editor_emit_options_changed(CaromEditor *self);

#endif
