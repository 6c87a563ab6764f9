/* Breakout on SDL2. The level is a Carom scene with a circle "ball" and a fixed rectangle "paddle";
 * whatever has `hits` is a brick. With FRAMES, it plays itself for so long and prints the result.
 */
#include <SDL.h>
#include <carom-scene.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define PADDLE_SPEED 7.0
#define TURN 6.283185307179586
enum { SIZE = 720, LIVES = 3, CIRCLE_SIDES = 32 };

static CaromScene *scene;
static CaromSceneSummary level;
static CaromWorld *world;
static CaromId *ids, ball, paddle; /* `ids` is by tag, and names nothing at CAROM_NO_TAG. */
static CaromMotion serve;          /* The ball's, as the level has it. */
static int lives, bricks, in_play;

static void require(bool worked, const char *otherwise)
{
    if (worked)
        return;
    fprintf(stderr, "breakout: %s\n", otherwise);
    exit(EXIT_FAILURE);
}

static void tell(const CaromLoadMessage *message, void *path)
{
    fprintf(stderr, "%s:%zu: %s\n", (const char *)path, message->line, message->text);
}

/* All zero for a joint, or an object that is gone. */
static CaromObjectDef get(CaromId id)
{
    CaromObjectDef def = {0};
    carom_world_get_object(world, id, &def);
    return def;
}

static void start(void)
{
    carom_world_free(world);
    require(ids && carom_scene_build_world(scene, &world, ids + 1) == CAROM_OK, "out of memory");
    carom_world_record_events(world, true);
    ball = ids[carom_scene_find_tag(scene, "ball")];
    paddle = ids[carom_scene_find_tag(scene, "paddle")];
    require(get(ball).respawn && get(paddle).point_count == 4, "no paddle, or respawning ball");
    serve = get(ball).motion;
    lives = LIVES;
    bricks = in_play = 0;
    for (uint32_t tag = 1; tag <= level.object_count; tag++)
        bricks += get(ids[tag]).hits > 0;
}

/* `angle` is from the vertical. */
static void launch(CaromVec from, double speed, double angle)
{
    CaromMotion motion = {.position = from, .velocity = {speed * sin(angle), speed * cos(angle)}};
    carom_world_set_motion(world, ball, &motion);
}

/* Without `keys`, the paddle follows the ball. */
static void play(double seconds, const Uint8 *keys)
{
    const CaromVec *corners = get(paddle).points;
    CaromVec middle = {(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2};
    double half = fabs(corners[0].x - middle.x), speed = hypot(serve.velocity.x, serve.velocity.y);
    double aside = (get(ball).motion.position.x - middle.x) / half;
    int way =
        keys ? keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT] : (aside > 0.4) - (aside < -0.4);
    CaromHit wall; /* A ray tells the paddle when to stop. */
    carom_world_cast_ray(world, middle, (CaromVec){way * (half + PADDLE_SPEED * seconds), 0},
                         &(CaromFilter){paddle, .skip_bodies = true}, &wall);
    carom_world_set_wall_velocity(world, paddle, (CaromVec){!wall.id.slot * way * PADDLE_SPEED, 0});
    if (!in_play) {
        in_play = !keys || keys[SDL_SCANCODE_SPACE];
        launch((CaromVec){middle.x, serve.position.y}, in_play * speed,
               atan2(serve.velocity.x, serve.velocity.y));
    }
    carom_world_step(world, seconds);
    size_t count;
    for (const CaromEvent *event = carom_world_get_events(world, &count); count--; event++) {
        if (event->kind == CAROM_EVENT_IMPACT && event->b.id.slot == paddle.slot &&
            event->normal.y > 0)
            launch(get(ball).motion.position, speed, (event->point.x - middle.x) / half);
        bool removal = event->kind == CAROM_EVENT_REMOVE,
             lost = removal && event->b.id.slot == ball.slot;
        bricks -= removal && event->a.tag == event->b.tag; /* By its own `hits`. */
        lives -= lost;
        in_play &= !lost;
    }
}

/* Draws circles and outlines; closed ones are filled as if they were convex. */
static void draw(SDL_Renderer *renderer, CaromObjectDef def, uint32_t rgb)
{
    double scale = 0.96 * SIZE / fmax(level.max.x - level.min.x, level.max.y - level.min.y);
    SDL_Color color = {rgb >> 16, rgb >> 8 & 255, rgb & 255, 255};
    SDL_Vertex fan[3] = {{.color = color}, {.color = color}, {.color = color}};
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, 255);
    CaromVec at = def.motion.position;
    for (size_t i = 0; i < (def.radius > 0 ? CIRCLE_SIDES : def.point_count); i++) {
        double x = def.points ? def.points[i].x - at.x : def.radius;
        double y = def.points ? def.points[i].y - at.y : 0;
        double angle = def.points ? def.motion.angle : TURN * (double)i / CIRCLE_SIDES;
        double right = at.x + x * cos(angle) - y * sin(angle) - (level.min.x + level.max.x) / 2;
        double up = at.y + x * sin(angle) + y * cos(angle) - (level.min.y + level.max.y) / 2;
        SDL_FPoint from = fan[1].position = fan[2].position;
        SDL_FPoint to = {(float)(SIZE / 2.0 + scale * right), (float)(SIZE / 2.0 - scale * up)};
        fan[2].position = fan[i ? 2 : 0].position = to;
        if (i > 0 && def.kind == CAROM_POLYLINE)
            SDL_RenderDrawLineF(renderer, from.x, from.y, to.x, to.y);
        else if (i > 1 && def.kind != CAROM_SENSOR)
            SDL_RenderGeometry(renderer, NULL, fan, 3, NULL, 0);
    }
}

static void show(SDL_Window *window, SDL_Renderer *renderer)
{
    char title[128];
    snprintf(title, sizeof title, "Breakout: %.0f points, %d bricks, %d balls. %s",
             carom_world_get_stats(world).score, bricks, lives,
             lives && bricks ? "Arrows steer, Space serves." : "Enter plays again.");
    SDL_SetWindowTitle(window, title);
    SDL_SetRenderDrawColor(renderer, 24, 26, 32, 255);
    SDL_RenderClear(renderer);
    CaromObjectSummary look;
    for (uint32_t tag = 1; carom_scene_describe_object(scene, tag, &look) == CAROM_OK; tag++)
        draw(renderer, get(ids[tag]), look.color);
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv)
{
    require(argc == 2 || argc == 3, "usage: breakout LEVEL [FRAMES]");
    require(carom_scene_load_file(argv[1], tell, argv[1], &scene) == CAROM_OK, "no level");
    carom_scene_describe(scene, &level);
    ids = calloc(level.object_count + 1, sizeof *ids);
    start();
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    require(SDL_CreateWindowAndRenderer(SIZE, SIZE, 0, &window, &renderer) == 0, SDL_GetError());
    for (long frames = argc == 3 ? strtol(argv[2], NULL, 10) : 0; frames-- > 0 && lives && bricks;)
        play(1 / 60.0, NULL);
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    for (Uint64 before = SDL_GetTicks64(), now;; before = now) {
        show(window, renderer);
        if (argc == 3 || SDL_QuitRequested() || keys[SDL_SCANCODE_ESCAPE])
            break;
        SDL_FlushEvents(SDL_WINDOWEVENT, SDL_LASTEVENT); /* Only the state of the keys is used. */
        SDL_Delay(1);
        now = SDL_GetTicks64();
        if (lives && bricks)
            play(fmin((double)(now - before) / 1000, 0.05), keys);
        else if (keys[SDL_SCANCODE_RETURN])
            start();
    }
    puts(SDL_GetWindowTitle(window));
    SDL_Quit();
    carom_world_free(world);
    carom_scene_free(scene);
    free(ids);
}
