/* Picks, pulls and throws a body. JavaScript gives positions and velocities in pixels. */
#include "player.h"

static WebGrab *const grab = &web_player.grab;

static double clamp_to_engine(double value)
{
    return fmax(-CAROM_MAX_MAGNITUDE / 2, fmin(value, CAROM_MAX_MAGNITUDE / 2));
}

static CaromVec add_pixels(CaromVec world, double x, double y)
{
    double zoom = web_player.viewport.zoom;
    return vec(clamp_to_engine(world.x + x / zoom), clamp_to_engine(world.y - y / zoom));
}

/* The key of the body whose edge is nearest, if that is within `reach`. */
EXPORT(CaromKey, find_body, double x, double y, double reach)
{
    WEB_AUTO_FRAME frame = web_make_frame();
    CaromVec point = carom_viewport_to_world(&web_player.viewport, vec(x, y));
    double least = reach / web_player.viewport.zoom;
    CaromKey nearest = CAROM_NO_KEY;
    for (size_t i = 0; i < frame->body_count; i++) {
        CaromShape shape = carom_frame_body_get_shape(&frame->bodies[i]);
        double distance = carom_shape_get_distance(&shape, point);
        if (distance <= least) {
            least = distance;
            nearest = frame->bodies[i].object->key;
        }
    }
    return nearest;
}

/* A press that just misses takes the nearest edge, or a disc's centre. */
static CaromVec find_anchor(const CaromShape *shape, CaromVec point)
{
    if (carom_shape_get_distance(shape, point) <= 0)
        return point;
    CaromVec anchor = shape->pose.position;
    for (uint32_t i = 0; i < carom_shape_get_edge_count(shape); i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        CaromVec nearest = vec_nearest_on_segment(point, edge.from, edge.to);
        if (i == 0 || vec_distance(nearest, point) < vec_distance(anchor, point))
            anchor = nearest;
    }
    return anchor;
}

/* Changes nothing in the world. Any earlier grab must have ended. */
EXPORT(void, pick_body, CaromKey key, double x, double y)
{
    WEB_AUTO_FRAME frame = web_make_frame();
    const CaromFrameBody *body = carom_frame_find_body(frame, key);
    if (body) {
        web_player.last_picked = key;
        CaromShape shape = carom_frame_body_get_shape(body);
        CaromVec point =
            find_anchor(&shape, carom_viewport_to_world(&web_player.viewport, vec(x, y)));
        *grab =
            (WebGrab){.key = key, .swings = carom_frame_body_swings(frame, body), .target = point};
        grab->arm = carom_vec_rotate(vec_sub(point, body->motion.position),
                                     grab->swings ? -body->motion.angle : 0);
    }
}

static CaromVec get_arm(const CaromMotion *motion)
{
    return carom_vec_rotate(grab->arm, grab->swings ? motion->angle : 0);
}

CaromVec web_grab_get_anchor(const CaromMotion *motion)
{
    return vec_add(motion->position, get_arm(motion));
}

EXPORT(CaromKey, get_picked_body, void)
{
    return grab->key;
}

EXPORT(bool, is_pulling, void)
{
    return grab->is_pulling;
}

/* Moves the point that the picked body is pulled towards. */
EXPORT(CaromStatus, pull_body, double dx, double dy)
{
    CaromBodyState body;
    if (!grab->is_pulling && carom_sim_get_body(web_player.sim, grab->key, &body)) {
        grab->velocity_before = body.motion.velocity;
        CaromChange hold = {CAROM_CHANGE_GRAB_AT, grab->key,
                            .target = web_grab_get_anchor(&body.motion)};
        CaromStatus status = carom_sim_apply(web_player.sim, &hold, 1);
        if (status != CAROM_OK)
            return status;
    }
    grab->is_pulling = true;
    grab->target = add_pixels(grab->target, dx, dy);
    CaromChange change = {CAROM_CHANGE_GRAB, grab->key, .target = grab->target};
    return carom_sim_apply(web_player.sim, &change, 1);
}

static CaromStatus release(CaromVec velocity)
{
    WebGrab ended = *grab;
    *grab = (WebGrab){0};
    CaromBodyState body;
    if (!ended.is_pulling || !carom_sim_get_body(web_player.sim, ended.key, &body))
        return CAROM_OK;
    body.motion.velocity = velocity;
    const CaromChange changes[] = {{.kind = CAROM_CHANGE_RELEASE},
                                   {CAROM_CHANGE_MOTION, ended.key, .motion = body.motion}};
    return carom_sim_apply(web_player.sim, changes, sizeof changes / sizeof *changes);
}

/* The held point leaves with this velocity, and the body keeps its spin. */
EXPORT(CaromStatus, throw_body, double vx, double vy)
{
    CaromVec of_centre = vec(0, 0);
    CaromBodyState body;
    if (grab->swings && carom_sim_get_body(web_player.sim, grab->key, &body))
        of_centre = vec_scale(vec_perp(get_arm(&body.motion)), -body.motion.spin);
    return release(add_pixels(of_centre, vx, vy));
}

/* Lets the body go with the velocity that it had. */
EXPORT(CaromStatus, cancel_grab, void)
{
    return release(grab->velocity_before);
}

void web_grab_follow_events(void)
{
    size_t count;
    const CaromEvent *events = carom_world_get_events(carom_sim_get_world(web_player.sim), &count);
    for (size_t i = 0; i < count; i++)
        if (events[i].kind == CAROM_EVENT_REMOVE && events[i].b.tag == grab->key)
            *grab = (WebGrab){0};
}
