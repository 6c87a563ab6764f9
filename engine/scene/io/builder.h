/* What every reader shares: a scene put together value by value, with the limits, ids, checks and
 * messages of the scene format.
 *
 * Values go to the object that has been begun, or else to the world. The first error sticks: later
 * calls do nothing, and finishing gives NULL. */
#ifndef CAROM_BUILDER_H
#define CAROM_BUILDER_H

#include "file-type.h"
#include "file.h"
#include "id-table.h"
#include "scene/buffer.h"
#include "scene/property.h"
#include "source.h"

typedef struct {
    CaromBuffer texts; /* Name, value, name, value... each with its zero byte. */
    CaromBuffer array; /* Of CaromCustom, whose pointers are set last. */
    uint32_t count;
} CaromCustomList;

typedef struct {
    /* For readers. */
    CaromSource source;
    size_t line; /* Where the next message points; the reader keeps it current. */
    bool failed, in_object;
    CaromObject draft;
    CaromBuffer name, description;

    CaromFileType type;
    CaromReport *report;
    size_t earlier_messages; /* In the report at the start. */
    char *attempt_reason;    /* Where a failure goes during an attempt; otherwise NULL. */
    CaromScene *scene;
    CaromSettings settings;
    CaromIdTable ids;
    CaromBuffer points, bulges;
    CaromBuffer texts;                         /* The present object's, each with its zero byte. */
    size_t text_offsets[CAROM_MAX_TABLE_ROWS]; /* Into `texts`, by row. */
    CaromBuffer links, link_ids;               /* References, which wait for the file's end. */
    CaromCustomList scene_customs, object_customs;
    size_t object_line;
    uint32_t world_given, object_given; /* A bit for each row of the table. */
    uint32_t generated[CAROM_MAX_KINDS];
    bool noticed_comment;
    double version; /* As the file states it, or 0. */
} CaromBuilder;

/* `source` borrows the bytes, which the reader decodes. Finish the builder whatever the result.
 * If it has failed on a file of another type, the error names that type instead. */
bool carom_builder_start(CaromBuilder *builder, CaromFileType type, const char *bytes, size_t size,
                         CaromReport *report);
CaromScene *carom_builder_finish(CaromBuilder *builder);

/* Returns false. */
bool carom_builder_fail(CaromBuilder *builder, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void carom_builder_warn(CaromBuilder *builder, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* `what` is a noun such as "element", and `known` ends in NULL. */
void carom_builder_warn_unknown(CaromBuilder *builder, const char *what, const char *name,
                                const char *const *known);
/* For a key that the world or the present object does not take. */
void carom_builder_warn_unknown_key(CaromBuilder *builder, const char *key);
void carom_builder_notice_comment(CaromBuilder *builder);

/* These fail the builder when they return false. */
bool carom_builder_append(CaromBuilder *builder, CaromBuffer *buffer, const void *bytes,
                          size_t size);
bool carom_builder_check_depth(CaromBuilder *builder, size_t depth);
bool carom_builder_check_version(CaromBuilder *builder, const char *version);

/* Building up to the limit takes seconds, so readers count first, and call one of these at the
 * object that is one too many. They return false. */
bool carom_builder_refuse_object(CaromBuilder *builder);
bool carom_builder_refuse_object_at(CaromBuilder *builder, const char *at);

void carom_builder_begin_object(CaromBuilder *builder, const CaromKindClass *kind);
void carom_builder_end_object(CaromBuilder *builder);

/* The same for a foreign file, which one bad object must not spoil. If the object is at fault it is
 * dropped, the end gives false and `reason` says why. A limit still fails the builder, and leaves
 * `reason` empty. */
void carom_builder_begin_attempt(CaromBuilder *builder, const CaromKindClass *kind,
                                 char reason[CAROM_REASON_SIZE]);
bool carom_builder_end_attempt(CaromBuilder *builder);

/* The scalar row for this key, if the world or the present object takes it. */
const CaromProperty *carom_builder_find_property(const CaromBuilder *builder, const char *key);

/* The same for a row of any type. */
bool carom_builder_takes(const CaromBuilder *builder, const char *key);

/* Whether it has been given this value already. */
bool carom_builder_is_given(const CaromBuilder *builder, const char *key);

/* Whether a bad value for this key of the present object is only a warning. */
bool carom_builder_ignores_bad_value(const CaromBuilder *builder, const char *key);

/* A value of any type, as the scene format spells it. An unknown key is a warning. */
void carom_builder_set_text(CaromBuilder *builder, const char *key, const char *text);
void carom_builder_set_number(CaromBuilder *builder, const char *key, double value);
void carom_builder_add_point(CaromBuilder *builder, CaromVec point);
/* One for each edge between the points that are added, or none. */
void carom_builder_add_bulge(CaromBuilder *builder, double bulge);

/* To the present object, or else to the scene. */
void carom_builder_add_custom(CaromBuilder *builder, const char *name, const char *value);
/* The same with a type. A value that does not suit it is an error: see carom_custom_normalise. */
void carom_builder_add_typed_custom(CaromBuilder *builder, CaromCustom custom);
/* A type by its name, which may be NULL for text. An unknown one is text, with a warning. */
CaromCustomType carom_builder_parse_custom_type(CaromBuilder *builder, const char *name);

/* Whether an earlier object was given this id by the file. */
bool carom_builder_has_id(const CaromBuilder *builder, const char *id);

#endif
