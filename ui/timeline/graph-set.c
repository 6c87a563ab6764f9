/* Plans the editor's graphs, suggests some, and stores changes to them in the document. */
#include "graph-set.h"

#include "scene/groups.h"

#include <glib/gi18n.h>

#define SUGGESTIONS 3

typedef struct {
    CaromKey key; /* CAROM_NO_KEY for a suggestion. */
    CaromGraphPlan plan;
} Graph;

struct _CaromGraphSet {
    GObject parent;
    CaromEditor *editor;
    CaromDocument *document;
    CaromPlayback *playback;
    CaromKeptRuns *kept_runs;
    GArray *graphs;
    bool is_stale;
    bool is_emptied; /* The user closed the last graph, and so wants no suggestions. */
};

G_DEFINE_FINAL_TYPE(CaromGraphSet, carom_graph_set, G_TYPE_OBJECT)

static Graph *get_graph(CaromGraphSet *self, size_t index)
{
    return &g_array_index(self->graphs, Graph, index);
}

static size_t count_bodies(const CaromSubject *subject, const CaromScene *scene)
{
    size_t bodies = 0;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++)
        bodies +=
            carom_object_is_body(objects[i]) && carom_subject_holds(subject, objects[i], scene);
    return bodies;
}

/* The innermost group that holds these bodies and no others, or CAROM_NO_KEY. */
static CaromKey find_group(const CaromKey *bodies, size_t count, const CaromScene *scene)
{
    const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
    size_t depth = carom_object_list_groups(carom_scene_find(scene, bodies[0]), scene, groups);
    for (size_t i = 0; i < depth; i++) {
        CaromSubject group = carom_subject_of(groups[i]->key);
        size_t held = 0;
        while (held < count &&
               carom_subject_holds(&group, carom_scene_find(scene, bodies[held]), scene))
            held++;
        if (held == count)
            return count_bodies(&group, scene) == count ? groups[i]->key : CAROM_NO_KEY;
    }
    return CAROM_NO_KEY;
}

static bool can_be_measured(const CaromObject *object)
{
    return carom_object_is_solid(object) || carom_object_is_sensor(object) ||
           carom_object_is_joint(object) || carom_object_is_emitter(object) ||
           carom_object_is_group(object);
}

/* One selected object; else the group of the selected bodies, or the first few of them; else the
 * whole scene. */
static CaromSubject get_selected_subject(CaromGraphSet *self)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    const CaromFrame *frame = carom_editor_get_frame(self->editor);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    g_autoptr(GArray) bodies = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    CaromSubject subject = {0};
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = carom_scene_find(scene, keys[i]);
        if (count == 1 && !object)
            object = carom_scene_find(frame->scene, carom_frame_get_scene_key(frame, keys[i]));
        if (count == 1 && object && can_be_measured(object))
            return carom_subject_of(object->key);
        if (object && carom_object_is_body(object))
            g_array_append_vals(bodies, &keys[i], 1);
    }
    const CaromKey *body_keys = (const CaromKey *)bodies->data;
    CaromKey group = bodies->len > 1 ? find_group(body_keys, bodies->len, scene) : CAROM_NO_KEY;
    if (group != CAROM_NO_KEY)
        return carom_subject_of(group);
    if (bodies->len > 1 && bodies->len == count_bodies(&subject, scene))
        return subject;
    for (size_t i = 0; i < MIN(bodies->len, CAROM_MAX_SUBJECT_KEYS); i++)
        subject.keys[i] = body_keys[i];
    return subject;
}

/* The quantities that apply to the subject, the most often wanted first. Returns their count. */
static size_t list_useful(CaromGraphSet *self, const CaromSubject *subject,
                          CaromQuantity useful[CAROM_QUANTITY_COUNT])
{
    /* Each list ends at the time, which is 0. */
    static const CaromQuantity of_one[CAROM_QUANTITY_COUNT] = {
        CAROM_QUANTITY_SPEED,  CAROM_QUANTITY_X,        CAROM_QUANTITY_Y,     CAROM_QUANTITY_ENERGY,
        CAROM_QUANTITY_FORCE,  CAROM_QUANTITY_PRESSURE, CAROM_QUANTITY_ANGLE, CAROM_QUANTITY_LENGTH,
        CAROM_QUANTITY_TORQUE, CAROM_QUANTITY_IMPACTS,  CAROM_QUANTITY_BODIES};
    static const CaromQuantity of_few[CAROM_QUANTITY_COUNT] = {
        CAROM_QUANTITY_ENERGY, CAROM_QUANTITY_MOMENTUM_X, CAROM_QUANTITY_X,
        CAROM_QUANTITY_Y,      CAROM_QUANTITY_SPEED,      CAROM_QUANTITY_MOMENTUM_Y};
    static const CaromQuantity of_many[CAROM_QUANTITY_COUNT] = {
        CAROM_QUANTITY_ENERGY,      CAROM_QUANTITY_SPEEDS,   CAROM_QUANTITY_IMPACTS,
        CAROM_QUANTITY_TEMPERATURE, CAROM_QUANTITY_PRESSURE, CAROM_QUANTITY_MOMENTUM};
    const CaromScene *scene = carom_document_get_scene(self->document);
    const CaromObject *object = carom_subject_get_object(subject, scene);
    const CaromQuantity *list = of_one;
    if (object && carom_object_is_emitter(object))
        list = of_many;
    else if (!object || carom_object_is_group(object))
        list = count_bodies(subject, scene) > CAROM_MAX_GRAPH_PARTS ? of_many : of_few;
    size_t count = 0;
    for (; *list != CAROM_QUANTITY_TIME; list++)
        if (carom_quantity_applies(*list, object))
            useful[count++] = *list;
    return count;
}

static CaromGraphSpec make_spec(CaromQuantity quantity, const CaromSubject *subject)
{
    CaromObject draft = carom_graph_draft(quantity);
    CaromGraphSpec spec = carom_graph_get_spec(&draft);
    spec.y.of = spec.x.of = *subject;
    return spec;
}

static void append(CaromGraphSet *self, CaromKey key, CaromGraphSpec spec)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    /* A spawned body is in the run alone. */
    if (spec.y.of.keys[0] && !carom_scene_find(scene, spec.y.of.keys[0]))
        scene = carom_editor_get_frame(self->editor)->scene;
    Graph graph = {key, carom_graph_plan(&spec, scene, carom_editor_get_scales(self->editor))};
    g_array_append_val(self->graphs, graph);
}

static void suggest(CaromGraphSet *self)
{
    CaromSubject subject = get_selected_subject(self);
    CaromQuantity useful[CAROM_QUANTITY_COUNT];
    size_t count = list_useful(self, &subject, useful);
    for (size_t i = 0; i < MIN(count, SUGGESTIONS); i++)
        append(self, CAROM_NO_KEY, make_spec(useful[i], &subject));
}

static void watch(CaromGraphSet *self)
{
    CaromProbe probes[CAROM_MAX_GRAPHS_SHOWN * CAROM_MAX_GRAPH_PROBES];
    size_t count = 0;
    for (guint i = 0; i < self->graphs->len; i++)
        count += carom_graph_plan_list_probes(&get_graph(self, i)->plan, probes + count);
    carom_playback_watch(self->playback, probes, count);
    carom_kept_runs_watch(self->kept_runs, carom_playback_get_watch(self->playback));
}

void carom_graph_set_update(CaromGraphSet *self)
{
    if (!self->is_stale)
        return;
    self->is_stale = false;
    g_array_set_size(self->graphs, 0);
    const CaromScene *scene = carom_document_get_scene(self->document);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++)
        if (carom_object_is_graph(objects[i]) && self->graphs->len < CAROM_MAX_GRAPHS_SHOWN)
            append(self, objects[i]->key, carom_graph_get_spec(objects[i]));
    if (self->graphs->len > 0)
        self->is_emptied = false;
    else if (!self->is_emptied)
        suggest(self);
    watch(self);
}

void carom_graph_set_rest(CaromGraphSet *self)
{
    self->is_stale = true;
    carom_playback_watch(self->playback, NULL, 0);
}

size_t carom_graph_set_get_count(CaromGraphSet *self)
{
    return self->graphs->len;
}

const CaromGraphPlan *carom_graph_set_get_plan(CaromGraphSet *self, size_t index)
{
    return &get_graph(self, index)->plan;
}

bool carom_graph_set_is_suggested(CaromGraphSet *self)
{
    return self->graphs->len > 0 && get_graph(self, 0)->key == CAROM_NO_KEY;
}

static void announce(CaromGraphSet *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void invalidate(CaromGraphSet *self)
{
    self->is_stale = true;
    announce(self);
}

/* A saved graph names one object of the document, or none. */
static CaromKey get_link(CaromGraphSet *self, const CaromSubject *subject)
{
    const CaromObject *object =
        carom_subject_get_object(subject, carom_document_get_scene(self->document));
    if (!object && subject->keys[1])
        carom_editor_say(self->editor, _("The graph shows the whole scene: to graph only some "
                                         "bodies, group them first"));
    else if (!object && subject->keys[0])
        carom_editor_say(self->editor, _("The graph shows the whole scene: a spawned body takes "
                                         "graphs only after Keep This State"));
    return object ? object->key : CAROM_NO_KEY;
}

static void write_spec(CaromGraphSet *self, CaromObject *draft, const CaromGraphSpec *spec)
{
    draft->graph.quantity = (int)spec->y.quantity;
    draft->graph.against = (int)spec->x.quantity;
    draft->graph.span = spec->span;
    draft->graph.average = spec->average;
    draft->links[0] = get_link(self, &spec->y.of);
    bool is_shared =
        spec->x.quantity == CAROM_QUANTITY_TIME || carom_subject_equal(&spec->x.of, &spec->y.of);
    draft->links[1] = is_shared ? CAROM_NO_KEY : get_link(self, &spec->x.of);
}

/* Adds a graph for `spec`, or replaces the one that has this key. */
static void store(CaromGraphSet *self, CaromKey key, const CaromGraphSpec *spec)
{
    const CaromObject *old = carom_scene_find(carom_document_get_scene(self->document), key);
    CaromObject draft = old ? *old : carom_graph_draft(spec->y.quantity);
    write_spec(self, &draft, spec);
    g_autoptr(GError) error = NULL;
    if (!(old ? carom_document_update(self->document, &draft, 1, &error)
              : carom_document_add(self->document, &draft, 1, &error)))
        carom_editor_say(self->editor, _("Not changed: %s"), error->message);
}

/* A NULL `spec` removes it. */
static void replace(CaromGraphSet *self, size_t index, const CaromGraphSpec *spec,
                    const char *label)
{
    carom_graph_set_update(self);
    if (index >= self->graphs->len)
        return;
    g_autoptr(GArray) graphs = g_array_copy(self->graphs);
    self->is_emptied = !spec && graphs->len == 1;
    carom_document_begin(self->document, label);
    for (guint i = 0; i < graphs->len; i++) {
        const Graph *graph = &g_array_index(graphs, Graph, i);
        if (i == index && spec)
            store(self, graph->key, spec);
        else if (i == index && graph->key != CAROM_NO_KEY)
            carom_document_remove(self->document, &graph->key, 1);
        else if (i != index && graph->key == CAROM_NO_KEY)
            store(self, CAROM_NO_KEY, &graph->plan.spec);
    }
    carom_document_commit(self->document);
    invalidate(self);
}

void carom_graph_set_change(CaromGraphSet *self, size_t index, const CaromGraphSpec *spec)
{
    CaromGraphSpec copy = *spec;
    replace(self, index, &copy, _("Change graph"));
}

void carom_graph_set_remove(CaromGraphSet *self, size_t index)
{
    replace(self, index, NULL, _("Close graph"));
}

void carom_graph_set_save_suggestions(CaromGraphSet *self)
{
    carom_graph_set_update(self);
    if (!carom_graph_set_is_suggested(self))
        return;
    CaromGraphSpec first = get_graph(self, 0)->plan.spec;
    replace(self, 0, &first, _("Add graphs"));
}

static bool is_saved(CaromGraphSet *self, const CaromProbe *probe)
{
    for (guint i = 0; i < self->graphs->len; i++) {
        const CaromProbe *own = &get_graph(self, i)->plan.spec.y;
        if (get_graph(self, i)->key != CAROM_NO_KEY && own->quantity == probe->quantity &&
            carom_subject_equal(&own->of, &probe->of))
            return true;
    }
    return false;
}

void carom_graph_set_add(CaromGraphSet *self)
{
    carom_graph_set_update(self);
    if (self->graphs->len == CAROM_MAX_GRAPHS_SHOWN) {
        carom_editor_say(self->editor, _("There is no room for another graph: close one first"));
        return;
    }
    CaromSubject selected = get_selected_subject(self);
    CaromSubject subject = carom_subject_of(get_link(self, &selected));
    CaromQuantity useful[CAROM_QUANTITY_COUNT];
    size_t count = list_useful(self, &subject, useful), choice = 0;
    while (choice < count && is_saved(self, &(CaromProbe){useful[choice], subject}))
        choice++;
    CaromGraphSpec spec = make_spec(useful[choice < count ? choice : 0], &subject);
    carom_document_begin(self->document, _("Add graph"));
    store(self, CAROM_NO_KEY, &spec);
    carom_document_commit(self->document);
}

CaromChart *carom_graph_set_plot(CaromGraphSet *self, size_t index, bool stops_at_playhead,
                                 bool for_file)
{
    CaromGraphPlan plan = get_graph(self, index)->plan;
    CaromEarlierRun earlier[CAROM_MAX_KEPT_RUNS + 1];
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    size_t count = carom_kept_runs_get_count(self->kept_runs);
    for (size_t i = 0; i < count; i++) {
        earlier[i].samples = carom_kept_runs_get(self->kept_runs, i, &earlier[i].number);
        g_ptr_array_add(names, g_strdup_printf(_("run %d"), earlier[i].number));
        earlier[i].name = names->pdata[i];
    }
    /* The last run is usually one of the kept ones, if there are any. */
    CaromSeries *previous = count ? NULL : carom_playback_get_previous_series(self->playback);
    if (previous)
        earlier[count++] = (CaromEarlierRun){carom_series_lock(previous), _("last run"), 0};

    CaromSeries *series = carom_playback_get_series(self->playback);
    const CaromFrame *frame = carom_playback_get_frame(self->playback);
    CaromGraphData data = {.frame = frame,
                           .most_points = for_file ? G_MAXINT : CAROM_POINTS_ON_SCREEN,
                           .earlier = earlier,
                           .earlier_count = count,
                           .stops_at_playhead = stops_at_playhead};
    if (!stops_at_playhead)
        data.whole_until = fmax(carom_series_get_end(series) - CAROM_LOOK_AHEAD,
                                for_file ? plan.spec.span : CAROM_LOOK_AHEAD);
    if (for_file)
        plan.spec.span = CAROM_WHOLE_RUN;
    data.samples = carom_series_lock(series);
    CaromChart *chart = carom_graph_plot(&plan, &data);
    carom_series_unlock(series);
    if (previous)
        carom_series_unlock(previous);
    return chart;
}

void carom_graph_set_keep_run(CaromGraphSet *self)
{
    double until = fmax(carom_series_get_end(carom_playback_get_series(self->playback)),
                        carom_playback_get_time(self->playback) + CAROM_LOOK_AHEAD);
    int number =
        carom_kept_runs_add(self->kept_runs, carom_playback_get_run(self->playback), until);
    carom_editor_say(self->editor, _("Kept as run %d: reset and change a value to compare"),
                     number);
}

CaromKeptRuns *carom_graph_set_get_kept_runs(CaromGraphSet *self)
{
    return self->kept_runs;
}

static void on_replaced(CaromGraphSet *self)
{
    self->is_emptied = false;
    self->is_stale = true;
    carom_kept_runs_forget(self->kept_runs);
}

static void on_selection_changed(CaromGraphSet *self)
{
    if (carom_graph_set_is_suggested(self))
        invalidate(self);
}

static void carom_graph_set_finalize(GObject *object)
{
    CaromGraphSet *self = CAROM_GRAPH_SET(object);
    g_array_unref(self->graphs);
    g_object_unref(self->kept_runs);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(carom_graph_set_parent_class)->finalize(object);
}

static void carom_graph_set_class_init(CaromGraphSetClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_graph_set_finalize;
    g_signal_new("changed", CAROM_TYPE_GRAPH_SET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void carom_graph_set_init(CaromGraphSet *self)
{
    self->graphs = g_array_new(FALSE, FALSE, sizeof(Graph));
    self->kept_runs = g_object_new(CAROM_TYPE_KEPT_RUNS, NULL);
    self->is_stale = true;
}

static void follow(CaromGraphSet *self, gpointer source, const char *signal,
                   void (*handler)(CaromGraphSet *self))
{
    g_signal_connect_object(source, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
}

CaromGraphSet *carom_graph_set_new(CaromEditor *editor)
{
    CaromGraphSet *self = g_object_new(CAROM_TYPE_GRAPH_SET, NULL);
    self->editor = g_object_ref(editor);
    self->document = carom_editor_get_document(editor);
    self->playback = carom_editor_get_playback(editor);
    follow(self, self->document, "changed", invalidate);
    follow(self, self->document, "replaced", on_replaced);
    follow(self, self->document, "selection-changed", on_selection_changed);
    follow(self, editor, "scale-changed", invalidate);
    follow(self, self->kept_runs, "changed", announce);
    return self;
}
