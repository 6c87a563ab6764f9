/* Checks the values that a reader finds, and stores them as objects with unique ids. */
#include "builder-private.h"

#include "scene/customs.h"
#include "scene/motor-keys.h"
#include "scene/number.h"
#include "scene/points.h"
#include "scene/text.h"
#include "scene/value.h"

#include <stdio.h>
#include <string.h>

#define GENERATED_ID_SIZE 64
/* What a reference holds until it is resolved. */
#define UNRESOLVED UINT32_MAX

bool carom_builder_fail(CaromBuilder *builder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!builder->failed && builder->attempt_reason) {
        char text[2 * CAROM_REASON_SIZE];
        vsnprintf(text, sizeof text, format, arguments);
        snprintf(builder->attempt_reason, CAROM_REASON_SIZE, "%.*s",
                 (int)carom_text_clip(text, CAROM_REASON_SIZE - 1), text);
    } else if (!builder->failed) {
        carom_report_add_list(builder->report, CAROM_ERROR, builder->line, format, arguments);
    }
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

static const CaromKindClass *get_kind(const CaromBuilder *builder)
{
    return carom_object_get_kind(&builder->draft);
}

static const char *get_owner_name(const CaromBuilder *builder)
{
    return builder->in_object ? get_kind(builder)->name : "world";
}

/* Of the present object, or else of the world. NULL after the last. */
static const CaromProperty *get_row(const CaromBuilder *builder, size_t index)
{
    if (!builder->in_object)
        return index < carom_world_properties.count ? &carom_world_properties.rows[index] : NULL;
    const CaromKindClass *kind = get_kind(builder);
    return index < kind->property_count ? kind->properties[index].row : NULL;
}

static const CaromProperty *find_row(const CaromBuilder *builder, const char *key, size_t *index)
{
    /* Keys are in lower case, and most differ in their first letter. */
    int first = carom_char_lower(*key);
    const CaromProperty *row;
    size_t i = 0;
    while ((row = get_row(builder, i)) &&
           !(*row->key == first && carom_text_equal_names(row->key, key)))
        i++;
    *index = i;
    return row;
}

void carom_builder_warn_unknown_key(CaromBuilder *builder, const char *key)
{
    if (!wants_warnings(builder))
        return;
    /* Of two equally near names the first is suggested, so the commoner scalars lead. */
    const char *known[CAROM_MAX_TABLE_ROWS + 1];
    size_t count = 0;
    for (int scalars = 1; scalars >= 0; scalars--)
        for (size_t i = 0; get_row(builder, i); i++)
            if (carom_property_is_scalar(get_row(builder, i)) == scalars)
                known[count++] = get_row(builder, i)->key;
    known[count] = NULL;
    char what[64];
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

bool carom_builder_check_memory(CaromBuilder *builder, bool is_enough)
{
    if (!is_enough && !builder->failed)
        builder->attempt_reason = NULL;
    return is_enough || carom_builder_fail(builder, CAROM_OUT_OF_MEMORY);
}

bool carom_builder_append(CaromBuilder *builder, CaromBuffer *buffer, const void *bytes,
                          size_t size)
{
    return !builder->failed &&
           carom_builder_check_memory(builder, carom_buffer_append(buffer, bytes, size));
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
        return carom_builder_fail(builder, "version \"%s\" does not exist: use version 1",
                                  carom_text_excerpt(version, excerpt));
    builder->version = number;
    return number <= CAROM_NEWEST_VERSION ||
           carom_builder_fail(builder,
                              "version %s is newer than this Carom, which reads version %d",
                              carom_text_excerpt(version, excerpt), CAROM_NEWEST_VERSION);
}

const CaromProperty *carom_builder_find_property(const CaromBuilder *builder, const char *key)
{
    size_t index;
    const CaromProperty *row = find_row(builder, key, &index);
    return row && carom_property_is_scalar(row) ? row : NULL;
}

bool carom_builder_takes(const CaromBuilder *builder, const char *key)
{
    size_t index;
    return find_row(builder, key, &index) != NULL;
}

bool carom_builder_is_given(const CaromBuilder *builder, const char *key)
{
    size_t index;
    uint32_t given = builder->in_object ? builder->object_given : builder->world_given;
    return find_row(builder, key, &index) && given >> index & 1;
}

/* A file that states an earlier version may mean something of its own by <image> or <label>. */
static bool may_be_foreign(const CaromBuilder *builder, const CaromObject *object)
{
    return builder->version > 0 && builder->version < 3 &&
           carom_object_get_kind(object)->version >= 3 &&
           carom_object_get_role(object) != CAROM_ROLE_EMITTER;
}

bool carom_builder_tolerates(const CaromBuilder *builder, const CaromObject *owner,
                             const CaromProperty *row)
{
    if (may_be_foreign(builder, owner))
        return true;
    return row->version > builder->version &&
           row->version > carom_object_get_kind(owner)->version &&
           (row->appearance_only || strcmp(row->key, "catches") == 0);
}

bool carom_builder_ignores_bad_value(const CaromBuilder *builder, const char *key)
{
    size_t index;
    const CaromProperty *row = builder->in_object ? find_row(builder, key, &index) : NULL;
    return row && carom_builder_tolerates(builder, &builder->draft, row);
}

static bool refuse_repeat(CaromBuilder *builder, const char *key)
{
    return carom_builder_fail(builder, "the %s is given \"%s\" twice", get_owner_name(builder),
                              key);
}

static bool mark_given(CaromBuilder *builder, size_t index)
{
    uint32_t *given = builder->in_object ? &builder->object_given : &builder->world_given;
    if (*given >> index & 1)
        return refuse_repeat(builder, get_row(builder, index)->key);
    *given |= 1u << index;
    return true;
}

static void set_scalar(CaromBuilder *builder, size_t index, double value)
{
    void *owner = builder->in_object ? (void *)&builder->draft : (void *)&builder->settings;
    if (mark_given(builder, index))
        carom_property_set(get_row(builder, index), owner, value);
}

void carom_builder_add_point(CaromBuilder *builder, CaromVec point)
{
    carom_builder_append(builder, &builder->points, &point, sizeof point);
}

void carom_builder_add_bulge(CaromBuilder *builder, double bulge)
{
    carom_builder_append(builder, &builder->bulges, &bulge, sizeof bulge);
}

static void set_text_value(CaromBuilder *builder, size_t index, const char *text)
{
    if (!*text || !mark_given(builder, index))
        return;
    builder->text_offsets[index] = builder->texts.size;
    carom_builder_append(builder, &builder->texts, text, strlen(text) + 1);
}

static void set_reference(CaromBuilder *builder, const CaromProperty *row, size_t index,
                          const char *id)
{
    if (builder->failed)
        return;
    CaromPendingLink link = {carom_scene_get_next_key(builder->scene), row, builder->line,
                             builder->link_ids.size};
    if (*id && mark_given(builder, index) &&
        carom_builder_append(builder, &builder->link_ids, id, strlen(id) + 1) &&
        carom_builder_append(builder, &builder->links, &link, sizeof link))
        carom_value_set_reference(link.row, &builder->draft, UNRESOLVED);
}

void carom_builder_set_text(CaromBuilder *builder, const char *key, const char *text)
{
    size_t index;
    const CaromProperty *row = find_row(builder, key, &index);
    char reason[CAROM_REASON_SIZE];
    double value;
    if (!row) {
        carom_builder_warn_unknown_key(builder, key);
    } else if (row->type == CAROM_PROPERTY_TEXT) {
        set_text_value(builder, index, text);
    } else if (row->type == CAROM_PROPERTY_REFERENCE) {
        set_reference(builder, row, index, text);
    } else if (row->type == CAROM_PROPERTY_POINTS) {
        if (builder->points.size > 0)
            refuse_repeat(builder, row->key);
        else if (!carom_points_parse(text, &builder->points, reason))
            carom_builder_fail(builder, "%s", reason);
    } else if (row->type == CAROM_PROPERTY_BULGES) {
        if (builder->bulges.size > 0)
            refuse_repeat(builder, row->key);
        else if (!carom_bulges_parse(text, &builder->bulges, reason))
            carom_builder_fail(builder, "%s", reason);
    } else if (carom_property_parse(row, text, &value, reason)) {
        set_scalar(builder, index, value);
    } else if (carom_builder_ignores_bad_value(builder, key)) {
        carom_builder_warn(builder, "an attribute is ignored, as %s", reason);
    } else {
        carom_builder_fail(builder, "%s", reason);
    }
}

void carom_builder_set_number(CaromBuilder *builder, const char *key, double value)
{
    size_t index;
    const CaromProperty *row = find_row(builder, key, &index);
    char reason[CAROM_REASON_SIZE];
    /* The key 1 is the digit, not the second choice, and layer 3 is not the bits of 3. */
    if (!row || !carom_property_is_scalar(row) || row->choices == carom_motor_key_names ||
        row->type == CAROM_PROPERTY_LAYERS)
        carom_builder_set_text(builder, key, carom_number_format(value, reason));
    else if (carom_property_check_number(row, value, reason))
        set_scalar(builder, index, value);
    else
        carom_builder_fail(builder, "%s", reason);
}

bool carom_builder_check_text(CaromBuilder *builder, const char *text)
{
    char reason[CAROM_REASON_SIZE];
    return carom_scene_check_text(text, reason) || carom_builder_fail(builder, "%s", reason);
}

CaromCustomType carom_builder_parse_custom_type(CaromBuilder *builder, const char *name)
{
    CaromCustomType type = CAROM_CUSTOM_TEXT;
    char reason[CAROM_REASON_SIZE];
    /* Earlier versions ignored any type, so a file that has one of its own must still open. */
    if (name && !carom_custom_parse_type(name, &type, reason))
        carom_builder_warn(builder, "a property is read as text, as %s", reason);
    return type;
}

void carom_builder_add_typed_custom(CaromBuilder *builder, CaromCustom custom)
{
    CaromCustomList *list = builder->in_object ? &builder->object_customs : &builder->scene_customs;
    char text[CAROM_VALUE_TEXT_SIZE], reason[CAROM_REASON_SIZE];
    if (!carom_custom_normalise(&custom, text, reason))
        carom_builder_fail(builder, "%s", reason);
    else if (carom_builder_check_text(builder, custom.name) &&
             carom_builder_check_text(builder, custom.value) &&
             carom_builder_append(builder, &list->texts, custom.name, strlen(custom.name) + 1) &&
             carom_builder_append(builder, &list->texts, custom.value, strlen(custom.value) + 1) &&
             carom_builder_append(builder, &list->array, &custom, sizeof custom))
        list->count++;
}

void carom_builder_add_custom(CaromBuilder *builder, const char *name, const char *value)
{
    carom_builder_add_typed_custom(builder, (CaromCustom){name, value, CAROM_CUSTOM_TEXT});
}

/* The texts move as they grow, so the pointers are made only now. */
const CaromCustom *carom_custom_list_get(CaromCustomList *list)
{
    CaromCustom *customs = (CaromCustom *)list->array.bytes;
    const char *text = list->texts.bytes;
    for (uint32_t i = 0; i < list->count; i++) {
        customs[i].name = text;
        customs[i].value = text + strlen(text) + 1;
        text = customs[i].value + strlen(customs[i].value) + 1;
    }
    return customs;
}

bool carom_builder_refuse_object(CaromBuilder *builder)
{
    return carom_builder_fail(builder, "the scene has more objects than the limit of %d,%03d,%03d",
                              CAROM_MAX_OBJECTS / 1000000, CAROM_MAX_OBJECTS / 1000 % 1000,
                              CAROM_MAX_OBJECTS % 1000);
}

bool carom_builder_refuse_object_at(CaromBuilder *builder, const char *at)
{
    builder->line = carom_source_get_line(&builder->source, at);
    return carom_builder_refuse_object(builder);
}

void carom_builder_begin_object(CaromBuilder *builder, const CaromKindClass *kind)
{
    if (!builder->failed && carom_scene_get_count(builder->scene) == CAROM_MAX_OBJECTS)
        carom_builder_refuse_object(builder);
    builder->in_object = true;
    builder->draft = carom_object_draft(kind);
    builder->object_line = builder->line;
    builder->object_given = 0;
    builder->object_customs.count = 0;
    carom_buffer_truncate(&builder->object_customs.texts, 0);
    carom_buffer_truncate(&builder->object_customs.array, 0);
    carom_buffer_truncate(&builder->texts, 0);
    carom_buffer_truncate(&builder->points, 0);
    carom_buffer_truncate(&builder->bulges, 0);
}

static bool check_required(CaromBuilder *builder)
{
    const CaromKindClass *kind = get_kind(builder);
    for (size_t i = 0; i < kind->property_count; i++) {
        const CaromProperty *row = kind->properties[i].row;
        bool is_given = row->type == CAROM_PROPERTY_POINTS ? builder->points.size > 0
                                                           : builder->object_given >> i & 1;
        bool is_conditional = kind->properties[i].applies;
        if (row->required && !is_conditional && !is_given)
            return carom_builder_fail(builder, "the %s is missing its required attribute \"%s\"",
                                      kind->name, row->key);
        if (is_given && is_conditional && kind->properties[i].needs &&
            !kind->properties[i].applies(&builder->draft))
            carom_builder_warn(builder, "%s attribute \"%s\" is ignored without %s", kind->name,
                               row->key, kind->properties[i].needs);
    }
    char reason[CAROM_REASON_SIZE];
    return !kind->check_file || kind->check_file(&builder->draft, reason) ||
           carom_builder_fail(builder, "%s", reason);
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
    return carom_builder_check_memory(builder, is_stored);
}

static bool put_with_generated_id(CaromBuilder *builder, CaromObject draft)
{
    const CaromKindClass *kind = carom_object_get_kind(&draft);
    char id[GENERATED_ID_SIZE];
    do
        snprintf(id, sizeof id, "%s-%u", kind->name,
                 (unsigned)++builder->generated[carom_kind_get_index(kind)]);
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
    draft->line = builder->line <= CAROM_MAX_OBJECT_LINE ? (uint32_t)builder->line : 0;
    for (size_t i = 0; get_row(builder, i); i++)
        if (get_row(builder, i)->type == CAROM_PROPERTY_TEXT && builder->object_given >> i & 1)
            carom_value_set_text(get_row(builder, i), draft,
                                 builder->texts.bytes + builder->text_offsets[i]);
    draft->customs = carom_custom_list_get(&builder->object_customs);
    draft->custom_count = builder->object_customs.count;
    if (builder->failed)
        return;
    char reason[CAROM_REASON_SIZE];
    CaromBuffer *bulges = carom_object_is_wall(draft) ? &builder->bulges : NULL;
    if (!carom_points_assign(&builder->points, bulges, draft, reason) ||
        !carom_object_check(draft, reason))
        carom_builder_fail(builder, "%s", reason);
    else if (!draft->id || !*draft->id)
        put_with_generated_id(builder, *draft);
    else if (claim_id(builder, draft->id))
        put(builder, draft, false);
}

void carom_builder_end_object(CaromBuilder *builder)
{
    size_t line = builder->line;
    builder->line = builder->object_line;
    /* A group cannot be left out, as its members may hold its key already. */
    if (!builder->failed && !builder->attempt_reason && may_be_foreign(builder, &builder->draft) &&
        !carom_object_is_group(&builder->draft)) {
        char reason[CAROM_REASON_SIZE] = "";
        builder->attempt_reason = reason;
        if (!carom_builder_end_attempt(builder))
            carom_builder_warn(builder, "an object is left out, as %s", reason);
    } else if (!builder->failed && check_required(builder)) {
        store_object(builder);
    }
    builder->line = line;
    builder->in_object = false;
}

void carom_builder_begin_attempt(CaromBuilder *builder, const CaromKindClass *kind,
                                 char reason[CAROM_REASON_SIZE])
{
    carom_builder_begin_object(builder, kind);
    reason[0] = '\0';
    builder->attempt_reason = builder->failed ? NULL : reason;
}

bool carom_builder_end_attempt(CaromBuilder *builder)
{
    carom_builder_end_object(builder);
    bool is_stored = !builder->failed;
    builder->failed = builder->failed && !builder->attempt_reason;
    builder->attempt_reason = NULL;
    /* The references of an object that was dropped go with it. */
    const CaromPendingLink *links = (const CaromPendingLink *)builder->links.bytes;
    size_t count = builder->links.size / sizeof *links;
    while (count > 0 && links[count - 1].owner == carom_scene_get_next_key(builder->scene))
        count--;
    carom_buffer_truncate(&builder->links, count * sizeof *links);
    return is_stored;
}

bool carom_builder_start(CaromBuilder *builder, CaromFileType type, const char *bytes, size_t size,
                         CaromReport *report)
{
    *builder = (CaromBuilder){.type = type,
                              .report = report,
                              .earlier_messages = report ? report->count : 0,
                              .line = 1,
                              .scene = carom_scene_new()};
    carom_property_reset_all(&carom_world_properties, &builder->settings);
    builder->failed = !carom_source_init(&builder->source, bytes, size, report);
    return carom_builder_check_memory(builder, builder->scene != NULL) && !builder->failed;
}
