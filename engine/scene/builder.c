#include "builder.h"

#include "number.h"
#include "points.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

#define GENERATED_ID_SIZE 32

bool carom_builder_fail(CaromBuilder *builder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!builder->failed)
        carom_report_add_list(builder->report, CAROM_ERROR, builder->line, format, arguments);
    va_end(arguments);
    builder->failed = true;
    return false;
}

static bool wants_warnings(const CaromBuilder *builder)
{
    return !builder->failed && carom_report_wants_warnings(builder->report);
}

void carom_builder_warn(CaromBuilder *builder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (wants_warnings(builder))
        carom_report_add_list(builder->report, CAROM_WARNING, builder->line, format, arguments);
    va_end(arguments);
}

void carom_builder_warn_unknown(CaromBuilder *builder, const char *what, const char *name,
                                const char *const *known)
{
    if (!wants_warnings(builder))
        return;
    CaromSuggestion suggestion = {.typed = name};
    for (; *known; known++)
        carom_suggestion_consider(&suggestion, *known);
    char excerpt[CAROM_EXCERPT_SIZE];
    carom_builder_warn(builder, "unknown %s \"%s\" is ignored; the nearest known name is \"%s\"",
                       what, carom_text_excerpt(name, excerpt), suggestion.nearest);
}

static const CaromPropertyTable *get_table(const CaromBuilder *builder)
{
    return builder->in_object ? &carom_object_properties : &carom_world_properties;
}

static const char *get_owner_name(const CaromBuilder *builder)
{
    return builder->in_object ? carom_kind_get_name(builder->draft.kind) : "world";
}

static bool takes(const CaromBuilder *builder, const CaromProperty *property)
{
    return !builder->in_object || property->kinds & CAROM_KIND_BIT(builder->draft.kind);
}

static bool takes_points(const CaromBuilder *builder)
{
    return builder->in_object && carom_kind_is_outline(builder->draft.kind);
}

void carom_builder_warn_unknown_key(CaromBuilder *builder, const char *key)
{
    if (!wants_warnings(builder))
        return;
    const CaromPropertyTable *table = get_table(builder);
    const char *known[CAROM_MAX_TABLE_ROWS + 3];
    size_t count = 0;
    for (size_t i = 0; i < table->count; i++)
        if (takes(builder, &table->rows[i]))
            known[count++] = table->rows[i].key;
    if (builder->in_object)
        known[count++] = "id";
    if (takes_points(builder))
        known[count++] = "points";
    known[count] = NULL;
    char what[32];
    snprintf(what, sizeof what, "%s attribute", get_owner_name(builder));
    carom_builder_warn_unknown(builder, what, key, known);
}

void carom_builder_notice_comment(CaromBuilder *builder)
{
    if (!builder->noticed_comment && !builder->failed)
        carom_report_add(builder->report, CAROM_NOTICE, builder->line,
                         "comments are not kept when the scene is saved");
    builder->noticed_comment = true;
}

static bool check_memory(CaromBuilder *builder, bool is_enough)
{
    return is_enough || carom_builder_fail(builder, CAROM_OUT_OF_MEMORY);
}

bool carom_builder_append(CaromBuilder *builder, CaromBuffer *buffer, const void *bytes,
                          size_t size)
{
    return !builder->failed && check_memory(builder, carom_buffer_append(buffer, bytes, size));
}

bool carom_builder_check_depth(CaromBuilder *builder, size_t depth)
{
    return depth <= CAROM_MAX_NESTING ||
           carom_builder_fail(builder, "nesting is deeper than the limit of %d", CAROM_MAX_NESTING);
}

bool carom_builder_check_version(CaromBuilder *builder, const char *version)
{
    char excerpt[CAROM_EXCERPT_SIZE];
    double number;
    if (carom_number_parse(version, &number) || number < 1)
        return carom_builder_fail(builder, "version \"%s\" does not exist: use version %d",
                                  carom_text_excerpt(version, excerpt), CAROM_FORMAT_VERSION);
    return number <= CAROM_FORMAT_VERSION ||
           carom_builder_fail(builder,
                              "version %s is newer than this Carom, which reads version %d",
                              carom_text_excerpt(version, excerpt), CAROM_FORMAT_VERSION);
}

const CaromProperty *carom_builder_find_property(const CaromBuilder *builder, const char *key)
{
    const CaromProperty *property = carom_property_find(get_table(builder), key);
    return property && takes(builder, property) ? property : NULL;
}

bool carom_builder_takes(const CaromBuilder *builder, const char *key)
{
    return carom_builder_find_property(builder, key) ||
           (builder->in_object && carom_text_equal_names(key, "id")) ||
           (takes_points(builder) && carom_text_equal_names(key, "points"));
}

static bool refuse_repeat(CaromBuilder *builder, const char *key)
{
    return carom_builder_fail(builder, "the %s is given \"%s\" twice", get_owner_name(builder),
                              key);
}

static void store(CaromBuilder *builder, const CaromProperty *property, double value)
{
    uint32_t *given = builder->in_object ? &builder->object_given : &builder->world_given;
    uint32_t bit = 1u << (property - get_table(builder)->rows);
    if (*given & bit)
        refuse_repeat(builder, property->key);
    *given |= bit;
    if (builder->in_object)
        carom_property_set(property, &builder->draft, value);
    else
        carom_property_set(property, &builder->settings, value);
}

void carom_builder_add_point(CaromBuilder *builder, CaromVec point)
{
    check_memory(builder, carom_points_add(&builder->points, point));
}

void carom_builder_set_text(CaromBuilder *builder, const char *key, const char *text)
{
    const CaromProperty *property = carom_builder_find_property(builder, key);
    char reason[CAROM_REASON_SIZE];
    double value;
    if (property) {
        if (carom_property_parse(property, text, &value, reason))
            store(builder, property, value);
        else
            carom_builder_fail(builder, "%s", reason);
    } else if (builder->in_object && carom_text_equal_names(key, "id")) {
        if (builder->id.size == 0 || refuse_repeat(builder, "id"))
            carom_builder_append(builder, &builder->id, text, strlen(text));
    } else if (takes_points(builder) && carom_text_equal_names(key, "points")) {
        if (builder->points.size > 0)
            refuse_repeat(builder, "points");
        else if (!carom_points_parse(text, &builder->points, reason))
            carom_builder_fail(builder, "%s", reason);
    } else {
        carom_builder_warn_unknown_key(builder, key);
    }
}

void carom_builder_set_number(CaromBuilder *builder, const char *key, double value)
{
    const CaromProperty *property = carom_builder_find_property(builder, key);
    char reason[CAROM_REASON_SIZE];
    if (!property)
        carom_builder_set_text(builder, key, carom_number_format(value, reason));
    else if (carom_property_check_number(property, value, reason))
        store(builder, property, value);
    else
        carom_builder_fail(builder, "%s", reason);
}

static bool check_text(CaromBuilder *builder, const char *text)
{
    char reason[CAROM_REASON_SIZE];
    return carom_scene_check_text(text, reason) || carom_builder_fail(builder, "%s", reason);
}

void carom_builder_add_custom(CaromBuilder *builder, const char *name, const char *value)
{
    CaromCustomList *list = builder->in_object ? &builder->object_customs : &builder->scene_customs;
    if (check_text(builder, name) && check_text(builder, value) &&
        carom_builder_append(builder, &list->texts, name, strlen(name) + 1) &&
        carom_builder_append(builder, &list->texts, value, strlen(value) + 1))
        list->count++;
}

/* The texts move as they grow, so the pointers are made only now. */
static const CaromCustom *list_customs(CaromBuilder *builder, CaromCustomList *list)
{
    carom_buffer_truncate(&list->array, 0);
    const char *text = list->texts.bytes;
    for (uint32_t i = 0; i < list->count; i++) {
        CaromCustom custom = {text, text + strlen(text) + 1};
        text = custom.value + strlen(custom.value) + 1;
        carom_builder_append(builder, &list->array, &custom, sizeof custom);
    }
    return (const CaromCustom *)list->array.bytes;
}

static bool refuse_object(CaromBuilder *builder)
{
    return carom_builder_fail(builder, "the scene has more objects than the limit of %d,%03d,%03d",
                              CAROM_MAX_OBJECTS / 1000000, CAROM_MAX_OBJECTS / 1000 % 1000,
                              CAROM_MAX_OBJECTS % 1000);
}

bool carom_builder_refuse_object_at(CaromBuilder *builder, const char *at)
{
    builder->line = carom_source_get_line(&builder->source, at);
    return refuse_object(builder);
}

void carom_builder_begin_object(CaromBuilder *builder, CaromKind kind)
{
    if (!builder->failed && carom_scene_get_count(builder->scene) == CAROM_MAX_OBJECTS)
        refuse_object(builder);
    builder->in_object = true;
    builder->draft = carom_object_draft(kind);
    builder->object_line = builder->line;
    builder->object_given = 0;
    builder->object_customs.count = 0;
    carom_buffer_truncate(&builder->object_customs.texts, 0);
    carom_buffer_truncate(&builder->id, 0);
    carom_buffer_truncate(&builder->points, 0);
}

static bool check_required(CaromBuilder *builder)
{
    const CaromObject *draft = &builder->draft;
    const char *missing = takes_points(builder) && builder->points.size == 0 ? "points" : NULL;
    for (size_t i = 0; i < carom_object_properties.count && !missing; i++) {
        const CaromProperty *property = &carom_object_properties.rows[i];
        if (property->required & CAROM_KIND_BIT(draft->kind) && !(builder->object_given >> i & 1))
            missing = property->key;
    }
    if (missing)
        return carom_builder_fail(builder, "the %s is missing its required attribute \"%s\"",
                                  get_owner_name(builder), missing);
    int side_count = (draft->width > 0) + (draft->height > 0);
    return draft->kind != CAROM_SENSOR || side_count == (draft->radius > 0 ? 0 : 2) ||
           carom_builder_fail(builder, "a sensor needs either \"r\", or \"width\" and \"height\"");
}

bool carom_builder_has_id(const CaromBuilder *builder, const char *id)
{
    const CaromIdEntry *entry = carom_id_table_find(&builder->ids, builder->scene, id);
    return entry && !entry->is_generated;
}

static bool put(CaromBuilder *builder, const CaromObject *draft, bool is_generated)
{
    const CaromObject *object = carom_object_new(draft);
    bool is_stored = object && carom_scene_put(builder->scene, object) &&
                     carom_id_table_add(&builder->ids, object, is_generated);
    carom_object_unref(object);
    return check_memory(builder, is_stored);
}

static bool put_with_generated_id(CaromBuilder *builder, CaromObject draft)
{
    char id[GENERATED_ID_SIZE];
    do
        snprintf(id, sizeof id, "%s-%u", carom_kind_get_name(draft.kind),
                 (unsigned)++builder->generated[draft.kind]);
    while (carom_id_table_find(&builder->ids, builder->scene, id));
    draft.id = id;
    return put(builder, &draft, true);
}

/* An id that the file gives wins over an equal one that was generated earlier. The old entry can
 * stay in the table, as it no longer matches its object. */
static bool claim_id(CaromBuilder *builder, const char *id)
{
    const CaromIdEntry *rival = carom_id_table_find(&builder->ids, builder->scene, id);
    if (!rival)
        return true;
    const CaromObject *holder = carom_scene_find(builder->scene, rival->key);
    if (rival->is_generated)
        return put_with_generated_id(builder, *holder);
    char excerpt[CAROM_EXCERPT_SIZE];
    return carom_builder_fail(builder, "the id \"%s\" is repeated: line %u has it already",
                              carom_text_excerpt(id, excerpt), (unsigned)holder->line);
}

static void store_object(CaromBuilder *builder)
{
    CaromObject *draft = &builder->draft;
    draft->key = carom_scene_get_next_key(builder->scene);
    draft->id = carom_buffer_get_text(&builder->id);
    draft->line = (uint32_t)builder->line;
    carom_points_assign(&builder->points, draft);
    draft->customs = list_customs(builder, &builder->object_customs);
    draft->custom_count = builder->object_customs.count;
    if (builder->failed)
        return;
    char reason[CAROM_REASON_SIZE];
    if (!carom_object_check(draft, reason))
        carom_builder_fail(builder, "%s", reason);
    else if (builder->id.size == 0)
        put_with_generated_id(builder, *draft);
    else if (claim_id(builder, draft->id))
        put(builder, draft, false);
}

void carom_builder_end_object(CaromBuilder *builder)
{
    size_t line = builder->line;
    builder->line = builder->object_line;
    if (!builder->failed && check_required(builder))
        store_object(builder);
    builder->line = line;
    builder->in_object = false;
}

bool carom_builder_start(CaromBuilder *builder, const char *bytes, size_t size, CaromReport *report)
{
    *builder = (CaromBuilder){.report = report, .line = 1, .scene = carom_scene_new()};
    carom_property_reset_all(&carom_world_properties, &builder->settings);
    builder->failed = !carom_source_decode(&builder->source, bytes, size, report);
    return check_memory(builder, builder->scene != NULL) && !builder->failed;
}

CaromScene *carom_builder_finish(CaromBuilder *builder)
{
    CaromSceneInfo info = {
        .name = carom_buffer_get_text(&builder->name),
        .description = carom_buffer_get_text(&builder->description),
        .customs = list_customs(builder, &builder->scene_customs),
        .custom_count = builder->scene_customs.count,
    };
    if (!builder->failed && check_text(builder, info.name) &&
        check_text(builder, info.description)) {
        carom_scene_set_settings(builder->scene, &builder->settings);
        check_memory(builder, carom_scene_set_info(builder->scene, &info));
    }
    CaromBuffer *buffers[] = {&builder->name,
                              &builder->description,
                              &builder->id,
                              &builder->points,
                              &builder->scene_customs.texts,
                              &builder->scene_customs.array,
                              &builder->object_customs.texts,
                              &builder->object_customs.array,
                              NULL};
    for (CaromBuffer **buffer = buffers; *buffer; buffer++)
        carom_buffer_clear(*buffer);
    carom_id_table_clear(&builder->ids);
    carom_source_clear(&builder->source);
    if (!builder->failed)
        return builder->scene;
    carom_scene_unref(builder->scene);
    return NULL;
}
