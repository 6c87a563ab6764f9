/* The functions of a CoreFilter. The including file defines FILTER_FUNCTION, LANES, the types Lanes
 * and Mask, and the few operations that C's vectors lack. */

/* Separating circles that overlap by less than this share of their radii do so only by rounding. */
#define ROUNDING_DEPTH 1e-9

/* The paths of several bodies. */
typedef struct {
    Lanes x, y, velocity_x, velocity_y;
    Lanes elapsed, radius;
} Paths;

FILTER_FUNCTION Paths load_paths(const CaromWorld *world, const uint32_t *others)
{
    Paths paths;
    const CorePath *at = world->paths.at;
    Lanes time;
    lanes_gather(&at->position.x, sizeof *at, others, &paths.x, &paths.y);
    lanes_gather(&at->velocity.x, sizeof *at, others, &paths.velocity_x, &paths.velocity_y);
    lanes_gather(&at->time, sizeof *at, others, &time, &paths.radius);
    paths.elapsed = world->now - time;
    return paths;
}

FILTER_FUNCTION CoreNearest nearest_of(const CaromWorld *world, const CorePath *path, double own_x,
                                       double own_y, const uint32_t *others, uint32_t count)
{
    const Lanes never = lanes_all(CORE_NEVER), zero = lanes_all(0), size = lanes_all(path->radius);
    const CaromVec velocity = path->velocity;
    const double noise = -CORE_SPEED_NOISE * path->radius * core_manhattan(velocity);
    Lanes soonest = never, soonest_index = zero, index = lanes_count_up();
    for (uint32_t i = 0; i < count; i += LANES, index += LANES) {
        Paths other = load_paths(world, others + i);
        Lanes x = own_x - (other.x + other.velocity_x * other.elapsed);
        Lanes y = own_y - (other.y + other.velocity_y * other.elapsed);
        Lanes speed_x = velocity.x - other.velocity_x, speed_y = velocity.y - other.velocity_y;
        Lanes reach = size + other.radius;
        Lanes clearance = x * x + y * y - reach * reach, closing = x * speed_x + y * speed_y;
        Lanes discriminant =
            closing * closing - (speed_x * speed_x + speed_y * speed_y) * clearance;
        Lanes delay = clearance / (lanes_sqrt(lanes_max(discriminant, zero)) - closing);
        Mask collides = (closing < noise) & (discriminant > 0);
        Mask deep = clearance <
                    -(2 * CORE_DEEP_OVERLAP + CORE_SLOP) * reach * lanes_min(size, other.radius);
        delay = lanes_choose(deep, zero, lanes_max(delay, zero));
        Mask better = (collides | deep) & (index < (double)count) & (delay < soonest);
        soonest = lanes_choose(better, delay, soonest);
        soonest_index = lanes_choose(better, index, soonest_index);
    }
    Lanes minimum = lanes_reduce_min(soonest);
    index = lanes_reduce_min(lanes_choose(soonest == minimum, soonest_index, never));
    return (CoreNearest){minimum[0], (int32_t)index[0]};
}

/* Several bodies at present, relative to the searching one. */
typedef struct {
    Lanes x, y, speed_x, speed_y, accel_x, accel_y, reach;
} Pairs;

FILTER_FUNCTION Pairs load_pairs(const CoreSearch *search, const uint32_t *others)
{
    const CaromWorld *world = search->world;
    Paths other = load_paths(world, others);
    Lanes accel_x, accel_y;
    lanes_gather(&world->accelerations.at->x, sizeof(CaromVec), others, &accel_x, &accel_y);
    Lanes half = other.elapsed / 2, gain_x = accel_x * half, gain_y = accel_y * half;
    Lanes mean_x = other.velocity_x + gain_x, mean_y = other.velocity_y + gain_y;
    return (Pairs){
        .x = search->position.x - (other.x + mean_x * other.elapsed),
        .y = search->position.y - (other.y + mean_y * other.elapsed),
        .speed_x = search->velocity.x - (mean_x + gain_x),
        .speed_y = search->velocity.y - (mean_y + gain_y),
        .accel_x = search->acceleration.x - accel_x,
        .accel_y = search->acceleration.y - accel_y,
        .reach = world->paths.at[search->body].radius + other.radius,
    };
}

/* The squared distance of two parabolas, less their squared reach, is a quartic in time. It is at
 * least `clearance + 2 closing t + curve t^2` once its cubic term is given the worst value before
 * the horizon, and its quartic term is dropped. */
FILTER_FUNCTION Mask stay_apart(Pairs pairs, double horizon)
{
    Lanes x = pairs.x, y = pairs.y, speed_x = pairs.speed_x, speed_y = pairs.speed_y;
    Lanes accel_x = pairs.accel_x, accel_y = pairs.accel_y,
          reach_squared = pairs.reach * pairs.reach;
    Lanes clearance = x * x + y * y - reach_squared, closing = x * speed_x + y * speed_y;
    Lanes curve = speed_x * speed_x + speed_y * speed_y + (x * accel_x + y * accel_y) +
                  lanes_min(speed_x * accel_x + speed_y * accel_y, lanes_all(0)) * horizon;
    Lanes last_closing = closing + curve * horizon;
    Mask parts = closing > 0;
    Mask starts = (clearance > 0) | (parts & (clearance > -ROUNDING_DEPTH * reach_squared));
    Mask passes = parts | (last_closing <= 0) | (closing * closing < curve * clearance);
    return starts & passes & (clearance + (closing + last_closing) * horizon > 0);
}

FILTER_FUNCTION uint64_t candidates_of(const CoreSearch *search, const uint32_t *others,
                                       uint32_t count)
{
    double horizon = core_min(search->delay, FLT_MAX);
    uint64_t clear = 0;
    for (uint32_t i = 0; i < count; i += LANES)
        clear |= (uint64_t)lanes_bits(stay_apart(load_pairs(search, others + i), horizon)) << i;
    return count ? ~clear & UINT64_MAX >> (CORE_MAX_FILTERED - count) : 0;
}

/* The test of `has_no_event` in predict/ticked.c, without the restitution. */
FILTER_FUNCTION uint32_t closing_of(const CoreSearch *search, const uint32_t *others,
                                    uint32_t count)
{
    const CaromWorld *world = search->world;
    const Lanes zero = lanes_all(0), radius = lanes_all(world->paths.at[search->body].radius);
    double skin = core_disc_skin(world), delay = search->delay;
    uint32_t clear = 0;
    for (uint32_t i = 0; i < count; i += LANES) {
        Pairs pairs = load_pairs(search, others + i);
        Lanes x = pairs.x, y = pairs.y,
              reach = pairs.reach - skin * lanes_min(radius, pairs.reach - radius);
        Lanes closing = x * pairs.speed_x + y * pairs.speed_y;
        Lanes fall = lanes_min(closing, zero) +
                     lanes_min(x * pairs.accel_x + y * pairs.accel_y, zero) * (delay / 2);
        clear |= lanes_bits((x * x + y * y - reach * reach + fall * (2 * delay) > 0) &
                            (-closing < world->scales.slow_speed * reach))
                 << i;
    }
    return ~clear & ((1U << count) - 1);
}
