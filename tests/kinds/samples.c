/* Fills each property row of a kind with a value that suits its type and range. */
#include "samples.h"

#include "scene/links.h"
#include "scene/value.h"
#include "scenes.h"

#define TARGETS                                                                                    \
    "<circle id='first' x='20' y='0' r='1'/><circle id='second' x='30' y='0' r='1'/>"              \
    "<polyline id='wall' points='20,-5 30,-5'/>"

/* Each row gets a number of its own, which is exact in binary and so survives a change of units. */
static double choose_scalar(const CaromProperty *row, size_t index, int edition)
{
    if (row->type == CAROM_PROPERTY_COLOR)
        return 0x336699 + edition;
    /* A threshold such as a break force lies so high that the sample survives a run. */
    double base = row->fallback == INFINITY && row->min == 0 ? 1e6 : 0.25;
    if (row->type == CAROM_PROPERTY_NUMBER)
        return CLAMP(base + (double)index / 32 + edition / 64.0, row->min, row->max);
    /* The tests must see the sample and select it. */
    if (edition > 0 || row->offset == offsetof(CaromObject, hidden) ||
        row->offset == offsetof(CaromObject, locked))
        return row->fallback;
    return row->fallback < row->max ? row->fallback + 1 : row->fallback - 1;
}

/* The first object that the row may name and no other reference of the draft does. */
static CaromKey choose_target(const CaromProperty *row, const CaromObject *draft,
                              const CaromScene *scene)
{
    const CaromProperty *links[CAROM_MAX_TABLE_ROWS];
    size_t link_count = carom_links_list(draft, links);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *target = carom_scene_get_objects(scene)[i];
        bool is_taken = false;
        for (size_t link = 0; link < link_count; link++)
            is_taken = is_taken || carom_value_get_reference(links[link], draft) == target->key;
        if (!is_taken && row->targets & CAROM_ROLE_BIT(carom_object_get_role(target)))
            return target->key;
    }
    return CAROM_NO_KEY;
}

static void set_value(CaromObject *draft, size_t index, int edition, const CaromScene *scene)
{
    static const CaromVec triangle[] = {{0, 0}, {1, 0}, {0.5, 0.75}};
    const CaromProperty *row = carom_object_get_kind(draft)->properties[index].row;
    if (row->type == CAROM_PROPERTY_TEXT) {
        carom_value_set_text(row, draft, row->example ? row->example : "<ñ> & \"more\"");
    } else if (row->type == CAROM_PROPERTY_POINTS) {
        draft->points = triangle;
        draft->point_count = G_N_ELEMENTS(triangle);
    } else if (row->type == CAROM_PROPERTY_BULGES) {
        static const double bulges[] = {0.25, -0.125};
        draft->bulges = bulges;
        draft->bulge_count = G_N_ELEMENTS(bulges);
    } else if (row->type == CAROM_PROPERTY_REFERENCE) {
        carom_value_set_reference(row, draft, choose_target(row, draft, scene));
    } else {
        carom_property_set(row, draft, choose_scalar(row, index, edition));
    }
}

static CaromObject make_draft(const Sample *sample, int edition, const CaromScene *scene)
{
    static const CaromCustom custom = {"note", "the user's own", CAROM_CUSTOM_TEXT};
    const CaromKindClass *kind = sample->kind;
    CaromObject draft = carom_object_draft(kind);
    for (size_t i = 0; i < kind->property_count; i++) {
        const CaromProperty *row = kind->properties[i].row;
        if (row == sample->variant || (row->required && carom_property_applies(row, &draft)))
            set_value(&draft, i, edition, scene);
    }
    /* An optional value is left unset if it contradicts the others. */
    char reason[CAROM_REASON_SIZE];
    for (size_t i = 0; i < kind->property_count; i++) {
        const CaromProperty *row = kind->properties[i].row;
        CaromObject trial = draft;
        set_value(&trial, i, edition, scene);
        if (row->starts_pair)
            set_value(&trial, i + 1, edition, scene);
        if (!row->required && carom_property_applies(row, &draft) &&
            carom_object_check(&trial, reason))
            draft = trial;
    }
    draft.id = SAMPLE_ID;
    draft.customs = &custom;
    draft.custom_count = 1;
    if (!carom_object_check(&draft, reason))
        g_error("the sample %s is not valid: %s", kind->name, reason);
    return draft;
}

CaromScene *make_sample_scene(const Sample *sample, int edition)
{
    CaromScene *scene = parse_scene(TARGETS);
    CaromObject draft = make_draft(sample, edition, scene);
    draft.key = carom_scene_get_next_key(scene);
    const CaromObject *object = carom_object_new(&draft);
    g_assert_true(object && carom_scene_put(scene, object));
    carom_object_unref(object);
    return scene;
}

CaromScene *make_scene_without_sample(const CaromScene *scene)
{
    CaromScene *copy = carom_scene_make_writable(carom_scene_ref(scene));
    carom_scene_remove(copy, &carom_scene_find_id(scene, SAMPLE_ID)->key, 1);
    return copy;
}
