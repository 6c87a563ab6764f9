/* Tiled's properties as Carom's values or as custom properties, with hints about near misses. */
#include "tmx-map.h"

#include "scene/customs.h"
#include "scene/text.h"

#include <string.h>

#define LONGEST_NAME 32
/* Shorter names differ by a letter too often for that to be a slip. */
#define SHORTEST_MISSPELT 5

static void list_children(CaromTmxMap *map, const CaromNode *owner, const char *outer, GArray *list)
{
    const CaromNode *node = carom_node_is(owner->first, "item")
                                ? owner->first
                                : carom_node_first(carom_node_find(owner, "properties"));
    for (size_t index = 1; node && !map->builder.failed; node = node->next, index++) {
        const char *name = carom_node_get(node, "name"), *value = carom_node_get(node, "value");
        const char *type = carom_node_get(node, "type");
        if (!name && !carom_node_is(node, "item")) {
            carom_builder_warn(&map->builder, "a property without a name is left out");
            continue;
        }
        g_autofree char *whole = !outer ? NULL
                                 : name ? g_strconcat(outer, ".", name, NULL)
                                        : g_strdup_printf("%s.%zu", outer, index);
        /* Tiled writes a value of several lines as the property's content. */
        CaromTmxProperty property = {
            .name = whole  ? g_string_chunk_insert_const(map->names, whole)
                    : name ? name
                           : "",
            .value = value ? value : node->text,
            .type = type && *type && !g_str_equal(type, "string") ? type : NULL,
            .own_type = carom_node_get(node, "propertytype"),
        };
        g_array_append_val(list, property);
        if (carom_tree_spend(map->tree, sizeof property + strlen(property.name)) && node->first)
            list_children(map, node, property.name, list);
    }
}

GArray *carom_tmx_list_properties(CaromTmxMap *map, const CaromNode *const *owners, size_t count,
                                  const CaromTmxLayer *layer)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(CaromTmxProperty));
    for (size_t i = 0; i <= count; i++) {
        guint earlier = list->len;
        if (i < count && owners[i])
            list_children(map, owners[i], NULL, list);
        else if (i == count && layer &&
                 carom_tree_spend(map->tree, layer->passed->len * sizeof(CaromTmxProperty)))
            g_array_append_vals(list, layer->passed->data, layer->passed->len);
        if (earlier == 0 || earlier == list->len)
            continue;
        g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
        CaromTmxProperty *properties = (CaromTmxProperty *)list->data;
        guint kept = earlier;
        for (guint j = 0; j < list->len; j++) {
            if (j < earlier)
                g_hash_table_add(taken, (char *)properties[j].name);
            else if (!g_hash_table_contains(taken, properties[j].name))
                properties[kept++] = properties[j];
        }
        g_array_set_size(list, kept);
    }
    return list;
}

const char *carom_tmx_find_property(const GArray *properties, const char *name)
{
    for (guint i = 0; i < properties->len; i++)
        if (carom_text_equal_names(g_array_index(properties, CaromTmxProperty, i).name, name))
            return g_array_index(properties, CaromTmxProperty, i).value;
    return NULL;
}

/* Tiled puts the opacity first. */
static const char *drop_opacity(const char *color, char text[CAROM_VALUE_TEXT_SIZE])
{
    if (*color != '#' || strlen(color) != strlen("#aarrggbb"))
        return color;
    g_snprintf(text, CAROM_VALUE_TEXT_SIZE, "#%s", color + strlen("#aa"));
    return text;
}

static bool suits(const CaromProperty *row, const CaromTmxProperty *property)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    return carom_tmx_suits_row(row, property->name, property->type,
                               drop_opacity(property->value, text));
}

bool carom_tmx_is_value(const CaromTmxProperty *property, const CaromKindClass *kind)
{
    for (size_t i = 0; i < carom_kind_count; i++) {
        const CaromKindClass *each = carom_kinds[i];
        const CaromProperty *row = (kind ? each == kind : each->role <= CAROM_ROLE_SENSOR)
                                       ? carom_tmx_find_row(each, property->name)
                                       : NULL;
        if (row && !carom_tmx_is_prefixed(row) && suits(row, property))
            return true;
    }
    return false;
}

static void keep_letters(const char *name, char letters[LONGEST_NAME])
{
    size_t count = 0;
    for (; *name && count < LONGEST_NAME - 1; name++)
        if (!strchr("-_ ", *name))
            letters[count++] = g_ascii_tolower(*name);
    letters[count] = '\0';
}

/* One letter is added, dropped or changed, or two are exchanged. */
static bool is_one_slip_apart(const char *a, const char *b)
{
    for (; *a && *a == *b; a++)
        b++;
    return (*a && g_str_equal(a + 1, b)) || (*b && g_str_equal(a, b + 1)) ||
           (*a && *b && g_str_equal(a + 1, b + 1)) ||
           (*a && *b && a[1] == *b && b[1] == *a && g_str_equal(a + 2, b + 2));
}

const char *carom_tmx_find_near_miss(const char *typed, const char *const *known)
{
    char letters[LONGEST_NAME], wanted[LONGEST_NAME];
    keep_letters(typed, letters);
    const char *nearest = NULL;
    for (; *known; known++) {
        keep_letters(*known, wanted);
        if (g_str_equal(letters, wanted))
            return carom_text_equal_names(typed, *known) ? NULL : *known;
        /* The last wins, so that "gravity" leads to "gravity-y". */
        if (strlen(wanted) >= SHORTEST_MISSPELT && strlen(letters) >= SHORTEST_MISSPELT &&
            is_one_slip_apart(letters, wanted))
            nearest = *known;
    }
    return nearest;
}

static const CaromKindClass *get_kind(const CaromBuilder *builder)
{
    return builder->in_object ? carom_object_get_kind(&builder->draft) : NULL;
}

static void hint(CaromBuilder *builder, const char *name)
{
    const CaromKindClass *kind = get_kind(builder);
    const char *known[2 * CAROM_MAX_TABLE_ROWS];
    size_t count = 0;
    for (size_t i = 0; kind && i < kind->property_count; i++)
        if (carom_tmx_find_row(kind, kind->properties[i].row->key))
            known[count++] = kind->properties[i].row->key;
    for (size_t i = 0; !kind && i < carom_world_properties.count; i++)
        known[count++] = carom_world_properties.rows[i].key;
    for (size_t i = 0; !kind && carom_tmx_map_names[i]; i++)
        known[count++] = carom_tmx_map_names[i];
    known[count] = NULL;
    char excerpt[CAROM_EXCERPT_SIZE];
    const char *meant = carom_tmx_find_near_miss(name, known);
    if (meant)
        carom_builder_warn(builder, "the property \"%s\" is kept as your own: did you mean \"%s\"?",
                           carom_text_excerpt(name, excerpt), meant);
    else if (kind && kind->role == CAROM_ROLE_WALL &&
             g_strv_contains((const char *const[]){"vx", "vy", "mass", NULL}, name))
        carom_builder_warn(builder,
                           "the property \"%s\" is kept as your own, as a wall does not move: the "
                           "class circle, box or moving-polygon makes a body",
                           name);
}

/* NULL if it names nothing that was read. In the first pass, any reference holds. */
static const char *find_target(const CaromTmxMap *map, const char *number, unsigned roles)
{
    if (g_ascii_strtoull(number, NULL, 10) == 0)
        return NULL;
    if (!map->first_pass)
        return map->keys ? number : NULL;
    CaromKey key = GPOINTER_TO_UINT(g_hash_table_lookup(map->first_pass->keys, number));
    const CaromObject *target = key ? carom_scene_find(map->first_pass->builder.scene, key) : NULL;
    return target && roles & CAROM_ROLE_BIT(carom_object_get_role(target)) ? target->id : NULL;
}

static bool is_container(const CaromTmxProperty *property)
{
    return !g_strcmp0(property->type, "class") || !g_strcmp0(property->type, "list");
}

/* Where the custom property's own type would not bring Tiled's back. */
static void keep_type(CaromTmxMap *map, const CaromTmxProperty *property, const CaromCustom *custom)
{
    bool is_implied =
        custom->type != CAROM_CUSTOM_TEXT ? g_strcmp0(property->type, "int") != 0 : !property->type;
    if (!is_implied || property->own_type)
        g_hash_table_insert(map->types, g_strdup(custom->name),
                            g_strconcat(property->type ? property->type : "string",
                                        property->own_type ? ":" : NULL, property->own_type, NULL));
}

static void add_custom(CaromTmxMap *map, const CaromTmxProperty *property)
{
    static const struct {
        const char *name;
        CaromCustomType type;
    } types[] = {{"int", CAROM_CUSTOM_NUMBER},
                 {"float", CAROM_CUSTOM_NUMBER},
                 {"bool", CAROM_CUSTOM_FLAG},
                 {"color", CAROM_CUSTOM_COLOR},
                 {"object", CAROM_CUSTOM_OBJECT}};
    bool is_marked = g_str_has_prefix(property->name, CAROM_TMX_CUSTOM_PREFIX);
    CaromCustom custom = {property->name + (is_marked ? strlen(CAROM_TMX_CUSTOM_PREFIX) : 0),
                          property->value, CAROM_CUSTOM_TEXT};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (!g_strcmp0(property->type, types[i].name))
            custom.type = types[i].type;
    char color[CAROM_VALUE_TEXT_SIZE], text[CAROM_VALUE_TEXT_SIZE], reason[CAROM_REASON_SIZE];
    /* A colour that is partly transparent stays text, so that nothing is lost. */
    if (custom.type == CAROM_CUSTOM_COLOR && g_ascii_strncasecmp(custom.value, "#ff", 3) == 0)
        custom.value = drop_opacity(custom.value, color);
    if (custom.type == CAROM_CUSTOM_OBJECT) {
        const char *id = find_target(map, custom.value, ~0u);
        if (!id && g_ascii_strtoull(custom.value, NULL, 10) != 0)
            carom_builder_warn(&map->builder,
                               "the property \"%s\" is cleared, as its object is not in the scene",
                               carom_text_excerpt(custom.name, reason));
        custom.value = id ? id : "";
    } else if (!carom_custom_normalise(&custom, text, reason)) {
        custom = (CaromCustom){custom.name, property->value, CAROM_CUSTOM_TEXT};
    }
    keep_type(map, property, &custom);
    if (!is_container(property))
        carom_builder_add_typed_custom(&map->builder, custom);
}

static void set_value(CaromTmxMap *map, const CaromProperty *row, const char *value)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    if (row->type != CAROM_PROPERTY_REFERENCE) {
        carom_builder_set_text(&map->builder, row->key,
                               row->type == CAROM_PROPERTY_COLOR ? drop_opacity(value, text)
                                                                 : value);
    } else if (find_target(map, value, row->targets)) {
        carom_builder_set_text(&map->builder, row->key, find_target(map, value, row->targets));
    } else if (g_ascii_strtoull(value, NULL, 10) != 0) {
        carom_builder_fail(&map->builder, "its property \"%s\" names no body", row->key);
    }
}

static void explain_misfit(CaromBuilder *builder, const CaromProperty *row, const char *value)
{
    char reason[CAROM_REASON_SIZE];
    double number;
    /* Older maps have their own uses for the later names. */
    if (row->version < 2 && carom_property_is_scalar(row) &&
        !carom_property_parse(row, value, &number, reason))
        carom_builder_warn(builder, "a property is kept as your own, as %s", reason);
}

/* The row that the property would set on the present object or the world, or NULL. */
static const CaromProperty *find_row(const CaromBuilder *builder, const CaromTmxProperty *property)
{
    const CaromProperty *row = carom_tmx_find_row(get_kind(builder), property->name);
    return row && (!builder->in_object || carom_property_applies(row, &builder->draft)) ? row
                                                                                        : NULL;
}

/* Values go before custom properties, and twice, as one may make another apply: `spin` is the
 * user's own on a box that does not rotate. */
void carom_tmx_set_properties(CaromTmxMap *map, const GArray *properties)
{
    CaromBuilder *builder = &map->builder;
    const CaromTmxProperty *list = (const CaromTmxProperty *)properties->data;
    g_autoptr(GArray) flags = g_array_new(FALSE, TRUE, sizeof(bool));
    bool *is_used = (bool *)g_array_set_size(flags, properties->len)->data;
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < properties->len; i++) {
            const CaromProperty *row = is_used[i] ? NULL : find_row(builder, &list[i]);
            is_used[i] = is_used[i] || (row && !*list[i].value && row->version < 2);
            if (!row || is_used[i] || carom_builder_is_given(builder, row->key) ||
                !suits(row, &list[i]))
                continue;
            set_value(map, row, list[i].value);
            is_used[i] = true;
        }
    }
    for (guint i = 0; i < properties->len; i++) {
        if (is_used[i] || list[i].is_passed)
            continue;
        const CaromProperty *row = find_row(builder, &list[i]);
        if (row)
            explain_misfit(builder, row, list[i].value);
        else if (carom_report_wants_warnings(builder->report))
            hint(builder, list[i].name);
        add_custom(map, &list[i]);
    }
}
