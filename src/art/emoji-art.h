#pragma once

#include <cairo.h>

/* Draws @art, a name from adi_emoji_get_art(), in the middle of @box and as large as fits. With
 * NULL it draws nothing. It needs no SVG library, so it is the same on every system. */
void adi_emoji_art_draw (const char *art, cairo_t *cr, const cairo_rectangle_t *box);
