/* A command's options and operands. Failures are printed. */
#ifndef CAROM_ARGUMENTS_H
#define CAROM_ARGUMENTS_H

#include "scene/property.h"

#include <glib.h>

/* What was given for the rows of a property table. */
typedef struct {
    const CaromPropertyTable *table;
    char *texts[CAROM_MAX_TABLE_ROWS];
    gboolean on[CAROM_MAX_TABLE_ROWS], off[CAROM_MAX_TABLE_ROWS];
    GStringChunk *strings;
} CaromTableOptions;

/* Offers each row as --KEY VALUE, or a switch as --KEY and --no-KEY, under a heading in the help.
 * `options` must outlive the context. */
void carom_table_options_add(CaromTableOptions *options, GOptionContext *context,
                             const CaromPropertyTable *table, const char *name,
                             const char *heading);
bool carom_table_options_has(const CaromTableOptions *options, size_t row);
bool carom_table_options_apply(const CaromTableOptions *options, void *owner);
void carom_table_options_clear(CaromTableOptions *options);

/* Leaves the operands from argv[1] on. `usage` names them, one word each. */
bool carom_arguments_parse(GOptionContext *context, const char *usage, int argc, char **argv);

/* Reads --KEY's text like the export option `like`. NULL text leaves `value` alone. */
bool carom_arguments_parse_time(const char *key, const char *like, const char *text, double *value);

#endif
