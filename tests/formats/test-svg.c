/* What the SVG reader makes of a drawing. test_svg.py compares it with librsvg. */
#include "formats/svg.h"
#include "scene-support.h"

#include <string.h>

/* A unit is a metre, and y is negated. */
#define DRAWING(text)                                                                              \
    "<svg xmlns='http://www.w3.org/2000/svg' data-pixels-per-metre='1'>\n" text "</svg>"
#define PATH(data) DRAWING("<path d='" data "'/>")
#define DOT "<circle r='1'/>"
#define PEG "<fixed-circle x='0' y='0' r='1'/>"

static void assert_drawings_give(const char *const drawings[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(CaromScene) scene = carom_svg_read(drawings[i][0], strlen(drawings[i][0]), NULL);
        g_assert_nonnull(scene);
        g_autofree char *xml = g_strconcat("<scene>", drawings[i][1], "</scene>", NULL);
        assert_scene_is(scene, xml);
    }
}

static void test_shapes(void)
{
    static const char *const drawings[][2] = {
        {DRAWING("<circle id='peg' cx='1' cy='2' r='3' fill='teal'/>"),
         "<fixed-circle id='peg' x='1' y='-2' r='3' color='#008080'/>"},
        {DRAWING("<ellipse rx='1' ry='2' transform='rotate(30) scale(2 1)'/>"),
         "<fixed-circle x='0' y='0' r='2'/>"},
        {DRAWING("<rect x='1' width='2' height='1' fill='#fff'/>"),
         "<polygon points='1,0 3,0 3,-1 1,-1'/>"},
        {DRAWING("<rect width='4' height='2' ry='1'/>"),
         "<polygon points='1,0 3,0 4,-1 3,-2 1,-2 0,-1' bulges='0 -0.414213562373 -0.414213562373 "
         "0 -0.414213562373 -0.414213562373'/>"},
        {DRAWING("<line x2='1' y2='1' fill='red' stroke='rgb(0, 50%, 255)'/>"),
         "<polyline points='0,0 1,-1' color='#007fff'/>"},
        {DRAWING("<polyline points='0,0 1-1 2 0'/><polygon points='0,0 1-1 2 0'/>"),
         "<polyline points='0,0 1,1 2,0'/><polygon points='0,0 1,1 2,0'/>"},
        {PATH("M-2 0A2 2 0 0 0 2 0"), "<polyline points='-2,0 2,0' bulges='1'/>"},
        {PATH("M-2 0a.1.1 0 004 0z"), "<polygon points='-2,0 2,0' bulges='1 0'/>"},
        {PATH("m1 1 1 0v1H1V1"), "<polygon points='1,-1 2,-1 2,-2 1,-2'/>"},
        {PATH("M0 0h1e1.5z"), "<polygon points='0,0 10,0 10.5,0'/>"},
        {DRAWING("<path d='M0 0H3V1' fill='black'/>"), "<polygon points='0,0 3,0 3,-1'/>"},
        {DRAWING("<path id='&#208;&#175;' d='M0 0h1m1 0h1'/><circle id='caf&#233;' r='1'/>"),
         "<polyline id='&#1071;' points='0,0 1,0'/><polyline id='&#1071;-2' points='2,0 3,0'/>"
         "<fixed-circle id='caf&#233;' x='0' y='0' r='1'/>"},
        {PATH("M0 0H3z"), "<polyline points='0,0 3,0'/>"},
        {PATH("M0 0C1 0 2 0 3 0"), "<polyline points='0,0 3,0'/>"},
        {DRAWING("<path id='a' d='M0 0h1v1zl-1 0m0 1h-1'/><circle id='a-2' r='1'/>"),
         "<polygon id='a' points='0,0 1,0 1,-1'/><polyline id='a-3' points='0,0 -1,0'/>"
         "<polyline id='a-4' points='-1,-1 -2,-1'/><fixed-circle id='a-2' x='0' y='0' r='1'/>"},
    };
    assert_drawings_give(drawings, G_N_ELEMENTS(drawings));
}

static void test_structure(void)
{
    static const char *const drawings[][2] = {
        /* The origin is the page's bottom left corner, and an inch is 96 pixels. */
        {"<svg width='2in' height='25.4mm' viewBox='10 0 20 10'><circle cx='20' r='50%' "
         "transform='scale(0)'/><circle cx='20' r='5'/></svg>",
         "<fixed-circle x='0.96' y='0.96' r='0.48'/>"},
        {"<svg width='200' height='100' viewBox='0 0 1 1' preserveAspectRatio='xMaxYMin'>" DOT
         "</svg>",
         "<fixed-circle x='1' y='1' r='1'/>"},
        {DRAWING("<g xmlns:i='http://www.inkscape.org/namespaces/inkscape' id='layer1' "
                 "i:label='Walls'><g/><g id='pegs'>" DOT "</g></g>"),
         "<group id='Walls'/><group id='pegs' group='Walls'/><fixed-circle x='0' y='0' r='1' "
         "group='pegs'/>"},
        {DRAWING("<use id='copy' href='#a' x='2'/><use href='#a' y='2'/><circle id='a' r='1'/>"),
         "<fixed-circle id='copy' x='2' y='0' r='1'/><fixed-circle id='a-2' x='0' y='-2' "
         "r='1'/><fixed-circle id='a' x='0' y='0' r='1'/>"},
        {DRAWING(DOT "<defs>" DOT "</defs><clipPath>" DOT "</clipPath><symbol>" DOT
                     "</symbol><g style='display : none'>" DOT "</g><g opacity='0'>" DOT
                     "</g><a fill='none'>" DOT "</a>"),
         PEG},
        {DRAWING("<a visibility='hidden'>" DOT "<circle r='1' visibility='visible'/></a>"), PEG},
        {DRAWING("<style>/* a */ @media print { circle { display: none } } .a, .b { display: none "
                 "} #c { display: inline }</style>"
                 "<circle class='x b' r='2' display='inline'/><circle id='c' class='a' r='1'/>"),
         "<fixed-circle id='c' x='0' y='0' r='1'/>"},
    };
    assert_drawings_give(drawings, G_N_ELEMENTS(drawings));
}

static void test_curves_are_few_smooth_arcs(void)
{
    g_autoptr(CaromScene) circle =
        read_clean(carom_svg_read, PATH("M100 0C100 55.2285 55.2285 100 0 100S-100 55.2285-100 "
                                        "0-55.2285-100 0-100 100-55.2285 100 0Z"));
    g_assert_cmpuint(carom_scene_get_objects(circle)[0]->point_count, ==, 4);

    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int trial = 0; trial < 100; trial++) {
        CaromVec at[4];
        g_autoptr(GString) text = g_string_new("<svg data-pixels-per-metre='1'><path d='");
        for (int i = 0; i < 4; i++) {
            at[i] = vec(g_rand_int_range(random, 0, 100), g_rand_int_range(random, 0, 100));
            g_string_append_printf(text, "%c%d %d", "MC  "[i], (int)at[i].x, -(int)at[i].y);
        }
        g_autoptr(CaromScene) scene =
            read_clean(carom_svg_read, g_string_append(text, "'/></svg>")->str);
        CaromShape shape = carom_object_get_shape(carom_scene_get_objects(scene)[0]);
        double length =
            vec_distance(at[0], at[1]) + vec_distance(at[1], at[2]) + vec_distance(at[2], at[3]);
        for (int step = 0; step <= 50; step++) {
            double t = step / 50.0, s = 1 - t,
                   weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
            CaromVec point = {0};
            for (int i = 0; i < 4; i++)
                point = vec_add_scaled(point, at[i], weights[i]);
            g_assert_cmpfloat(fabs(carom_shape_get_distance(&shape, point)), <, 5e-4 * length);
        }
        g_assert_cmpuint(shape.point_count, <, 30);
        for (uint32_t i = 1; i < carom_shape_get_edge_count(&shape); i++)
            g_assert_true(carom_edges_join_smoothly(carom_shape_get_edge(&shape, i - 1),
                                                    carom_shape_get_edge(&shape, i)));
    }
}

/* Each level doubles the one before. */
static char *make_doubling_drawing(void)
{
    g_autofree char *padding = g_strnfill(2000, ' ');
    GString *text = g_string_new("<svg><defs><g id='a0'/>");
    for (int i = 1; i < 40; i++)
        g_string_append_printf(text, "<g id='a%d' x='%s'><use href='#a%d'/><use href='#a%d'/></g>",
                               i, padding, i - 1, i - 1);
    return g_string_free(g_string_append(text, "</defs><use href='#a39'/></svg>"), FALSE);
}

static void test_messages(void)
{
    g_autofree char *doubling = make_doubling_drawing();
    const Complaint errors[] = {
        {"<scene/>", 1, "not an SVG drawing"},
        {doubling, 1, "limit of 128 MiB"},
        {"<!DOCTYPE svg [<!ENTITY a 'b'><!ENTITY c '&a;&a;'>]><svg/>", 1, "entity declarations"},
        {"<!DOCTYPE svg [<!ENTITY a SYSTEM 'a.txt'>]><svg/>", 1, "entity declarations"},
    };
    assert_complaints(carom_svg_read, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
    const Complaint warnings[] = {
        {"<svg/>", 1, "shows no shapes"},
        {PATH("M0 0H1L2"), 2, "up to its mistake, at \"L2\""},
        {DRAWING(DOT "<text>a</text>"), 2, "turn it into paths"},
        {DRAWING(DOT "<image href='a.png'/>"), 2, "a picture"},
        {DRAWING(DOT "<use href='other.svg#a'/>"), 2, "nothing in this file"},
        {DRAWING(DOT "<g id='a'><use href='#a'/></g>"), 2, "copies itself"},
        {DRAWING(DOT "<g display='none'/>"), 2, "hidden"},
        {DRAWING(DOT "<rect width='1'/>"), 2, "no size"},
        {DRAWING(DOT "<circle r='1e20'/>"), 2, "1e9"},
        {DRAWING("<circle r='1' cx='1,5'/>"), 2, "cx=\"1,5\""},
        {DRAWING("<circle r='1' transform='spin(3)'/>"), 2, "malformed"},
        {DRAWING("<circle r='1' clip-path='url(#a)'/>"), 2, "clip"},
        {DRAWING(DOT "<style>g > circle { display: none }</style>"), 2, "selector"},
    };
    assert_complaints(carom_svg_read, CAROM_WARNING, warnings, G_N_ELEMENTS(warnings));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/svg/shapes", test_shapes);
    g_test_add_func("/svg/structure", test_structure);
    g_test_add_func("/svg/curves-are-few-smooth-arcs", test_curves_are_few_smooth_arcs);
    g_test_add_func("/svg/messages", test_messages);
    return g_test_run();
}
