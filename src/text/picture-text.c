#include "picture-text.h"

#include "emoji.h"

#include <glib/gi18n.h>

/* They differ in shape as well as in colour. */
static const struct {
  const char *emoji;
  const char *name;
  const char *in_sentence;
} pictures[] = {
  { "🍎", NC_ ("a picture", "apple"), N_ ("the apple") },
  { "🌙", NC_ ("a picture", "moon"), N_ ("the moon") },
  { "🐟", NC_ ("a picture", "fish"), N_ ("the fish") },
  { "🌵", NC_ ("a picture", "cactus"), N_ ("the cactus") },
  { "⚽", NC_ ("a picture", "ball"), N_ ("the ball") },
  { "🍇", NC_ ("a picture", "grapes"), N_ ("the bunch of grapes") },
  { "⛵", NC_ ("a picture", "boat"), N_ ("the boat") },
  { "🌸", NC_ ("a picture", "flower"), N_ ("the flower") },
  { "🏠", NC_ ("a picture", "house"), N_ ("the house") },
  { "🥕", NC_ ("a picture", "carrot"), N_ ("the carrot") },
};

const char *
adi_text_digit_picture (char digit)
{
  g_assert (g_ascii_isdigit (digit));
  return pictures[digit - '0'].emoji;
}

const char *
adi_text_digit_picture_name (char digit)
{
  return g_dpgettext2 (NULL, "a picture", pictures[digit - '0'].name);
}

const char *
adi_text_digit_picture_in_sentence (char digit)
{
  return _ (pictures[digit - '0'].in_sentence);
}

char
adi_text_find_pictured_digit (const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (g_str_has_prefix (text, pictures[i].emoji))
      return (char) ('0' + i);
  return 0;
}

const char *
adi_text_find_picture (const char *text, gboolean digits)
{
  char digit = digits && g_ascii_isdigit (*text) ? *text : adi_text_find_pictured_digit (text);

  return digit != 0 ? adi_emoji_get_art (adi_text_digit_picture (digit)) : NULL;
}

char *
adi_text_code (const char *code, gboolean pictured)
{
  GString *shown = g_string_new (NULL);

  for (; *code != '\0'; code++) {
    if (pictured && g_ascii_isdigit (*code))
      g_string_append (shown, adi_text_digit_picture (*code));
    else
      g_string_append_c (shown, *code);
  }
  return g_string_free (shown, FALSE);
}
