/* What the tests of documents and editors share. */
#ifndef CAROM_TESTS_DOCUMENT_SCENES_H
#define CAROM_TESTS_DOCUMENT_SCENES_H

#include "document/document.h"

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-9)

/* `objects` is what stands inside the scene element. */
CaromScene *parse_scene(const char *objects);
void load_scene(CaromDocument *document, const char *objects);

/* The file that the document would save. */
char *write_document(CaromDocument *document);

/* It must exist. */
const CaromObject *find_object(CaromDocument *document, const char *id);
size_t count_objects(CaromDocument *document);
size_t count_overlaps(const CaromScene *scene);

/* Ids are separated by spaces. */
void select_ids(CaromDocument *document, const char *ids);
void assert_selected(CaromDocument *document, const char *ids);

CaromObject draft_circle(double x, double y, double radius);

/* Counts a signal's emissions in `*count`. */
void count_signal(void *instance, const char *signal, int *count);

/* Runs the main loop until the condition holds, and fails if it never does. */
#define WAIT_UNTIL(condition)                                                                      \
    do {                                                                                           \
        gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND;                        \
        while (!(condition))                                                                       \
            turn_main_loop(deadline);                                                              \
    } while (0)
void turn_main_loop(gint64 deadline);

#endif
