/* What the files that make up an editor share. */
#ifndef CAROM_EDITOR_PRIVATE_H
#define CAROM_EDITOR_PRIVATE_H

#include "editor.h"
#include "live-sync.h"
#include "overlap-search.h"
#include "scales.h"

/* How things stood when the open undo step was first edited through the editor. Drafts descend from
 * what was `seen` then, which differs from the document while the run is scrubbed back or is an
 * earlier one, so only their difference from it may be kept. */
typedef struct {
    const CaromScene *seen, *latest, *document;
    GHashTable *motions; /* By key, those of the bodies that the step has moved in the run. */
} CaromEditBaseline;

/* What Duplicate made last. */
typedef struct {
    CaromKey first_key;
    size_t count;
    CaromVec source; /* The centre of their originals. */
} CaromCopies;

struct _CaromEditor {
    GObject parent_instance;
    CaromDocument *document;
    CaromPlayback *playback;
    CaromRunState *present;
    CaromLiveSync *relay;
    CaromEditBaseline outset;
    CaromCopies copies;
    CaromScales scales;
    CaromOverlapSearch *overlaps;

    CaromViewport viewport;
    CaromBounds fitted; /* What to keep fitted as the size changes, while `is_fitted`. */
    CaromViewOptions options;
    double followed_time; /* Of the frame that the view last followed. */
    CaromKey hovered;
    GArray *subjects; /* The keys of the bodies whose future is shown. */

    bool keeping_state; /* The run is about to be rebuilt, so it needs no news. */
    bool scales_are_stale, is_fitted;
    bool trying; /* The forecast is that of a trial. */
};

void carom_editor_clear_baseline(CaromEditor *self, bool cancelled);

void carom_editor_init_view(CaromEditor *self);
void carom_editor_choose_subjects(CaromEditor *self);
void carom_editor_follow_selection(CaromEditor *self);
void carom_editor_emit_options_changed(CaromEditor *self);

#endif
