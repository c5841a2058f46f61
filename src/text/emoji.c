#include "emoji.h"

#include "config.h"

#include <gio/gio.h>
#include <string.h>

/* build-aux/make-emoji.py describes the format. */
#define PACK RESOURCE_PREFIX "/emoji/openmoji.pack"
#define MOST_CHARACTERS 10
#define VARIATION_SELECTOR 0xfe0f
/* A light rim keeps black outlines visible on a dark page. */
#define RIM_WIDTH 44
#define RIM_COLOUR 0xffffffff
#define BLACK 0x000000ff

/* The deflated picture, which stays in the program's image. */
static GBytes *
find (const char *art)
{
  g_autoptr (GBytes) pack = g_resources_lookup_data (PACK, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const char *index = g_bytes_get_data (pack, NULL);
  g_autofree char *key = NULL;
  const char *line;
  char *rest;
  gsize offset;

  if (art == NULL || !g_str_has_prefix (art, ADI_EMOJI_ART) || strpbrk (art, " \n") != NULL)
    return NULL;
  key = g_strconcat ("\n", art + strlen (ADI_EMOJI_ART), " ", NULL);
  line = strstr (index, key);
  if (line == NULL)
    return NULL;
  offset = strlen (index) + 1 + g_ascii_strtoull (line + strlen (key), &rest, 10);
  return g_bytes_new_from_bytes (pack, offset, g_ascii_strtoull (rest, NULL, 10));
}

static gboolean
is_skin_tone (gunichar character)
{
  return character >= 0x1f3fb && character <= 0x1f3ff;
}

const char *
adi_emoji_get_art (const char *emoji)
{
  g_autoptr (GString) name = g_string_new (ADI_EMOJI_ART);
  const char *longest = NULL;

  for (guint i = 0; emoji != NULL && *emoji != '\0' && i < MOST_CHARACTERS; i++) {
    gunichar character = g_utf8_get_char (emoji);
    g_autoptr (GBytes) picture = NULL;

    emoji = g_utf8_next_char (emoji);
    if (character == VARIATION_SELECTOR || is_skin_tone (character))
      continue;
    g_string_append_printf (name, i == 0 ? "%x" : "-%x", character);
    picture = find (name->str);
    if (picture != NULL)
      longest = g_intern_string (name->str);
  }
  return longest;
}

static GStrv
unpack_lines (GBytes *deflated)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GInputStream) packed = g_memory_input_stream_new_from_bytes (deflated);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (packed, G_CONVERTER (zlib));
  g_autoptr (GString) text = g_string_new (NULL);
  char chunk[4096];
  gssize size;

  while ((size = g_input_stream_read (stream, chunk, sizeof chunk, NULL, NULL)) > 0)
    g_string_append_len (text, chunk, size);
  return g_strsplit (g_strchomp (text->str), "\n", -1);
}

static void
clear_shape (gpointer shape)
{
  g_free (((AdiShape *) shape)->path);
}

GArray *
adi_emoji_art_get_shapes (const char *art)
{
  g_autoptr (GBytes) deflated = find (art);
  g_auto (GStrv) lines = deflated != NULL ? unpack_lines (deflated) : NULL;
  GArray *shapes;

  if (lines == NULL)
    return NULL;
  shapes = g_array_new (FALSE, FALSE, sizeof (AdiShape));
  g_array_set_clear_func (shapes, clear_shape);
  for (guint i = 0; lines[i] != NULL; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i], " ", 4);
    AdiShape shape = { (guint32) g_ascii_strtoull (fields[0], NULL, 16), (AdiShapeKind) *fields[1],
                       (guint) g_ascii_strtoull (fields[2], NULL, 10), g_strdup (fields[3]) };

    g_array_append_val (shapes, shape);
    if (shape.rgba == BLACK) {
      AdiShape rim = { RIM_COLOUR, ADI_SHAPE_ROUND_LINE, shape.width + RIM_WIDTH,
                       g_strdup (shape.path) };

      g_array_prepend_val (shapes, rim);
    }
  }
  return shapes;
}

static void
add_shape (GString *svg, const AdiShape *shape)
{
  gboolean is_line = shape->kind == ADI_SHAPE_ROUND_LINE || shape->kind == ADI_SHAPE_BUTT_LINE;

  g_string_append_printf (svg, "<path %s=\"#%06x", is_line ? "stroke" : "fill", shape->rgba >> 8);
  if ((shape->rgba & 0xff) != 0xff)
    g_string_append_printf (svg, "%02x", shape->rgba & 0xff);
  if (is_line)
    g_string_append_printf (svg, "\" stroke-width=\"%u", shape->width);
  if (shape->kind == ADI_SHAPE_BUTT_LINE)
    g_string_append (svg, "\" stroke-linecap=\"butt");
  if (shape->kind == ADI_SHAPE_EVEN_ODD_FILL)
    g_string_append (svg, "\" fill-rule=\"evenodd");
  g_string_append_printf (svg, "\" d=\"%s\"/>", shape->path);
}

char *
adi_emoji_art_get_svg (const char *art)
{
  g_autoptr (GArray) shapes = adi_emoji_art_get_shapes (art);
  GString *svg;

  if (shapes == NULL)
    return NULL;
  svg = g_string_new (NULL);
  g_string_printf (svg,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" fill=\"none\" "
                   "stroke-linecap=\"round\" stroke-linejoin=\"round\">",
                   ADI_EMOJI_SIDE, ADI_EMOJI_SIDE);
  for (guint i = 0; i < shapes->len; i++)
    add_shape (svg, &g_array_index (shapes, AdiShape, i));
  return g_string_free (g_string_append (svg, "</svg>"), FALSE);
}
