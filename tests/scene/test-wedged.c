/* The search for bodies that start wedged. */
#include "scene-support.h"
#include "scene/io/xml.h"
#include "scene/wedged.h"

#define DISC(x, y) "<circle x='" #x "' y='" #y "' r='1'/>"
#define MOVING(x, y, vx, vy) "<circle x='" #x "' y='" #y "' r='1' vx='" #vx "' vy='" #vy "'/>"
#define BOX(x, y, more) "<box x='" #x "' y='" #y "' width='2' height='2' " more "/>"
#define PLANK(more) "<box x='0' y='0' width='8' height='2' " more "/>"
#define PEG(x, y) "<fixed-circle x='" #x "' y='" #y "' r='1'/>"
#define RING(r) "<fixed-circle x='0' y='0' r='" #r "'/>"
#define SHAFT(width) "<polygon points='0,-20 " #width ",-20 " #width ",20 0,20'/>"
#define BOWL(r) "<polyline points='0," #r " 0,-" #r "' bulges='1'/>"
#define ROW DISC(1, 0) DISC(3, 0) DISC(5, 0)
#define CUE "<circle x='1.2' y='9' r='0.5' vy='-1'/>"
#define TURNS "rotates='true'"

static size_t count_wedged(const char *objects)
{
    g_autofree char *text = g_strconcat("<scene>", objects, "</scene>", NULL);
    g_autoptr(CaromScene) scene = read_clean(carom_xml_read, text);
    CaromWedged wedged;
    g_assert_true(carom_scene_find_wedged(scene, &wedged));
    size_t count = wedged.count;
    carom_wedged_clear(&wedged);
    return count;
}

typedef struct {
    size_t wanted;
    const char *objects;
} Case;

static void check(const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t found = count_wedged(cases[i].objects);
        if (found != cases[i].wanted)
            g_error("%zu instead of %zu in %s", found, cases[i].wanted, cases[i].objects);
    }
}

static void test_discs(void)
{
    static const Case cases[] = {
        {3, SHAFT(6) ROW CUE},
        {0, SHAFT(6.001) ROW CUE},
        {3, SHAFT(6) ROW DISC(3, 2) DISC(3, -2) CUE},
        {0, SHAFT(5.2) DISC(1, 0) DISC(2.6, 1.2) DISC(4.2, 0) CUE},
        {3, BOWL(5) MOVING(-4, 0, 1, 0) DISC(-2, 0) DISC(0, 0) PEG(2, 0)},
        {0, BOWL(5.01) MOVING(-4, 0, 1, 0) DISC(-2, 0) DISC(0, 0) PEG(2, 0)},
        {1, BOWL(5) BOX(-6, 0, "vx='1'") PEG(-8, 0)},
        {3, PEG(-1, 0) ROW PEG(7, 0) CUE},
        {3, RING(3) DISC(-2, 0) MOVING(0, 0, 1, 0) DISC(2, 0)},
        {0, RING(3) DISC(-2, 0) MOVING(0, 0, 1, 0) DISC(4, 0)},
        {1, PEG(0, 2) PEG(1.6, -1.2) PEG(-1.6, -1.2) MOVING(0, 0, 1, 0)},
        {0, PEG(0, 2) PEG(1.6, 1.2) PEG(-1.6, 1.2) MOVING(0, 0, 0, 1)},
        {0, SHAFT(5) DISC(1, 0) DISC(2.5, 0) DISC(4, 0) CUE},
    };
    check(cases, G_N_ELEMENTS(cases));
}

static void test_polygons(void)
{
    static const Case cases[] = {
        {3, SHAFT(6) BOX(1, 0, "") BOX(3, 0, "vx='1'") BOX(5, 0, "")},
        {3, SHAFT(6) BOX(1, 0, TURNS) BOX(3, 0.5, TURNS) DISC(5, 0) CUE},
        {0, SHAFT(6) BOX(1, 0, "") BOX(3, 2, "") BOX(5, 0, "") CUE},
        {0, BOX(0, 0, "") BOX(1, 0, "") BOX(0.5, 0, "") CUE},
        {1, RING(1.41421356) BOX(0, 0, "vx='1'")},
        {1, SHAFT(2.82842712) BOX(1.41421356, 0, TURNS " angle='0.78539816' vx='1'")},
        {1, "<polyline points='-3,0 -1,0'/><polyline points='1,0 3,0'/>" BOX(0, 0, "vx='1'")},
        {0, "<polyline points='-3,1 -1,1'/><polyline points='1,1 3,1'/>" BOX(0, 0, "vx='1'")},
        {2, SHAFT(4) "<moving-polygon points='0,0 0,2 2,1'/>" BOX(3, 1, "") CUE},
        {2, SHAFT(4) "<moving-polygon points='2,1 0,2 0,0'/>" BOX(3, 1, "") CUE},
        {2, "<moving-polygon points='-2,-2 2,-2 2,2 1,2 1,-1 -1,-1 -1,2 -2,2'/>" DISC(0, 1) CUE},
        {1, PEG(-3, 2) PEG(3, -2) PLANK("vy='1'")},
        {0, PEG(-3, 2) PEG(3, -2) PLANK("vy='1' " TURNS)},
        {1, PEG(-3, 2) PEG(0, -2) PEG(3, 2) PLANK("vy='1' " TURNS)},
    };
    check(cases, G_N_ELEMENTS(cases));
}

static void test_only_elastic_pairs_count(void)
{
    static const Case cases[] = {
        {0, "<world restitution='0.9'/>" SHAFT(6) ROW CUE},
        {0, "<world wall-restitution='0.9'/>" SHAFT(6) ROW CUE},
        {3, "<world restitution='1.2'/>" SHAFT(6) ROW CUE},
        {0, SHAFT(6) DISC(1, 0) BOX(3, 0, "restitution='0.5'") DISC(5, 0) CUE},
        {3, "<world restitution='0'/>" SHAFT(6) DISC(1, 0) BOX(3, 0, "restitution='1'") DISC(5, 0)
                CUE},
        {0, SHAFT(4) BOX(1, 0, "id='a'") BOX(3, 0, "id='b'") "<slider a='a' b='b'/>" CUE},
    };
    check(cases, G_N_ELEMENTS(cases));
}

static void test_something_must_strike(void)
{
    static const Case cases[] = {
        {0, SHAFT(6) ROW DISC(3, 9)},
        {3, "<world gravity-y='-1'/>" SHAFT(6) ROW DISC(3, 9)},
        {3, SHAFT(6) ROW BOX(3, 9, "id='a'") "<slider a='a' motor-speed='1' motor-force='1'/>"},
        {0, "<world gravity-y='-1'/>" SHAFT(2) MOVING(1, 0, 0, 1)},
        {0, SHAFT(2) MOVING(1, 0, 0, 1) DISC(1, 2) DISC(1, 4)},
        {1, SHAFT(2) MOVING(1, 0, 0.1, 1)},
        {1, SHAFT(2) DISC(1, 0) CUE},
        {0, SHAFT(2) BOX(1, 0, "") CUE},
        {1, SHAFT(2) BOX(1, 0, TURNS) CUE},
        {0, SHAFT(2) BOX(1, 0, TURNS " vy='1'")},
        {1, SHAFT(2) BOX(1, 0, TURNS " spin='1'")},
    };
    check(cases, G_N_ELEMENTS(cases));
}

enum { SIDE = 9 };
static const double radius = 0.05;

/* To eight decimals, and turned so that no contact lies along an axis. */
static void append_point(GString *text, const char *format, double x, double y)
{
    CaromVec point = carom_vec_rotate(vec(x, y), 0.3);
    char digits[2][G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits[0], sizeof digits[0], "%.8f", point.x);
    g_ascii_formatd(digits[1], sizeof digits[1], "%.8f", point.y);
    g_string_append_printf(text, "%s%s%s%s", format, digits[0], *format == '<' ? "' y='" : ",",
                           digits[1]);
}

/* A lattice in the corner of a room that is larger than it by `spare`. */
static size_t count_in_lattice(const char *body, bool hexagonal, CaromVec spare)
{
    g_autoptr(GString) text = g_string_new("<world gravity-y='-1'/>");
    g_autofree char *start = g_strconcat(body, " x='", NULL);
    double rise = radius * (hexagonal ? sqrt(3) : 2);
    for (int row = 0; row < SIDE; row++) {
        int shift = hexagonal ? row % 2 : 0;
        for (int i = 0; i < SIDE - shift; i++) {
            append_point(text, start, radius * (1 + shift + 2 * i), radius + row * rise);
            g_string_append(text, "'/>");
        }
    }
    CaromVec size = vec_add(vec(2 * radius * SIDE, 2 * radius + (SIDE - 1) * rise), spare);
    g_string_append(text, "<polygon points='0,0");
    append_point(text, " ", size.x, 0);
    append_point(text, " ", size.x, size.y);
    append_point(text, " ", 0, size.y);
    return count_wedged(g_string_append(text, "'/>")->str);
}

static void test_lattices(void)
{
    const char *disc = "<circle r='0.05'";
    const char *box = "<box width='0.1' height='0.1' rotates='true' angle='0.3'";
    for (int i = 0; i < 2; i++) {
        g_assert_cmpuint(count_in_lattice(i ? box : disc, false, vec(0, 0)), ==, 81);
        g_assert_cmpuint(count_in_lattice(i ? box : disc, false, vec(1, 0)), ==, 81);
        g_assert_cmpuint(count_in_lattice(i ? box : disc, false, vec(1e-4, 1e-4)), ==, 0);
    }
    g_assert_cmpuint(count_in_lattice(disc, true, vec(0, 0)), ==, 77);
    /* Without a lid, only the five rows that reach both walls. */
    g_assert_cmpuint(count_in_lattice(disc, true, vec(0, 1)), ==, 45);
    g_assert_cmpuint(count_in_lattice(disc, true, vec(1e-4, 1e-4)), ==, 0);
}

static void test_a_heap_ends_the_search(void)
{
    g_autoptr(GString) text = g_string_new(SHAFT(6) ROW CUE DISC(3, 5) DISC(3, 5));
    g_assert_cmpuint(count_wedged(text->str), ==, 3);
    for (int i = 0; i < 2100; i++)
        g_string_append(text, DISC(3, 5));
    g_assert_cmpuint(count_wedged(text->str), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wedged/discs", test_discs);
    g_test_add_func("/wedged/polygons", test_polygons);
    g_test_add_func("/wedged/only-elastic-pairs-count", test_only_elastic_pairs_count);
    g_test_add_func("/wedged/something-must-strike", test_something_must_strike);
    g_test_add_func("/wedged/lattices", test_lattices);
    g_test_add_func("/wedged/a-heap-ends-the-search", test_a_heap_ends_the_search);
    return g_test_run();
}
