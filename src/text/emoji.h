#pragma once

#include <glib.h>

/* Emoji as vector pictures, from OpenMoji, so that no font draws them. Each is unpacked when it is
 * asked for, by any thread. */

/* What starts the name of an emoji's picture, which goes wherever one of resources/art does. */
#define ADI_EMOJI_ART "emoji/"
/* What their licence asks for wherever they are handed on. */
#define ADI_EMOJI_CREDIT "OpenMoji (openmoji.org), CC BY-SA 4.0"
/* The width and height of every picture, in the units of its shapes. */
#define ADI_EMOJI_SIDE 1440

typedef enum {
  ADI_SHAPE_FILL = 'f',
  ADI_SHAPE_EVEN_ODD_FILL = 'e',
  ADI_SHAPE_ROUND_LINE = 'r',
  ADI_SHAPE_BUTT_LINE = 'b',
} AdiShapeKind;

typedef struct {
  guint32 rgba;
  AdiShapeKind kind;
  guint width; /* Of a line. */
  char *path;  /* As in SVG, with only m, l, c, z and whole numbers. */
} AdiShape;

/* The name of the picture for @emoji, such as "emoji/1f404", which is never freed. Skin tones are
 * left out, and of several emoji the first counts. NULL for any other text, and for NULL. */
const char *adi_emoji_get_art (const char *emoji);

/* These take such a name, and give NULL for any other or for NULL. */

/* An array of AdiShape, from back to front. */
GArray *adi_emoji_art_get_shapes (const char *art);

/* An <svg> element with no ids, styles or size, good as a file and inside a page. */
char *adi_emoji_art_get_svg (const char *art);
