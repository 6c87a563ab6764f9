/* One line of text through Pango. */
#include "text.h"

/* Text further out than this is on no screen, and would wrap around cairo's fixed-point range. */
#define FARTHEST_TEXT 1e5

PangoLayout *carom_text_new_layout(cairo_t *cr)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    cairo_font_options_t *options = cairo_font_options_create();
    /* Colour fringes would stay in exported pictures. */
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(pango_layout_get_context(layout), options);
    cairo_font_options_destroy(options);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    return layout;
}

CaromVec carom_text_set(PangoLayout *layout, CaromFace face, double size, const char *text)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, face == CAROM_FACE_PROSE ? "Cantarell,sans-serif"
                                                                            : "monospace");
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(layout, text, -1);

    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    return vec(width, height);
}

void carom_text_show(PangoLayout *layout, cairo_t *cr, CaromVec top_left)
{
    if (!(vec_length(top_left) < FARTHEST_TEXT))
        return;
    cairo_move_to(cr, round(top_left.x), round(top_left.y));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}
