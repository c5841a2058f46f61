/* A recording is a program in cairo's script language, which can open files. Only those that the
 * build made may be given here. */
#include "vector-art.h"

#include "recording.h"

#include <cairo-script-interpreter.h>

const char adi_vector_art_suffix[] = ".svg" ADI_RECORDING_SUFFIX;

struct _AdiVectorArt {
  cairo_surface_t *recording;
  cairo_rectangle_t page;
};

/* The script's first surface is the picture, and the others are its groups. */
static cairo_surface_t *
create_surface (void *data, cairo_content_t content, double width, double height, long id)
{
  AdiVectorArt *art = data;
  cairo_rectangle_t page = { 0, 0, width, height };
  cairo_surface_t *surface = cairo_recording_surface_create (content, &page);

  if (art->recording == NULL)
    *art = (AdiVectorArt){ cairo_surface_reference (surface), page };
  return surface;
}

AdiVectorArt *
adi_vector_art_new (GBytes *contents)
{
  AdiVectorArt *art = g_new0 (AdiVectorArt, 1);
  cairo_script_interpreter_hooks_t hooks = { .closure = art, .surface_create = create_surface };
  cairo_script_interpreter_t *interpreter = cairo_script_interpreter_create ();

  cairo_script_interpreter_install_hooks (interpreter, &hooks);
  cairo_script_interpreter_feed_string (interpreter, g_bytes_get_data (contents, NULL),
                                        (int) g_bytes_get_size (contents));
  if (cairo_script_interpreter_destroy (interpreter) != CAIRO_STATUS_SUCCESS ||
      art->recording == NULL)
    g_clear_pointer (&art, adi_vector_art_free);
  return art;
}

void
adi_vector_art_free (AdiVectorArt *art)
{
  cairo_surface_destroy (art->recording);
  g_free (art);
}

double
adi_vector_art_get_ratio (const AdiVectorArt *art)
{
  return art->page.width / art->page.height;
}

void
adi_vector_art_draw (const AdiVectorArt *art, cairo_t *cr, const cairo_rectangle_t *box)
{
  double scale = MIN (box->width / art->page.width, box->height / art->page.height);
  cairo_matrix_t upright = adi_recording_slant (art->page.width, art->page.height);

  /* A scale of zero would spoil @cr for good. */
  if (scale <= 0)
    return;
  cairo_save (cr);
  cairo_translate (cr, box->x + (box->width - scale * art->page.width) / 2,
                   box->y + (box->height - scale * art->page.height) / 2);
  cairo_scale (cr, scale, scale);
  /* When it replays a group, cairo rounds a plain scale to 1/256. A rotation keeps it exact. */
  cairo_rotate (cr, 1e-6);
  cairo_matrix_invert (&upright);
  cairo_transform (cr, &upright);
  cairo_set_source_surface (cr, art->recording, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}
