#include "vector-art.h"

#include <librsvg/rsvg.h>

const char adi_vector_art_suffix[] = ".svg";

AdiVectorArt *
adi_vector_art_new (GBytes *contents)
{
  return (AdiVectorArt *) rsvg_handle_new_from_data (g_bytes_get_data (contents, NULL),
                                                     g_bytes_get_size (contents), NULL);
}

void
adi_vector_art_free (AdiVectorArt *art)
{
  g_object_unref (art);
}

double
adi_vector_art_get_ratio (const AdiVectorArt *art)
{
  gboolean has_box = FALSE;
  RsvgRectangle box;

  rsvg_handle_get_intrinsic_dimensions ((RsvgHandle *) art, NULL, NULL, NULL, NULL, &has_box, &box);
  return has_box ? box.width / box.height : 1;
}

void
adi_vector_art_draw (const AdiVectorArt *art, cairo_t *cr, const cairo_rectangle_t *box)
{
  RsvgRectangle viewport = { box->x, box->y, box->width, box->height };

  rsvg_handle_render_document ((RsvgHandle *) art, cr, &viewport, NULL);
}
