/* An editor under test. */
#ifndef CAROM_TEST_EDITOR_FIXTURE_H
#define CAROM_TEST_EDITOR_FIXTURE_H

#include "editor/commands.h"
#include "scenes.h"

typedef struct {
    CaromEditor *editor;
    CaromDocument *document;
    CaromPlayback *playback;
    char *message; /* The last one. */
} Fixture;

/* The test starts with these objects loaded, in a view of 800 by 600. */
void add_editor_test(const char *path, const char *objects, void (*test)(Fixture *, const void *));

/* Waits until the frame shows all that was asked for. */
const CaromFrame *settle(Fixture *f);
void seek(Fixture *f, double time);

/* As the user sees it; it must be there. */
CaromObject get_shown(Fixture *f, const char *id);

/* These edit through the editor, which must accept. */
void set_value(Fixture *f, const char *id, const char *key, double value);
void transform_selection(Fixture *f, CaromTransform transform);

/* In the settled frame; NULL if it is not there. */
const CaromFrameJoint *find_joint(Fixture *f, const char *id);

#define assert_point(point, to_x, to_y, tolerance)                                                 \
    g_assert_cmpfloat(vec_distance(point, vec(to_x, to_y)), <=, tolerance)

const CaromCommand *find_command(const char *name);
/* It must be enabled. */
void run_command(Fixture *f, const char *name);

#endif
