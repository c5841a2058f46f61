#include "emoji-art.h"

#include "emoji.h"

static void
trace (cairo_t *cr, char *path)
{
  cairo_new_path (cr);
  cairo_move_to (cr, 0, 0);
  while (*path != '\0') {
    char command = *path++;
    double n[6] = { 0 };

    for (gsize i = 0; i < G_N_ELEMENTS (n) && *path != '\0' && !g_ascii_isalpha (*path); i++)
      n[i] = (double) g_ascii_strtoll (path, &path, 10);
    if (command == 'm')
      cairo_rel_move_to (cr, n[0], n[1]);
    else if (command == 'l')
      cairo_rel_line_to (cr, n[0], n[1]);
    else if (command == 'c')
      cairo_rel_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
    else
      cairo_close_path (cr);
  }
}

static double
get_channel (const AdiShape *shape, guint shift)
{
  return (shape->rgba >> shift & 0xff) / 255.0;
}

static void
paint (cairo_t *cr, const AdiShape *shape)
{
  trace (cr, shape->path);
  cairo_set_source_rgba (cr, get_channel (shape, 24), get_channel (shape, 16),
                         get_channel (shape, 8), get_channel (shape, 0));
  if (shape->kind == ADI_SHAPE_FILL || shape->kind == ADI_SHAPE_EVEN_ODD_FILL) {
    cairo_set_fill_rule (cr, shape->kind == ADI_SHAPE_FILL ? CAIRO_FILL_RULE_WINDING
                                                           : CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill (cr);
  } else {
    cairo_set_line_cap (cr, shape->kind == ADI_SHAPE_BUTT_LINE ? CAIRO_LINE_CAP_BUTT
                                                               : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width (cr, shape->width);
    cairo_stroke (cr);
  }
}

void
adi_emoji_art_draw (const char *art, cairo_t *cr, const cairo_rectangle_t *box)
{
  g_autoptr (GArray) shapes = adi_emoji_art_get_shapes (art);
  double side = MIN (box->width, box->height);

  if (shapes == NULL || side <= 0)
    return;
  cairo_save (cr);
  cairo_translate (cr, box->x + (box->width - side) / 2, box->y + (box->height - side) / 2);
  cairo_scale (cr, side / ADI_EMOJI_SIDE, side / ADI_EMOJI_SIDE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, NULL, 0, 0);
  for (guint i = 0; i < shapes->len; i++)
    paint (cr, &g_array_index (shapes, AdiShape, i));
  cairo_restore (cr);
}
