/* Writes Carom's values and custom properties as Tiled's properties, with their types. */
#include "tmx-writer.h"

#include "scene/customs.h"
#include "scene/io/xml-escape.h"
#include "scene/text.h"
#include "scene/value.h"

#include <math.h>
#include <string.h>

/* Of classes and lists in each other. Deeper members are written under their whole names. */
#define MAX_NESTING 16

void carom_tmx_start_tag(CaromTmxWriter *writer, const char *name)
{
    fprintf(writer->stream, "%*s<%s", writer->depth, "", name);
}

void carom_tmx_open_element(CaromTmxWriter *writer)
{
    fputs(">\n", writer->stream);
    writer->depth++;
}

void carom_tmx_close_element(CaromTmxWriter *writer, const char *name)
{
    fprintf(writer->stream, "%*s</%s>\n", --writer->depth, "", name);
}

void carom_tmx_end_properties(CaromTmxWriter *writer)
{
    if (writer->has_properties)
        carom_tmx_close_element(writer, "properties");
    writer->has_properties = false;
}

/* With no name it is an item of a list. A type is NULL, or as in "int" or "int:Direction". */
static void start_property(CaromTmxWriter *writer, const char *name, const char *type)
{
    if (name && !writer->has_properties) {
        carom_tmx_start_tag(writer, "properties");
        carom_tmx_open_element(writer);
        writer->has_properties = true;
    }
    carom_tmx_start_tag(writer, name ? "property" : "item");
    if (name)
        carom_xml_write_attribute(writer->stream, "name", name);
    g_auto(GStrv) parts = g_strsplit(type ? type : "", ":", 2);
    if (parts[0] && !g_str_equal(parts[0], "string"))
        carom_xml_write_attribute(writer->stream, "type", parts[0]);
    if (parts[0] && parts[1])
        carom_xml_write_attribute(writer->stream, "propertytype", parts[1]);
}

void carom_tmx_write_property(CaromTmxWriter *writer, const char *name, const char *type,
                              const char *value)
{
    start_property(writer, name, type);
    carom_xml_write_attribute(writer->stream, "value", value);
    fputs("/>\n", writer->stream);
}

static char *format_reference(const CaromTmxWriter *writer, const CaromObject *target,
                              char text[CAROM_VALUE_TEXT_SIZE])
{
    bool is_there = target && !carom_object_is_group(target) &&
                    carom_tmx_carries_kind(carom_object_get_kind(target));
    snprintf(text, CAROM_VALUE_TEXT_SIZE, "%zu",
             is_there ? carom_tmx_get_number(writer, target) : 0);
    return text;
}

void carom_tmx_write_value(CaromTmxWriter *writer, const CaromProperty *row, const void *owner)
{
    static const char *const types[CAROM_PROPERTY_COLOR + 1] = {[CAROM_PROPERTY_NUMBER] = "float",
                                                                [CAROM_PROPERTY_INTEGER] = "int",
                                                                [CAROM_PROPERTY_BOOL] = "bool",
                                                                [CAROM_PROPERTY_COLOR] = "color"};
    bool is_prefixed = carom_tmx_is_prefixed(row) || row->type == CAROM_PROPERTY_LAYERS;
    g_autofree char *name = g_strconcat(is_prefixed ? CAROM_TMX_OWN_PREFIX : "", row->key, NULL);
    char text[CAROM_VALUE_TEXT_SIZE];
    if (row->type == CAROM_PROPERTY_REFERENCE) {
        const CaromObject *target =
            carom_scene_find(writer->scene, carom_value_get_reference(row, owner));
        carom_tmx_write_property(writer, name, "object", format_reference(writer, target, text));
    } else if (!carom_property_is_scalar(row)) {
        carom_tmx_write_property(writer, name, NULL, carom_value_get_text(row, owner));
    } else {
        double value = carom_property_get(row, owner);
        if (row->type == CAROM_PROPERTY_COLOR)
            snprintf(text, sizeof text, "#ff%06x", (unsigned)value);
        else
            carom_property_format(row, value, text);
        carom_tmx_write_property(writer, name, types[row->type], text);
    }
}

static bool is_type(const char *kept, const char *name)
{
    return kept && g_str_has_prefix(kept, name) && strchr(":", kept[strlen(name)]);
}

/* The type that it had in Tiled if its value still suits that, and otherwise the nearest. */
static const char *choose_type(const CaromTmxWriter *writer, const CaromCustom *custom)
{
    static const char *const types[] = {[CAROM_CUSTOM_NUMBER] = "float",
                                        [CAROM_CUSTOM_FLAG] = "bool",
                                        [CAROM_CUSTOM_COLOR] = "color",
                                        [CAROM_CUSTOM_OBJECT] = "object"};
    const char *kept = g_hash_table_lookup(writer->types, custom->name);
    double number = carom_custom_get_number(custom);
    if (custom->type == CAROM_CUSTOM_NUMBER && is_type(kept, "int") && number == trunc(number) &&
        fabs(number) <= INT32_MAX)
        return kept;
    if (custom->type != CAROM_CUSTOM_TEXT)
        return types[custom->type];
    bool is_color = is_type(kept, "color") && (!*custom->value || *custom->value == '#');
    return is_color || is_type(kept, "file") || is_type(kept, "string") ? kept : NULL;
}

/* A name from a later version than the scene's needs no prefix, unless it would be misread. */
static bool clashes(const CaromTmxWriter *writer, const CaromKindClass *kind,
                    const CaromCustom *custom)
{
    const CaromProperty *row = carom_tmx_find_row(kind, custom->name);
    if (!row)
        return false;
    return (row->version <= MIN(writer->version, 2) && !writer->came_from_tiled) ||
           !*custom->value || (row->type == CAROM_PROPERTY_COLOR && *custom->value == '#') ||
           carom_tmx_suits_row(row, custom->name, choose_type(writer, custom), custom->value);
}

static bool is_reserved(const CaromTmxWriter *writer, const CaromCustom *custom,
                        const CaromKindClass *owner)
{
    const char *name = custom->name;
    if (g_str_has_prefix(name, CAROM_TMX_CUSTOM_PREFIX))
        return true;
    for (const char *const *own = carom_tmx_map_names; !owner && *own; own++)
        if (carom_text_equal_names(name, *own))
            return true;
    if (clashes(writer, owner, custom))
        return true;
    if (owner && owner->role == CAROM_ROLE_JOINT &&
        (g_str_equal(name, CAROM_TMX_A_CENTRED) || g_str_equal(name, CAROM_TMX_B_CENTRED)))
        return true;
    if (!owner || (writer->came_from_tiled && owner->role != CAROM_ROLE_GROUP))
        return false;
    /* Every body, wall and sensor counts, as the user may change an object's class in Tiled. */
    for (size_t i = 0; i < carom_kind_count; i++) {
        const CaromProperty *row = carom_kind_find_property(carom_kinds[i], name);
        if (row && carom_kinds[i]->role <= CAROM_ROLE_SENSOR &&
            (carom_tmx_is_built_in(row) ? carom_property_is_scalar(row)
                                        : clashes(writer, carom_kinds[i], custom)))
            return true;
    }
    return false;
}

static void write_custom(CaromTmxWriter *writer, const CaromCustom *custom, const char *name)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    const char *value = custom->value;
    if (custom->type == CAROM_CUSTOM_OBJECT) {
        value = format_reference(writer, g_hash_table_lookup(writer->objects_by_id, value), text);
    } else if (custom->type == CAROM_CUSTOM_COLOR) {
        snprintf(text, sizeof text, "#ff%s", value + 1);
        value = text;
    }
    carom_tmx_write_property(writer, name, choose_type(writer, custom), value);
}

typedef struct {
    const CaromCustom *next, *end;
    const CaromKindClass *kind;
} Customs;

/* The class or list that was read as the start of this name, after `skipped` bytes; or NULL. */
static char *find_container(const CaromTmxWriter *writer, const char *name, size_t skipped)
{
    const char *dot = strchr(name + skipped, '.');
    g_autofree char *start = dot ? g_strndup(name, (size_t)(dot - name)) : NULL;
    const char *kept = start ? g_hash_table_lookup(writer->types, start) : NULL;
    return is_type(kept, "class") || is_type(kept, "list") ? g_steal_pointer(&start) : NULL;
}

/* Takes the customs whose names start with `outer`, as members or as the items of a list. */
static void write_members(CaromTmxWriter *writer, Customs *customs, const char *outer, bool is_list,
                          int nesting)
{
    size_t skipped = strlen(outer);
    while (customs->next < customs->end && g_str_has_prefix(customs->next->name, outer)) {
        const CaromCustom *custom = customs->next;
        g_autofree char *container =
            nesting < MAX_NESTING ? find_container(writer, custom->name, skipped) : NULL;
        if (!container) {
            bool is_marked = nesting == 0 && is_reserved(writer, custom, customs->kind);
            g_autofree char *name =
                g_strconcat(is_marked ? CAROM_TMX_CUSTOM_PREFIX : "", custom->name + skipped, NULL);
            write_custom(writer, customs->next++, is_list ? NULL : name);
            continue;
        }
        const char *type = g_hash_table_lookup(writer->types, container);
        g_autofree char *inner = g_strconcat(container, ".", NULL);
        start_property(writer, is_list ? NULL : container + skipped, type);
        carom_tmx_open_element(writer);
        writer->has_properties = false;
        write_members(writer, customs, inner, is_type(type, "list"), nesting + 1);
        carom_tmx_end_properties(writer);
        carom_tmx_close_element(writer, is_list ? "item" : "property");
        writer->has_properties = !is_list;
    }
}

void carom_tmx_write_customs(CaromTmxWriter *writer, const CaromCustom *customs, uint32_t count,
                             const CaromKindClass *kind)
{
    if (count > 0)
        write_members(writer, &(Customs){customs, customs + count, kind}, "", false, 0);
}
