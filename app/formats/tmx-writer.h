/* What the two halves of the Tiled writer share. */
#ifndef CAROM_TMX_WRITER_H
#define CAROM_TMX_WRITER_H

#include "tmx-names.h"

#include <glib.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    const CaromScene *scene;
    int version;          /* Of the scene format. */
    bool came_from_tiled; /* Then a game may know its properties, so fewer get a prefix. */
    double scale;
    CaromVec origin;
    int depth;           /* Of the element that is open. */
    bool has_properties; /* That element is <properties>. */
    GHashTable *types;   /* From CAROM_TMX_KEPT_TYPES. */
    GHashTable *objects_by_id;
} CaromTmxWriter;

/* Writes "<NAME" on a new line, or the whole closing tag of the element that is open. */
void carom_tmx_start_tag(CaromTmxWriter *writer, const char *name);
void carom_tmx_close_element(CaromTmxWriter *writer, const char *name);
/* Ends a start tag whose element has children. */
void carom_tmx_open_element(CaromTmxWriter *writer);

/* The first of these opens <properties>, which carom_tmx_end_properties closes if there was one. */
void carom_tmx_write_property(CaromTmxWriter *writer, const char *name, const char *type,
                              const char *value);
/* `owner` is an object, or the settings for a row of the world. */
void carom_tmx_write_value(CaromTmxWriter *writer, const CaromProperty *row, const void *owner);
/* `kind` is that of their owner, or NULL for the scene. */
void carom_tmx_write_customs(CaromTmxWriter *writer, const CaromCustom *customs, uint32_t count,
                             const CaromKindClass *kind);
void carom_tmx_end_properties(CaromTmxWriter *writer);

/* Tiled's id for an object. */
static inline size_t carom_tmx_get_number(const CaromTmxWriter *writer, const CaromObject *object)
{
    return carom_scene_get_index(writer->scene, object->key) + 1;
}

#endif
