/* Makes the links and hinges of a chain between two anchors. */
#include "chain.h"

#include "editor/decimal.h"
#include "scene/kinds/kinds.h"

#define MIN_LINK_PIXELS 4.0
#define THICKNESS_IN_LINKS 0.2
/* A straight chain between two fixed points could bear no load, so it sags by this share of its
 * span. */
#define SAG 0.05
/* Joints hold best when their bodies' masses are within this ratio. */
#define MAX_MASS_RATIO 20.0
#define BISECTIONS 50
#define LINK_COLOR 0xb0885a

typedef struct {
    CaromKey bodies[2];
    CaromVec ends[2];
    CaromVec sag; /* Of its middle. */
    int link_count;
    double thickness, load, pixel;
} Chain;

/* Where the line from the anchor leaves its body. Links inside the body would collide with it. */
static CaromVec find_rim(const CaromObject *body, CaromVec inside, CaromVec outside)
{
    for (int i = 0; i < BISECTIONS; i++) {
        CaromVec middle = vec_scale(vec_add(inside, outside), 0.5);
        *(carom_object_get_distance(body, middle) < 0 ? &inside : &outside) = middle;
    }
    return inside;
}

/* Where hinge `index` is. */
static CaromVec get_node(const Chain *chain, int index)
{
    double share = (double)index / chain->link_count;
    CaromVec point = vec_add_scaled(chain->ends[0], vec_sub(chain->ends[1], chain->ends[0]), share);
    return carom_decimal_round_point(vec_add_scaled(point, chain->sag, 4 * share * (1 - share)),
                                     chain->pixel / 100);
}

/* Only for the hinges to name it by: the document gives it another. */
static CaromKey get_link_key(int index)
{
    return UINT32_MAX - (CaromKey)index;
}

/* A link stops short of a hinge on the world, so that its corners clear a wall there. */
static CaromObject make_link(const Chain *chain, int index)
{
    CaromVec from = get_node(chain, index), span = vec_sub(get_node(chain, index + 1), from);
    double length = vec_length(span);
    bool starts_on_world = index == 0 && chain->bodies[0] == CAROM_NO_KEY;
    bool ends_on_world = index + 1 == chain->link_count && chain->bodies[1] == CAROM_NO_KEY;
    double start = starts_on_world ? chain->thickness : 0;
    double end = length - (ends_on_world ? chain->thickness : 0);

    CaromObject link = carom_object_draft(&carom_box_kind);
    link.key = get_link_key(index);
    link.rotates = true;
    link.color = LINK_COLOR;
    link.width = carom_decimal_round(end - start, chain->pixel / 100);
    link.height = chain->thickness;
    link.motion.position = carom_decimal_round_point(
        vec_add_scaled(from, span, (start + end) / 2 / length), chain->pixel / 100);
    link.motion.angle = atan2(span.y, span.x);
    if (chain->load > MAX_MASS_RATIO * carom_object_get_mass(&link))
        link.mass = carom_decimal_round_up(chain->load / MAX_MASS_RATIO);
    return link;
}

static CaromObject make_hinge(const Chain *chain, int index)
{
    CaromObject hinge = carom_object_draft(&carom_hinge_kind);
    bool is_last = index == chain->link_count;
    hinge.joint.anchor_a = get_node(chain, index);
    hinge.links[0] = get_link_key(is_last ? index - 1 : index);
    hinge.links[1] = index == 0 || is_last ? chain->bodies[is_last] : get_link_key(index - 1);
    return hinge;
}

static CaromVec find_sag(const Chain *chain, CaromVec gravity)
{
    if (chain->bodies[0] != CAROM_NO_KEY || chain->bodies[1] != CAROM_NO_KEY)
        return vec(0, 0);
    CaromVec across = vec_perp(vec_sub(chain->ends[1], chain->ends[0]));
    double side = vec_dot(across, vec_equal(gravity, vec(0, 0)) ? vec(0, -1) : gravity);
    return vec_scale(across, copysign(SAG, side));
}

GArray *carom_chain_make(const CaromToolContext *context, const CaromAnchor *from,
                         const CaromAnchor *to, int link_count)
{
    CaromVec anchors[] = {from->snap.position, to->snap.position};
    Chain chain = {.bodies = {from->body, to->body},
                   .ends = {anchors[0], anchors[1]},
                   .link_count = link_count,
                   .pixel = context->pointer.pixel};
    for (int end = 0; end < 2; end++) {
        CaromObject body;
        if (!carom_editor_get_object(context->editor, chain.bodies[end], &body))
            continue;
        chain.ends[end] = find_rim(&body, anchors[end], anchors[1 - end]);
        chain.load = fmax(chain.load, carom_object_get_mass(&body));
    }
    GArray *drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    CaromVec span = vec_sub(chain.ends[1], chain.ends[0]);
    double spacing = vec_length(span) / link_count;
    /* The ends pass each other if the bodies overlap. */
    if (spacing < MIN_LINK_PIXELS * chain.pixel ||
        vec_dot(span, vec_sub(anchors[1], anchors[0])) <= 0)
        return drafts;
    double thickness =
        fmin(THICKNESS_IN_LINKS * spacing, carom_tool_suggest_radius(context, false));
    chain.thickness = carom_decimal_round(thickness, thickness / 10);
    chain.sag = find_sag(&chain, carom_editor_get_settings(context->editor)->gravity);
    for (int i = 0; i <= 2 * link_count; i++) {
        CaromObject draft =
            i < link_count ? make_link(&chain, i) : make_hinge(&chain, i - link_count);
        g_array_append_val(drafts, draft);
    }
    return drafts;
}
