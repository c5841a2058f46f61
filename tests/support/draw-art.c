/* Usage: draw-art PICTURE PNG [PICTURE PNG...]
 * Draws each picture large, small, and in a wide and a tall box, with whichever vector-art.h it is
 * linked to. */
#include "vector-art.h"

static const cairo_rectangle_t boxes[] = {
  { 0, 0, 400, 400 }, { 410, 0, 32, 32 }, { 410.5, 50.25, 181, 97 }, { 410, 160, 111, 230 }, { 0 },
};

static gboolean
draw (const char *from, const char *to)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (from, FALSE, NULL);
  g_autoptr (GBytes) contents = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  AdiVectorArt *art = contents != NULL ? adi_vector_art_new (contents) : NULL;
  cairo_surface_t *surface;
  cairo_t *cr;
  gboolean drawn;

  if (art == NULL)
    return FALSE;
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 600, 400);
  cr = cairo_create (surface);
  cairo_set_source_rgb (cr, 0.5, 0.6, 0.7);
  cairo_paint (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    adi_vector_art_draw (art, cr, &boxes[i]);
  cairo_rectangle (cr, 530, 160, 30 * adi_vector_art_get_ratio (art), 30);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  drawn = cairo_status (cr) == CAIRO_STATUS_SUCCESS &&
          cairo_surface_write_to_png (surface, to) == CAIRO_STATUS_SUCCESS;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  adi_vector_art_free (art);
  return drawn;
}

int
main (int argc, char **argv)
{
  for (int i = 1; i + 1 < argc; i += 2)
    if (!draw (argv[i], argv[i + 1])) {
      g_printerr ("Cannot draw %s.\n", argv[i]);
      return 1;
    }
  return 0;
}
