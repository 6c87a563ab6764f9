/* Reads a Tiled map: its grid, its properties, and each layer in turn. */
#include "tmx.h"

#include "scene/text.h"
#include "tmx-map.h"

#include <math.h>
#include <string.h>

static void read_grid(CaromTmxMap *map)
{
    static const char *const names[] = {"orthogonal", "isometric", "staggered",
                                        "hexagonal",  "oblique",   NULL};
    const CaromNode *root = map->file.root;
    const char *name = carom_node_get(root, "orientation");
    CaromTmxGrid *grid = &map->grid;
    grid->size = carom_tmx_get_pair(map, root, "width", "height");
    grid->tile = carom_tmx_get_pair(map, root, "tilewidth", "tileheight");
    grid->skew = carom_tmx_get_pair(map, root, "skewx", "skewy");
    grid->hex_side =
        carom_tmx_parse_number(map, "hexsidelength", carom_node_get(root, "hexsidelength"));
    grid->staggers_x = !g_strcmp0(carom_node_get(root, "staggeraxis"), "x");
    grid->staggers_even = !g_strcmp0(carom_node_get(root, "staggerindex"), "even");
    size_t index = 0;
    while (name && names[index] && !carom_text_is_word(name, names[index]))
        index++;
    grid->orientation = names[index] ? (CaromTmxOrientation)index : CAROM_TMX_ORTHOGONAL;
    if (!names[index])
        carom_builder_warn_unknown(&map->builder, "orientation", name, names);
    if (grid->orientation == CAROM_TMX_ISOMETRIC)
        carom_builder_warn(&map->builder, "an isometric map is read as if seen from above");
    map->origin = carom_tmx_grid_get_bottom_left(grid);
}

/* False if it is none of carom_tmx_map_names. */
static bool set_map_value(CaromTmxMap *map, const char *name, const char *value)
{
    CaromBuilder *builder = &map->builder;
    if (carom_text_equal_names(name, CAROM_TMX_SCALE) ||
        carom_text_equal_names(name, CAROM_TMX_AMERICAN_SCALE)) {
        map->states_scale = true;
        map->pixels_per_metre = carom_tmx_parse_number(map, name, value);
        if (map->pixels_per_metre <= 0)
            carom_builder_fail(builder, "\"%s\" must be above 0", name);
    } else if (carom_text_equal_names(name, CAROM_TMX_ORIGIN_X)) {
        map->origin.x = carom_tmx_parse_number(map, name, value);
    } else if (carom_text_equal_names(name, CAROM_TMX_ORIGIN_Y)) {
        map->origin.y = carom_tmx_parse_number(map, name, value);
    } else if (carom_text_equal_names(name, "name") ||
               carom_text_equal_names(name, "description")) {
        CaromBuffer *text = strlen(name) == strlen("name") ? &builder->name : &builder->description;
        carom_buffer_truncate(text, 0);
        carom_builder_append(builder, text, value, strlen(value));
    } else {
        return false;
    }
    return true;
}

static void read_map_properties(CaromTmxMap *map)
{
    const CaromNode *node = carom_node_find(map->file.root, "properties");
    map->builder.line = node ? node->line : map->builder.line;
    g_autoptr(GArray) all = carom_tmx_list_properties(map, &map->file.root, 1, NULL);
    g_autoptr(GArray) rest = g_array_new(FALSE, FALSE, sizeof(CaromTmxProperty));
    for (guint i = 0; i < all->len; i++) {
        const CaromTmxProperty *property = &g_array_index(all, CaromTmxProperty, i);
        if (!set_map_value(map, property->name, property->value))
            g_array_append_val(rest, *property);
    }
    carom_tmx_set_properties(map, rest);
}

static const char *get_either(const CaromNode *const nodes[2], const char *attribute)
{
    const char *text = carom_node_get(nodes[0], attribute);
    if (!text || !*text)
        text = carom_node_get(nodes[1], attribute);
    return text ? text : "";
}

/* A tile's number is one of the file that states it. */
static void read_tile_object(CaromTmxMap *map, const CaromTmxObject *object,
                             const CaromNode *const nodes[2], CaromTmxFile *template)
{
    CaromTmxFile *file = template && !carom_node_get(nodes[0], "gid") ? template : &map->file;
    CaromTmxTile tile;
    uint32_t number = (uint32_t)g_ascii_strtoull(get_either(nodes, "gid"), NULL, 10);
    if (carom_tmx_find_tile(map, file, number, &tile))
        carom_tmx_read_tile_object(map, &tile, object, nodes);
    else
        carom_builder_warn(&map->builder, "a tile object is left out, as its tileset is missing");
}

static void read_object(CaromTmxMap *map, CaromTmxLayer *layer, const CaromNode *node)
{
    const char *path = carom_node_get(node, "template");
    map->is_lenient = path || carom_node_get(node, "gid");
    CaromTmxFile *template = path ? carom_tmx_open_file(map, &map->file, path, "template") : NULL;
    if (path && !template)
        return;
    const CaromNode *const nodes[] = {node,
                                      template ? carom_node_find(template->root, "object") : NULL};
    cairo_matrix_t projection =
        carom_matrix_then(carom_tmx_grid_map_objects(&map->grid), carom_matrix_move(layer->offset));
    CaromBuffer points = {0};
    CaromTmxObject object = {
        .shape = carom_tmx_read_shape(map, node, nodes[1], projection, &points),
        .name = get_either(nodes, "name"),
        .type = carom_tmx_get_class(nodes[*carom_tmx_get_class(node) ? 0 : 1]),
        .number = carom_node_get(node, "id"),
        .layer = layer,
    };
    if (g_ascii_strtoull(get_either(nodes, "gid"), NULL, 10) != 0) {
        read_tile_object(map, &object, nodes, template);
    } else {
        g_autoptr(GArray) properties = carom_tmx_list_properties(map, nodes, 2, layer);
        object.properties = properties;
        carom_tmx_build_object(map, &object);
    }
    carom_buffer_clear(&points);
}

static void read_objects(CaromTmxMap *map, CaromTmxLayer *layer)
{
    carom_tmx_open_layer(map, layer);
    for (const CaromNode *node = layer->node->first; node && !map->builder.failed;
         node = node->next) {
        map->builder.line = node->line;
        if (carom_node_is(node, "object"))
            read_object(map, layer, node);
        else if (!carom_node_is(node, "properties"))
            carom_builder_warn_unknown(&map->builder, "element", node->name,
                                       (const char *const[]){"object", "properties", NULL});
    }
}

/* Layers have a class only since Tiled 1.9, so a property may stand for it. */
static CaromTmxLayer describe_layer(CaromTmxMap *map, const CaromNode *node, CaromTmxLayer *parent)
{
    g_autoptr(GArray) properties = carom_tmx_list_properties(map, &node, 1, parent);
    cairo_matrix_t to_plane = carom_tmx_grid_map_pictures(&map->grid);
    CaromVec offset = carom_tmx_get_pair(map, node, "offsetx", "offsety");
    CaromTmxLayer layer = {.parent = parent,
                           .node = node,
                           .type = carom_node_get(node, "class"),
                           .offset = vec_add(carom_matrix_apply(&to_plane, offset),
                                             parent ? parent->offset : vec(0, 0)),
                           .passed = g_array_new(FALSE, FALSE, sizeof(CaromTmxProperty))};
    if (!layer.type || !*layer.type)
        layer.type = carom_tmx_find_property(properties, "class");
    if (!layer.type)
        layer.type = parent ? parent->type : "";
    for (guint i = 0; i < properties->len; i++) {
        CaromTmxProperty property = g_array_index(properties, CaromTmxProperty, i);
        property.is_passed = true;
        if (carom_tmx_is_value(&property, NULL))
            g_array_append_val(layer.passed, property);
    }
    return layer;
}

static void read_layers(CaromTmxMap *map, const CaromNode *owner, CaromTmxLayer *parent)
{
    static const char *const known[] = {"objectgroup", "layer",   "group",          "imagelayer",
                                        "properties",  "tileset", "editorsettings", NULL};
    for (const CaromNode *node = owner->first; node && !map->builder.failed; node = node->next) {
        map->builder.line = node->line;
        if (carom_node_is(node, "properties") || carom_node_is(node, "tileset") ||
            carom_node_is(node, "editorsettings"))
            continue;
        map->is_lenient = !carom_node_is(node, "objectgroup") && !carom_node_is(node, "group");
        CaromTmxLayer layer = describe_layer(map, node, parent);
        if (carom_node_is(node, "objectgroup"))
            read_objects(map, &layer);
        else if (carom_node_is(node, "layer"))
            carom_tmx_read_tile_layer(map, &layer);
        else if (carom_node_is(node, "group"))
            read_layers(map, node, &layer);
        else if (carom_node_is(node, "imagelayer"))
            carom_builder_warn(&map->builder, "an image layer is left out");
        else
            carom_builder_warn_unknown(&map->builder, "element", node->name, known);
        g_array_unref(layer.passed);
    }
}

/* Collects the names of objects, and tells whether any property refers to one. */
static bool collect_names(const CaromNode *node, GHashTable *names)
{
    const char *name = carom_node_get(node, "name");
    if (carom_node_is(node, "object") && name)
        g_hash_table_add(names, (char *)name);
    bool refers = (carom_node_is(node, "property") || carom_node_is(node, "item")) &&
                  !g_strcmp0(carom_node_get(node, "type"), "object");
    for (const CaromNode *child = node->first; child; child = child->next)
        refers = collect_names(child, names) || refers;
    return refers;
}

static bool has_only_groups(const CaromScene *scene)
{
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        if (!carom_object_is_group(carom_scene_get_objects(scene)[i]))
            return false;
    return true;
}

static void explain_emptiness(CaromTmxMap *map)
{
    map->builder.line = map->file.root->line;
    const char *no_shapes = map->lacks_tileset
                                ? "a tileset is missing: keep the map and its tilesets in the "
                                  "folders where Tiled saved them"
                                : "no tile has a collision shape: draw those in Tiled's collision "
                                  "editor, or give a layer the class \"wall\"";
    if (!has_only_groups(map->builder.scene)) {
        if (map->skips_tile_layers)
            carom_builder_warn(&map->builder, "tile layers are left out, as %s", no_shapes);
        return;
    }
    const CaromReport *report = map->builder.report;
    if (map->has_bare_tiles || map->skips_tile_layers)
        carom_builder_warn(&map->builder, "the map gives an empty scene, as %s", no_shapes);
    else if (report && report->count > map->builder.earlier_messages)
        carom_builder_warn(&map->builder, "the map gives an empty scene, as all in it is left out");
    else
        carom_builder_warn(&map->builder,
                           "the map gives an empty scene, as it has no objects and no tiles");
}

static void free_file(void *file)
{
    carom_tmx_file_clear(file);
    g_free(file);
}

/* The builder has been started, and the tree is set. */
static void read_map(CaromTmxMap *map, const CaromNode *root, const CaromImport *import)
{
    map->file = (CaromTmxFile){
        .root = root,
        .folder = import->folder ? g_canonicalize_filename(import->folder, NULL) : NULL};
    map->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_file);
    map->names = g_string_chunk_new(256);
    map->types = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    map->pixels_per_metre = CAROM_DEFAULT_PIXELS_PER_METRE;
    map->cells_left = CAROM_TMX_MAX_CELLS;
    map->steps_left = CAROM_TMX_MAX_STEPS;
    map->builder.line = root->line;
    read_grid(map);
    read_map_properties(map);
    read_layers(map, root, NULL);
    carom_tmx_file_clear(&map->file);
    g_hash_table_unref(map->files);
    g_string_chunk_free(map->names);
}

static void append_pair(GString *query, const char *name, const char *value)
{
    if (query->len > 0)
        g_string_append_c(query, '&');
    g_string_append_uri_escaped(query, name, NULL, FALSE);
    g_string_append_uri_escaped(g_string_append_c(query, '='), value, ":", FALSE);
}

/* Empty for a grid that an export would choose anyway. */
static GString *describe_grid(const CaromTmxMap *map, const CaromScene *scene)
{
    GString *query = g_string_new(NULL);
    const CaromTmxGrid *grid = &map->grid;
    CaromBounds fit = carom_tmx_fit_tiles(scene, map->pixels_per_metre);
    bool is_fitted =
        grid->orientation == CAROM_TMX_ORTHOGONAL &&
        vec_equal(grid->tile, vec(CAROM_TMX_TILE_SIZE, CAROM_TMX_TILE_SIZE)) &&
        vec_equal(grid->size, carom_bounds_size(fit)) &&
        vec_equal(map->origin, vec_scale(vec(-fit.min.x, fit.max.y), CAROM_TMX_TILE_SIZE));
    if (is_fitted || grid->size.x < 1 || grid->size.y < 1 || grid->tile.x < 1 || grid->tile.y < 1)
        return query;
    for (const char *const *name = carom_tmx_grid_attributes; *name; name++) {
        const char *value = carom_node_get(map->file.root, *name);
        if (g_str_equal(*name, "infinite") && value)
            value = g_str_equal(value, "1") || g_str_equal(value, "true") ? "1" : NULL;
        /* Its shapes are read as they appear, so they cannot be sheared again. */
        if (g_str_equal(*name, "orientation") && grid->orientation == CAROM_TMX_OBLIQUE)
            value = "orthogonal";
        if (value)
            append_pair(query, *name, value);
    }
    char text[CAROM_VALUE_TEXT_SIZE];
    append_pair(query, CAROM_TMX_SCALE, carom_number_format(map->pixels_per_metre, text));
    append_pair(query, CAROM_TMX_ORIGIN_X, carom_number_format(map->origin.x, text));
    append_pair(query, CAROM_TMX_ORIGIN_Y, carom_number_format(map->origin.y, text));
    return query;
}

static GString *describe_types(const CaromTmxMap *map)
{
    GString *query = g_string_new(NULL);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(map->types), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next)
        append_pair(query, name->data, g_hash_table_lookup(map->types, name->data));
    return query;
}

static void keep_for_export(const CaromTmxMap *map, CaromScene *scene)
{
    g_autoptr(GString) grid = describe_grid(map, scene);
    g_autoptr(GString) types = describe_types(map);
    const CaromCustom kept[] = {{CAROM_TMX_KEPT_GRID, grid->str, CAROM_CUSTOM_TEXT},
                                {CAROM_TMX_KEPT_TYPES, types->str, CAROM_CUSTOM_TEXT}};
    CaromSceneInfo info = *carom_scene_get_info(scene);
    g_autoptr(GArray) customs = g_array_new(FALSE, FALSE, sizeof(CaromCustom));
    g_array_append_vals(customs, info.customs, info.custom_count);
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        if (*kept[i].value)
            g_array_append_val(customs, kept[i]);
    info.customs = (const CaromCustom *)customs->data;
    info.custom_count = customs->len;
    if (!carom_scene_set_info(scene, &info))
        g_error(CAROM_OUT_OF_MEMORY);
}

/* The first pass has a tree of its own, for the other files and for the limit on copies. */
static void read_twice(CaromTmxMap *map, const CaromNode *root, const CaromImport *import)
{
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    CaromTmxMap first = {.object_names = map->object_names, .keys = keys};
    const CaromSource *source = &map->builder.source;
    carom_builder_start(&first.builder, CAROM_FILE_PART, source->text,
                        (size_t)(source->end - source->text), NULL);
    first.tree = carom_tree_new(&first.builder);
    read_map(&first, root, import);
    map->first_pass = &first;
    read_map(map, root, import);
    map->first_pass = NULL;
    g_hash_table_unref(first.types);
    carom_tree_free(first.tree);
    carom_builder_fail(&first.builder, "its references are not resolved");
    carom_builder_finish(&first.builder);
}

static CaromScene *import_map(CaromFileType type, const char *bytes, size_t size,
                              const CaromImport *import, CaromReport *report)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    CaromTmxMap map = {.object_names = names};
    CaromBuilder *builder = &map.builder;
    if (!carom_builder_start(builder, type, bytes, size, report))
        return carom_builder_finish(builder);
    g_autoptr(CaromTree) tree = map.tree = carom_tree_new(builder);
    const CaromNode *root = type == CAROM_FILE_TMJ
                                ? carom_tmj_read_tree(tree, builder)
                                : carom_tree_read_xml(tree, builder, &carom_tmx_syntax);
    if (!carom_tree_check_root(tree, root, "map", "a Tiled map"))
        return carom_builder_finish(builder);
    if (collect_names(root, names))
        read_twice(&map, root, import);
    else
        read_map(&map, root, import);
    explain_emptiness(&map);
    CaromScene *scene = carom_builder_finish(builder);
    if (scene)
        keep_for_export(&map, scene);
    g_hash_table_unref(map.types);
    return scene;
}

CaromScene *carom_tmx_import(const char *bytes, size_t size, const CaromImport *import,
                             CaromReport *report)
{
    return import_map(CAROM_FILE_TMX, bytes, size, import, report);
}

CaromScene *carom_tmj_import(const char *bytes, size_t size, const CaromImport *import,
                             CaromReport *report)
{
    return import_map(CAROM_FILE_TMJ, bytes, size, import, report);
}

CaromScene *carom_tmx_read(const char *bytes, size_t size, CaromReport *report)
{
    return carom_tmx_import(bytes, size, &(CaromImport){0}, report);
}

CaromScene *carom_tmj_read(const char *bytes, size_t size, CaromReport *report)
{
    return carom_tmj_import(bytes, size, &(CaromImport){0}, report);
}
