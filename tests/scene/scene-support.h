/* What the tests of every reader and writer share. */
#ifndef CAROM_SCENE_SUPPORT_H
#define CAROM_SCENE_SUPPORT_H

#include "scene/io/file.h"

#include <glib.h>
#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromScene, carom_scene_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromReport, carom_report_clear)

typedef bool (*SceneWriter)(const CaromScene *scene, FILE *stream);

/* A text, and the line and words of what a reader must say about it. */
typedef struct {
    const char *text;
    size_t line;
    const char *words;
} Complaint;

/* Fails the test on any warning or error. */
CaromScene *read_clean(CaromSceneReader reader, const char *text);

char *write_text(SceneWriter writer, const CaromScene *scene);

/* The content of a file in tests/formats/samples. */
char *load_sample(const char *name);
CaromScene *read_sample(CaromSceneReader reader, const char *name); /* As read_clean. */

/* Compares with the scene that `xml` holds. */
void assert_scene_is(const CaromScene *scene, const char *xml);
void assert_same_scenes(const CaromScene *a, const CaromScene *b);

void assert_builds_a_world(const CaromScene *scene);

/* Each text must be refused if `severity` is an error, and must otherwise load. */
void assert_complaints(CaromSceneReader reader, CaromSeverity severity, const Complaint *complaints,
                       size_t count);

/* Every kind, with numbers of all sizes and text that each format has to escape. */
CaromScene *make_random_scene(GRand *random);

#endif
