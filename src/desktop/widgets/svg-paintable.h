#pragma once

#include <gtk/gtk.h>

#define ADI_TYPE_SVG_PAINTABLE (adi_svg_paintable_get_type ())
G_DECLARE_FINAL_TYPE (AdiSvgPaintable, adi_svg_paintable, ADI, SVG_PAINTABLE, GObject)

/* A picture of resources/art, such as "gallows/3", sharp at any size. It is parsed once and kept,
 * so the caller gets no reference. */
GdkPaintable *adi_svg_paintable_get (const char *name);

void adi_svg_paintable_draw (GdkPaintable *paintable, cairo_t *cr, const cairo_rectangle_t *box);
