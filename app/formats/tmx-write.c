/* Writes a scene as a Tiled map, with a layer for each group. */
#include "tmx.h"

#include "scene/groups.h"
#include "scene/io/xml-escape.h"
#include "scene/joint.h"
#include "scene/number.h"
#include "scene/text.h"
#include "tmx-writer.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Tiled saves six digits, so a larger map cannot keep even whole pixels. */
#define MAX_MAP_PIXELS 1e6

typedef struct {
    CaromTmxWriter writer;
    GHashTable *members;                 /* An array for each group's key, and for CAROM_NO_KEY. */
    GHashTable *names;                   /* Those that objects have been written with. */
    unsigned generated[CAROM_MAX_KINDS]; /* How many ids reading will have made, by kind. */
    size_t layer_count;
} Map;

static bool carries_object(const CaromObject *object)
{
    return carom_tmx_carries_kind(carom_object_get_kind(object));
}

const CaromCoverage carom_tmx_coverage = {
    .heading = N_("the map leaves out"),
    .carries_object = carries_object,
    .settings = true,
    .info = true,
    .customs = true,
};

static char *format_pixels(double pixels, char text[CAROM_VALUE_TEXT_SIZE])
{
    return carom_number_format(round(pixels * CAROM_TMX_PIXEL_PARTS) / CAROM_TMX_PIXEL_PARTS + 0.0,
                               text);
}

static void write_pixels(const CaromTmxWriter *writer, const char *name, double pixels)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    carom_xml_write_attribute(writer->stream, name, format_pixels(pixels, text));
}

static void write_map_properties(CaromTmxWriter *writer)
{
    const CaromSceneInfo *info = carom_scene_get_info(writer->scene);
    char text[CAROM_VALUE_TEXT_SIZE];
    carom_tmx_write_property(writer, CAROM_TMX_SCALE, "float",
                             carom_number_format(writer->scale, text));
    carom_tmx_write_property(writer, CAROM_TMX_ORIGIN_X, "float",
                             format_pixels(writer->origin.x, text));
    carom_tmx_write_property(writer, CAROM_TMX_ORIGIN_Y, "float",
                             format_pixels(writer->origin.y, text));
    if (info->name[0])
        carom_tmx_write_property(writer, "name", NULL, info->name);
    if (info->description[0])
        carom_tmx_write_property(writer, "description", NULL, info->description);
    for (size_t i = 0; i < carom_world_properties.count; i++)
        carom_tmx_write_value(writer, &carom_world_properties.rows[i],
                              carom_scene_get_settings(writer->scene));
    g_autoptr(GArray) customs = g_array_new(FALSE, FALSE, sizeof(CaromCustom));
    for (uint32_t i = 0; i < info->custom_count; i++)
        if (!g_str_equal(info->customs[i].name, CAROM_TMX_KEPT_GRID) &&
            !g_str_equal(info->customs[i].name, CAROM_TMX_KEPT_TYPES))
            g_array_append_val(customs, info->customs[i]);
    carom_tmx_write_customs(writer, (const CaromCustom *)customs->data, customs->len, NULL);
    carom_tmx_end_properties(writer);
}

/* Reading puts a repeated name first among the custom properties, and then a class. */
static const char *peek_text(const CaromObject *object, uint32_t index, const char *name)
{
    const CaromCustom *custom = index < object->custom_count ? &object->customs[index] : NULL;
    return custom && custom->type == CAROM_CUSTOM_TEXT && *custom->value &&
                   g_str_equal(custom->name, name)
               ? custom->value
               : NULL;
}

/* The number in an id such as "circle-12", or 0 for one that the user chose. */
static guint64 get_generated_number(const CaromObject *object)
{
    const char *kind = carom_object_get_kind(object)->name;
    guint64 number = 0;
    if (g_str_has_prefix(object->id, kind) && object->id[strlen(kind)] == '-' &&
        object->id[strlen(kind) + 1] != '0')
        g_ascii_string_to_unsigned(object->id + strlen(kind) + 1, 10, 1, UINT32_MAX, &number, NULL);
    return number;
}

/* A wall's kind follows from its shape, which leaves its class free for the user's own. */
static bool keeps_own_class(const Map *map, const CaromObject *object, const char *type)
{
    const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
    for (size_t i = carom_object_list_groups(object, map->writer.scene, groups); i-- > 0;)
        for (uint32_t j = 0; j < groups[i]->custom_count; j++)
            if (carom_kind_from_name(groups[i]->customs[j].value))
                return false;
    return type && carom_object_is_wall(object) && !carom_kind_from_name(type);
}

typedef struct {
    const char *name, *type; /* `name` may be NULL. */
    bool states_id;
    uint32_t used_customs;
} Naming;

/* Tiled draws every name on the map, so a generated id is none. It is a property, unless reading
 * will make the same one. */
static Naming choose_names(Map *map, const CaromObject *object)
{
    const CaromKindClass *kind = carom_object_get_kind(object);
    Naming naming = {.name = object->id, .type = kind->name};
    guint64 number = get_generated_number(object);
    if (number > 0) {
        unsigned *generated = &map->generated[carom_kind_get_index(kind)];
        const char *repeated = peek_text(object, 0, "name");
        naming.states_id = number != *generated + 1;
        *generated += !naming.states_id;
        naming.name = repeated && g_hash_table_contains(map->names, repeated) ? repeated : NULL;
        naming.used_customs = naming.name != NULL;
    } else {
        g_hash_table_add(map->names, (char *)object->id);
    }
    if (object->custom_count > 0 &&
        keeps_own_class(map, object, peek_text(object, naming.used_customs, "type")))
        naming.type = object->customs[naming.used_customs++].value;
    return naming;
}

/* Tiled shows a rectangle at its angle. A circle's angle is a property, and an outline's is in its
 * points. */
static double get_rotation(const CaromShape *shape)
{
    return shape->type == CAROM_SHAPE_RECTANGLE ? shape->pose.angle : 0;
}

static void write_properties(CaromTmxWriter *writer, const CaromObject *object, Naming naming)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    CaromShape shape = carom_object_get_shape(object);
    for (size_t i = 0, count = carom_object_list_stated(object, rows); i < count; i++)
        if (!carom_tmx_is_built_in(rows[i]) &&
            (naming.states_id || !g_str_equal(rows[i]->key, "id")) &&
            (get_rotation(&shape) == 0 || !g_str_equal(rows[i]->key, "angle")))
            carom_tmx_write_value(writer, rows[i], object);
    if (carom_object_is_joint(object) && carom_joint_has_two_ends(object)) {
        if (!carom_anchor_is_given(object->joint.anchor_a))
            carom_tmx_write_property(writer, CAROM_TMX_A_CENTRED, "bool", "true");
        if (!carom_anchor_is_given(object->joint.anchor_b))
            carom_tmx_write_property(writer, CAROM_TMX_B_CENTRED, "bool", "true");
    }
    if (object->custom_count > naming.used_customs)
        carom_tmx_write_customs(writer, object->customs + naming.used_customs,
                                object->custom_count - naming.used_customs,
                                carom_object_get_kind(object));
    carom_tmx_end_properties(writer);
}

static void write_outline(CaromTmxWriter *writer, const CaromShape *shape)
{
    carom_tmx_start_tag(writer, shape->closed ? "polygon" : "polyline");
    fputs(" points=\"", writer->stream);
    CaromVec anchor = carom_shape_get_vertex(shape, 0);
    for (uint32_t i = 0; i < carom_shape_get_vertex_count(shape); i++) {
        CaromVec offset =
            vec_scale(vec_sub(carom_shape_get_vertex(shape, i), anchor), writer->scale);
        char x[CAROM_VALUE_TEXT_SIZE];
        char y[CAROM_VALUE_TEXT_SIZE];
        fprintf(writer->stream, "%s%s,%s", i > 0 ? " " : "", format_pixels(offset.x, x),
                format_pixels(-offset.y, y));
    }
    fputs("\"/>\n", writer->stream);
}

/* A joint is a line between its ends, or else a point. A wall with the corners that reading gives
 * a rectangle is one again, since games tell the two apart. */
static CaromShape get_drawn_shape(const CaromScene *scene, const CaromObject *object,
                                  CaromVec ends[2])
{
    CaromShape shape = carom_object_get_shape(object);
    if (carom_object_is_joint(object)) {
        CaromJointDef def = carom_joint_get_def(object, scene);
        ends[0] = def.anchor_a;
        ends[1] = def.anchor_b;
        return carom_joint_has_two_ends(object) ? carom_shape_path(ends, 2, false)
                                                : (CaromShape){.pose.position = ends[0]};
    }
    const CaromVec *at = shape.points;
    if (carom_object_is_wall(object) && shape.closed && shape.point_count == 4 &&
        at[0].y == at[1].y && at[1].x == at[2].x && at[2].y == at[3].y && at[3].x == at[0].x &&
        at[0].x < at[2].x && at[0].y > at[2].y)
        return carom_shape_rectangle((CaromPose){vec_scale(vec_add(at[0], at[2]), 0.5), 0},
                                     at[2].x - at[0].x, at[0].y - at[2].y);
    return shape;
}

static void write_object(Map *map, const CaromObject *object)
{
    CaromTmxWriter *writer = &map->writer;
    CaromVec ends[2];
    CaromShape shape = get_drawn_shape(writer->scene, object, ends);
    double rotation = get_rotation(&shape);
    CaromVec anchor =
        shape.type == CAROM_SHAPE_PATH
            ? carom_shape_get_vertex(&shape, 0)
            : vec_add(shape.pose.position,
                      carom_vec_rotate(vec(-shape.half_size.x, shape.half_size.y), rotation));
    Naming naming = choose_names(map, object);
    carom_tmx_start_tag(writer, "object");
    fprintf(writer->stream, " id=\"%zu\"", carom_tmx_get_number(writer, object));
    if (naming.name)
        carom_xml_write_attribute(writer->stream, "name", naming.name);
    carom_xml_write_attribute(writer->stream, "type", naming.type);
    write_pixels(writer, "x", writer->origin.x + anchor.x * writer->scale);
    write_pixels(writer, "y", writer->origin.y - anchor.y * writer->scale);
    if (shape.type == CAROM_SHAPE_DISC || shape.type == CAROM_SHAPE_RECTANGLE) {
        write_pixels(writer, "width", 2 * shape.half_size.x * writer->scale);
        write_pixels(writer, "height", 2 * shape.half_size.y * writer->scale);
    }
    char text[CAROM_VALUE_TEXT_SIZE];
    if (rotation != 0)
        carom_xml_write_attribute(writer->stream, "rotation",
                                  carom_number_format(-rotation * (180 / CAROM_PI), text));
    carom_tmx_open_element(writer);
    write_properties(writer, object, naming);
    if (shape.type == CAROM_SHAPE_PATH)
        write_outline(writer, &shape);
    else if (shape.type != CAROM_SHAPE_RECTANGLE)
        carom_tmx_start_tag(writer, shape.type == CAROM_SHAPE_DISC ? "ellipse/>\n" : "point/>\n");
    carom_tmx_close_element(writer, "object");
}

/* `group` is NULL for the objects that lie beside groups. */
static void open_layer(Map *map, const char *element, const CaromObject *group)
{
    CaromTmxWriter *writer = &map->writer;
    Naming naming = {.name = group ? group->id : CAROM_TMX_PLAIN_LAYER};
    const char *repeated = group ? peek_text(group, 0, "name") : NULL;
    if (repeated && g_str_has_prefix(group->id, repeated) &&
        g_hash_table_contains(writer->objects_by_id, repeated))
        naming.name = group->customs[naming.used_customs++].value;
    naming.type = group ? peek_text(group, naming.used_customs, "type") : NULL;
    naming.used_customs += naming.type != NULL;
    carom_tmx_start_tag(writer, element);
    fprintf(writer->stream, "%s id=\"%zu\"",
            g_str_equal(element, "group") ? "" : " draworder=\"index\"", ++map->layer_count);
    carom_xml_write_attribute(writer->stream, "name", naming.name);
    if (naming.type)
        carom_xml_write_attribute(writer->stream, "class", naming.type);
    carom_tmx_open_element(writer);
    if (group)
        write_properties(writer, group, naming);
}

static GPtrArray *get_members(Map *map, CaromKey group)
{
    GPtrArray *members = g_hash_table_lookup(map->members, GUINT_TO_POINTER(group));
    if (!members)
        g_hash_table_insert(map->members, GUINT_TO_POINTER(group), members = g_ptr_array_new());
    return members;
}

/* An object layer cannot hold layers, and one with the plain layer's name is read as no group. */
static bool needs_group_layer(Map *map, const CaromObject *group)
{
    const GPtrArray *members = get_members(map, group->key);
    for (guint i = 0; i < members->len; i++)
        if (carom_object_is_group(members->pdata[i]))
            return true;
    return g_str_equal(group->id, CAROM_TMX_PLAIN_LAYER);
}

static void write_objects(Map *map, const CaromObject *group, void *const *objects, guint count)
{
    open_layer(map, "objectgroup", group);
    for (guint i = 0; i < count && !ferror(map->writer.stream); i++)
        write_object(map, objects[i]);
    carom_tmx_close_element(&map->writer, "objectgroup");
}

static void write_layers(Map *map, CaromKey outer)
{
    const GPtrArray *members = get_members(map, outer);
    if (members->len == 0)
        write_objects(map, NULL, NULL, 0);
    for (guint i = 0, count; i < members->len; i += MAX(count, 1)) {
        const CaromObject *first = members->pdata[i];
        count = 0;
        while (i + count < members->len && !carom_object_is_group(members->pdata[i + count]))
            count++;
        if (count > 0) {
            write_objects(map, NULL, &members->pdata[i], count);
        } else if (needs_group_layer(map, first)) {
            open_layer(map, "group", first);
            write_layers(map, first->key);
            carom_tmx_close_element(&map->writer, "group");
        } else {
            const GPtrArray *inner = get_members(map, first->key);
            write_objects(map, first, inner->pdata, inner->len);
        }
    }
}

/* Empty if the scene lacks it, or if it has been edited into something else. */
static GHashTable *parse_kept(const CaromScene *scene, const char *name)
{
    const CaromSceneInfo *info = carom_scene_get_info(scene);
    GHashTable *table = NULL;
    for (uint32_t i = 0; i < info->custom_count && !table; i++)
        if (g_str_equal(info->customs[i].name, name))
            table = g_uri_parse_params(info->customs[i].value, -1, "&", G_URI_PARAMS_NONE, NULL);
    return table ? table : g_hash_table_new(g_str_hash, g_str_equal);
}

static double get_kept_number(GHashTable *grid, const char *name)
{
    const char *text = g_hash_table_lookup(grid, name);
    double number;
    return text && !carom_number_parse(text, &number) ? number : 0;
}

static bool check_map_size(const CaromScene *scene, double scale, CaromReport *report)
{
    CaromBounds bounds = carom_scene_get_bounds(scene);
    if (carom_bounds_is_empty(bounds))
        return true;
    double pixels = scale * fmax(carom_bounds_size(bounds).x, carom_bounds_size(bounds).y);
    if (pixels > MAX_MAP_PIXELS) {
        carom_report_add(report, CAROM_ERROR, 0,
                         _("the map would be %.0f pixels across, but Tiled keeps only six digits: "
                           "lower pixels-per-metre"),
                         pixels);
        return false;
    }
    if (pixels < CAROM_TMX_TILE_SIZE)
        carom_report_add(report, CAROM_WARNING, 0,
                         _("the scene is smaller than one tile: raise pixels-per-metre"));
    return true;
}

/* A new grid has the world's origin on one of its corners. */
static void start_map(CaromTmxWriter *writer, GHashTable *kept)
{
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" tiledversion=\"1.8.2\"",
          writer->stream);
    if (writer->scale == get_kept_number(kept, CAROM_TMX_SCALE)) {
        writer->origin = vec(get_kept_number(kept, CAROM_TMX_ORIGIN_X),
                             get_kept_number(kept, CAROM_TMX_ORIGIN_Y));
        for (const char *const *name = carom_tmx_grid_attributes; *name; name++)
            if (g_hash_table_contains(kept, *name))
                carom_xml_write_attribute(writer->stream, *name, g_hash_table_lookup(kept, *name));
    } else {
        CaromBounds tiles = carom_tmx_fit_tiles(writer->scene, writer->scale);
        writer->origin = vec_scale(vec(-tiles.min.x, tiles.max.y), CAROM_TMX_TILE_SIZE);
        fprintf(writer->stream,
                " orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%.0f\" "
                "height=\"%.0f\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\"",
                carom_bounds_size(tiles).x, carom_bounds_size(tiles).y, CAROM_TMX_TILE_SIZE,
                CAROM_TMX_TILE_SIZE);
    }
    /* Each group has a layer, and may end a run of plain objects both beside it and in it. */
    size_t count = carom_scene_get_count(writer->scene), most_layers = 1;
    for (size_t i = 0; i < count; i++)
        most_layers += carom_object_is_group(carom_scene_get_objects(writer->scene)[i]) ? 3 : 0;
    fprintf(writer->stream, " nextlayerid=\"%zu\" nextobjectid=\"%zu\"", most_layers + 1,
            count + 1);
    carom_tmx_open_element(writer);
}

bool carom_tmx_write(const CaromScene *scene, double pixels_per_metre, FILE *stream,
                     CaromReport *report)
{
    g_autoptr(GHashTable) grid = parse_kept(scene, CAROM_TMX_KEPT_GRID);
    double scale = pixels_per_metre > 0 ? pixels_per_metre : get_kept_number(grid, CAROM_TMX_SCALE);
    scale = scale > 0 ? scale : CAROM_DEFAULT_PIXELS_PER_METRE;
    if (!check_map_size(scene, scale, report))
        return false;
    g_autoptr(GHashTable) types = parse_kept(scene, CAROM_TMX_KEPT_TYPES);
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) members =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    Map map = {.writer = {.stream = stream,
                          .scene = scene,
                          .version = carom_scene_get_format_version(scene),
                          .came_from_tiled = g_hash_table_size(grid) > 0,
                          .scale = scale,
                          .types = types,
                          .objects_by_id = by_id},
               .members = members,
               .names = names};
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        g_hash_table_insert(by_id, (char *)object->id, (void *)object);
        if (carries_object(object))
            g_ptr_array_add(get_members(&map, object->group), (void *)object);
    }
    start_map(&map.writer, grid);
    write_map_properties(&map.writer);
    write_layers(&map, CAROM_NO_KEY);
    carom_tmx_close_element(&map.writer, "map");
    return !ferror(stream);
}
