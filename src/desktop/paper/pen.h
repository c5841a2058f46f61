#pragma once

#include <pango/pangocairo.h>

/* Drawing for paper: in points, and in black alone, so that it survives any printer or copier. */

typedef struct {
  double size;
  gboolean bold;
  gboolean markup; /* The text is Pango markup, whose parts the caller has escaped. */
  PangoAlignment alignment;
  guint max_lines; /* With 0, as many as it takes. */
} AdiLettering;

#define ADI_LETTERING(...) (&(const AdiLettering){ __VA_ARGS__ })

/* Writes @text from its top left corner, wrapped to @width, and returns its height. */
double adi_pen_write (cairo_t *cr, double x, double y, double width, const AdiLettering *lettering,
                      const char *text);

/* Writes one short line in the middle of a box. */
void adi_pen_centre (cairo_t *cr, const cairo_rectangle_t *box, const AdiLettering *lettering,
                     const char *text);

void adi_pen_frame (cairo_t *cr, const cairo_rectangle_t *box, double radius, double thickness);
void adi_pen_rule (cairo_t *cr, double x, double y, double width, double thickness);
