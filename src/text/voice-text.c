#include "voice-text.h"

#include "language.h"
#include "letters.h"
#include "picture-text.h"

#include <glib/gi18n.h>

/* Appends what is said in the place of @found, which @match found. */
typedef void (*Sayer) (GString *said, const char *found, const GMatchInfo *match);

static void
say_letter (GString *said, gunichar letter)
{
  /* Translators: the names of the letters from A to Z, with Ñ after N, as a voice must get them. */
  g_auto (GStrv) names =
      g_strsplit (_ ("A,B,C,D,E,F,G,H,I,J,K,L,M,N,Ñ,O,P,Q,R,S,T,U,V,W,X,Y,Z"), ",", -1);
  int index = adi_letter_index (letter);
  gunichar base, mark;

  if (index < 0 || index >= (int) g_strv_length (names)) {
    g_string_append_unichar (said, letter);
    return;
  }
  g_string_append (said, names[index]);
  if (g_unichar_decompose (letter, &base, &mark) && (mark == 0x301 || mark == 0x308))
    g_string_append_printf (said, " %s",
                            mark == 0x301 ? _ ("with an accent") : _ ("with two dots"));
}

static void
say_letters (GString *said, const char *found, const GMatchInfo *match)
{
  for (const char *p = found; *p != '\0'; p = g_utf8_next_char (p)) {
    g_string_append (said, p > found ? " " : "");
    say_letter (said, g_utf8_get_char (p));
  }
}

static void
say_small (GString *said, const char *found, const GMatchInfo *match)
{
  g_autofree char *small = g_utf8_strdown (found, -1);

  g_string_append (said, small);
}

static void
say_pictures (GString *said, const char *found, const GMatchInfo *match)
{
  const char *between = "";
  gboolean is_alone = g_utf8_strlen (found, -1) == 1;

  for (const char *p = found; *p != '\0'; p = g_utf8_next_char (p)) {
    char digit = adi_text_find_pictured_digit (p);

    if (digit != 0) {
      g_string_append_printf (said, "%s%s", between,
                              is_alone ? adi_text_digit_picture_in_sentence (digit)
                                       : adi_text_digit_picture_name (digit));
      between = ", ";
    }
  }
}

static gboolean
has_repeats (const char *digits)
{
  for (; *digits != '\0'; digits++)
    if (strchr (digits + 1, *digits) != NULL)
      return TRUE;
  return FALSE;
}

/* A code has no repeated digit. It shows by a leading 0, or by what the sentence speaks of. */
static void
say_number (GString *said, const char *found, const GMatchInfo *match)
{
  const char *text = g_match_info_get_string (match);
  int start, end;
  gboolean is_code;

  g_match_info_fetch_pos (match, 0, &start, &end);
  /* Translators: a regular expression for a text that speaks of a code. */
  is_code = g_regex_match_simple (_ ("\\b(code|bull|cow|digit)s?\\b"), text, G_REGEX_CASELESS, 0) ||
            *found == '0' || (end - start > 3 && g_regex_match_simple ("^[»”]", text + end, 0, 0));
  /* Translators: a regular expression for what follows a count. */
  if (!is_code || has_repeats (found) ||
      g_regex_match_simple (_ ("^ (codes|possibilities)"), text + end, 0, 0)) {
    g_string_append (said, found);
    return;
  }
  for (const char *p = found; *p != '\0'; p++)
    g_string_append_printf (said, "%s%c", p > found ? ", " : "", *p);
}

static void
say_gap (GString *said, const char *found, const GMatchInfo *match)
{
  g_string_append_printf (said, "%s,", _ ("blank"));
}

static void
say_to (GString *said, const char *found, const GMatchInfo *match)
{
  g_string_append_printf (said, " %s ", C_ ("between the ends of a range", "to"));
}

/* In order. A rule has a sayer or else a replacement. */
static const struct {
  const char *pattern;
  Sayer sayer;
  const char *replacement;
  gboolean needs_names;
} rules[] = {
  /* The count that follows a code must not pass for one more of its digits. */
  { "(?<=[0-9]{3}|\\p{So}),(?= [0-9] )", NULL, ":", FALSE },
  { "\\b[0-9]{3,5}\\b", say_number, NULL, TRUE },
  { "(?<=[0-9])[-–](?=[0-9])", say_to, NULL, TRUE },
  { "[\\p{So}\\x{1F3FB}-\\x{1F3FF}\\x{FE0F}\\x{200D}]+", say_pictures, NULL, FALSE },
  /* A word that a clue leaves out is a pause, and a letter that is left out is named. */
  { "_{3,}", NULL, "...", FALSE },
  { "(?<=\\pL)_|_(?=\\pL)", NULL, " _ ", TRUE },
  /* A letter by itself, but not the words "y" and "Y"; then those that go together. */
  { "\\b(?:[^\\P{Lu}Y]|(?<=[\\pL,] )Y|Y(?! "
    "\\pL)|(?<=«)y(?=»)|(?<!['’])[b-df-hj-np-tv-xzñ])\\b(?!['’])|"
    "\\b(?:[QG]U|[B-DF-HJ-NP-TV-XZ]{2,3})\\b",
    say_letters, NULL, TRUE },
  { "\\b\\p{Lu}{2,}\\b", say_small, NULL, FALSE },
  { "_", say_gap, NULL, TRUE },
  { "[«»“”\"*]|(?<![\\pL0-9])-(?=\\pL)", NULL, "", FALSE },
  { "\\h*[·→›/|]\\h*|\\h+[-–—]\\h+", NULL, ", ", FALSE },
  { "(?<=[^\\s.,:;!?…])\\h*\\v+(?=\\S)", NULL, ". ", FALSE },
  { "[\\h\\v]+", NULL, " ", FALSE },
  { "^ | $|,? (?=[.,!?](?!\\.))|,(?=[.,])", NULL, "", FALSE },
};

static gboolean
apply (const GMatchInfo *match, GString *said, gpointer index)
{
  g_autofree char *found = g_match_info_fetch (match, 0);

  if (rules[*(gsize *) index].sayer != NULL)
    rules[*(gsize *) index].sayer (said, found, match);
  else
    g_string_append (said, rules[*(gsize *) index].replacement);
  return FALSE;
}

char *
adi_text_for_voice (const char *text, const char *language)
{
  gboolean has_names = g_str_has_prefix (language, adi_language_get ());
  char *said = g_utf8_make_valid (text, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_autoptr (GRegex) regex = g_regex_new (rules[i].pattern, 0, 0, NULL);
    g_autofree char *before = said;

    said = has_names || !rules[i].needs_names
               ? g_regex_replace_eval (regex, before, -1, 0, 0, apply, &i, NULL)
               : g_steal_pointer (&before);
  }
  return said;
}
