#pragma once

#include <cairo.h>
#include <glib.h>

/* A picture that is sharp at any size. vector-art-svg.c reads it from SVG, and
 * vector-art-recorded.c, for a system with no librsvg, from what record-art made of that SVG. */
typedef struct _AdiVectorArt AdiVectorArt;

/* What ends the name of a picture's resource, on this system. */
extern const char adi_vector_art_suffix[];

/* NULL if @contents is not a picture. */
AdiVectorArt *adi_vector_art_new (GBytes *contents);
void adi_vector_art_free (AdiVectorArt *art);

/* Its width over its height. */
double adi_vector_art_get_ratio (const AdiVectorArt *art);

/* Draws it in the middle of @box, as large as fits. */
void adi_vector_art_draw (const AdiVectorArt *art, cairo_t *cr, const cairo_rectangle_t *box);
