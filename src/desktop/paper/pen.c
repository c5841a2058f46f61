#include "pen.h"

#define FONT "Andika, sans-serif"
/* Andika leaves room for stacked marks that Spanish does not use. */
#define LINE_HEIGHT 0.8

static PangoLayout *
lay_out (cairo_t *cr, double width, const AdiLettering *lettering, const char *text)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoContext *context = pango_layout_get_context (layout);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autofree char *plain = NULL;
  cairo_font_options_t *options = cairo_font_options_create ();

  /* A point is no pixel, so nothing is rounded to one. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);

  pango_font_description_set_absolute_size (font, lettering->size * PANGO_SCALE);
  pango_font_description_set_weight (font,
                                     lettering->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  if (!lettering->markup || !pango_parse_markup (text, -1, 0, &attributes, &plain, NULL, NULL))
    attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_line_height_new (LINE_HEIGHT));
  /* A hyphen would pass for part of a word, and a ligature hides its letters. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0"));
  pango_layout_set_text (layout, plain != NULL ? plain : text, -1);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, lettering->alignment);
  if (lettering->max_lines > 0) {
    pango_layout_set_height (layout, -(int) lettering->max_lines);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  }
  return layout;
}

static double
measure (PangoLayout *layout)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

double
adi_pen_write (cairo_t *cr, double x, double y, double width, const AdiLettering *lettering,
               const char *text)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, width, lettering, text);

  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return measure (layout);
}

void
adi_pen_centre (cairo_t *cr, const cairo_rectangle_t *box, const AdiLettering *lettering,
                const char *text)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, box->width, lettering, text);

  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  cairo_move_to (cr, box->x, box->y + (box->height - measure (layout)) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
adi_pen_frame (cairo_t *cr, const cairo_rectangle_t *box, double radius, double thickness)
{
  double left = box->x + radius, right = box->x + box->width - radius;
  double top = box->y + radius, bottom = box->y + box->height - radius;

  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
  cairo_set_line_width (cr, thickness);
  cairo_stroke (cr);
}

void
adi_pen_rule (cairo_t *cr, double x, double y, double width, double thickness)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, width, 0);
  cairo_set_line_width (cr, thickness);
  cairo_stroke (cr);
}
