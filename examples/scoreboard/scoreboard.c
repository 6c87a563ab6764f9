/* A second frontend: plays a scene in the terminal, and keeps score. A body that enters a sensor
 * earns that sensor's custom property "points", or 1. */
#include <carom-scene.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>
#include <unistd.h>

enum { COLUMNS = 78, ROWS = 22, FRAME_RATE = 30 };

static char screen[ROWS][COLUMNS];
static CaromVec middle;
static double cell; /* The width of a character in the world; it is twice as tall. */

static void check(CaromStatus status)
{
    if (status != CAROM_OK) {
        fprintf(stderr, "%s\n", carom_status_describe(status));
        exit(EXIT_FAILURE);
    }
}

static void print_message(const CaromLoadMessage *message, void *path)
{
    fprintf(stderr, "%s:%zu: %s\n", (const char *)path, message->line, message->text);
}

static void plot(double x, double y, char mark)
{
    double column = COLUMNS / 2.0 + (x - middle.x) / cell;
    double row = ROWS / 2.0 - (y - middle.y) / (2 * cell);
    if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS)
        screen[(int)row][(int)column] = mark;
}

/* Where a point that is given about `origin` lies once the object has this motion. */
static CaromVec place(CaromVec point, CaromVec origin, const CaromMotion *motion)
{
    double x = point.x - origin.x, y = point.y - origin.y;
    double c = cos(motion->angle), s = sin(motion->angle);
    return (CaromVec){motion->position.x + c * x - s * y, motion->position.y + s * x + c * y};
}

static void draw_line(CaromVec a, CaromVec b, char mark)
{
    int steps = 1 + (int)fmin(hypot(b.x - a.x, b.y - a.y) / cell, 10 * COLUMNS);
    for (int step = 0; step <= steps; step++)
        plot(a.x + (b.x - a.x) * step / steps, a.y + (b.y - a.y) * step / steps, mark);
}

static void draw_object(const CaromObjectSummary *object, const CaromMotion *now)
{
    const CaromObjectDef *def = &object->def;
    char mark = def->kind == CAROM_SENSOR ? '.' : object->mass > 0 ? 'o' : '#';
    CaromVec at = now->position;
    double w = def->width / 2, h = def->height / 2;
    const CaromVec box[] = {{-w, -h}, {w, -h}, {w, h}, {-w, h}};
    bool is_path = def->point_count > 0;
    const CaromVec *points = is_path ? def->points : box;
    CaromVec origin = is_path ? def->motion.position : (CaromVec){0, 0};
    size_t count = is_path ? def->point_count : 4;
    if (is_path || def->radius == 0)
        for (size_t i = def->kind == CAROM_POLYLINE; i < count; i++)
            draw_line(place(points[(i + count - 1) % count], origin, now),
                      place(points[i], origin, now), mark);
    else if (def->radius < cell)
        plot(at.x, at.y, mark);
    else
        for (int i = 0; i < 315; i++)
            plot(at.x + def->radius * cos(i / 50.0), at.y + def->radius * sin(i / 50.0), mark);
}

/* An id is stale once a pocket has taken its body, or its joint has broken. */
static void draw(const CaromScene *scene, const CaromWorld *world, const CaromId *ids)
{
    memset(screen, ' ', sizeof screen);
    CaromObjectSummary object;
    for (uint32_t tag = 1; carom_scene_describe_object(scene, tag, &object) == CAROM_OK; tag++) {
        CaromJointState joint;
        CaromBodyState body;
        if (object.is_joint) {
            if (carom_world_get_joint(world, ids[tag - 1], &joint) == CAROM_OK)
                draw_line(joint.anchor_a, joint.anchor_b, '+');
        } else if (object.mass == 0) {
            draw_object(&object, &object.def.motion);
        } else if (carom_world_get_body(world, ids[tag - 1], &body) == CAROM_OK) {
            draw_object(&object, &body.motion);
        }
    }
    for (int row = 0; row < ROWS; row++)
        printf("%.*s\n", COLUMNS, screen[row]);
}

static long score_events(const CaromScene *scene, const CaromWorld *world)
{
    long score = 0;
    size_t count;
    const CaromEvent *events = carom_world_get_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == CAROM_EVENT_ENTER) {
            const char *points = carom_scene_find_property(scene, events[i].a.tag, "points");
            score += points ? strtol(points, NULL, 10) : 1;
        }
    }
    return score;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fprintf(stderr, "usage: %s SCENE SECONDS\n", argv[0]);
        return 2;
    }
    CaromScene *scene;
    CaromSceneSummary summary;
    CaromWorld *world = NULL;
    check(carom_scene_load_file(argv[1], print_message, argv[1], &scene));
    check(carom_scene_describe(scene, &summary));
    CaromId *ids = calloc(summary.object_count + 1, sizeof *ids);
    check(ids ? carom_scene_build_world(scene, &world, ids) : CAROM_NO_MEMORY);
    check(carom_world_record_events(world, true));
    CaromVec min = summary.min, max = summary.max;
    middle = (CaromVec){(min.x + max.x) / 2, (min.y + max.y) / 2};
    cell = fmax((max.x - min.x) / (COLUMNS - 1), (max.y - min.y) / (2 * ROWS - 2));

    long score = 0, frames = lround(strtod(argv[2], NULL) * FRAME_RATE);
    for (long frame = 0; frame <= frames; frame++) {
        check(carom_world_advance(world, (double)frame / FRAME_RATE, CAROM_UNLIMITED));
        score += score_events(scene, world);
        if (isatty(STDOUT_FILENO)) {
            thrd_sleep(&(struct timespec){.tv_nsec = 1000000000 / FRAME_RATE}, NULL);
            printf(frame == 0 ? "\033[2J\033[H" : "\033[H");
        } else if (frame < frames) {
            continue; /* A pipe gets only the last picture. */
        }
        draw(scene, world, ids);
        printf("%.1f s, score %ld\n", (double)frame / FRAME_RATE, score);
    }
    carom_world_free(world);
    carom_scene_free(scene);
    free(ids);
    return EXIT_SUCCESS;
}
