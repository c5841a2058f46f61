#include "cell.h"

#include "letters.h"
#include "pattern.h"

#include <string.h>

#define MAX_EXCERPT_CHARS 50
#define SOUND_TAG "[sound:"

/* A pictograph or a keycap, with the joiners, skin tones and flags' tags that follow it. */
#define PICTOGRAPH "\\x{1F000}-\\x{1FAFF}\\x{2300}-\\x{23FF}\\x{25A0}-\\x{27BF}\\x{2B00}-\\x{2BFF}"
#define EMOJI                                                                                      \
  "(?:[0-9]\\x{FE0F}?\\x{20E3}|[" PICTOGRAPH "])"                                                  \
  "[" PICTOGRAPH "\\x{200D}\\x{FE0F}\\x{E0020}-\\x{E007F}]{0,15}"

/* Every emoji has a byte that starts a character of three or four, which spares most text the
 * search. */
#define EMOJI_BYTES "\xE2\xF0"

const char *
adi_cell_skip_emoji (const char *text)
{
  static AdiPattern leading = { .source = "^\\h*" EMOJI "\\h*", .signs = EMOJI_BYTES };

  return adi_pattern_skip (&leading, text);
}

char *
adi_cell_take_emoji (char *text)
{
  static AdiPattern trailing = { .source = EMOJI "\\h{0,9}$", .signs = EMOJI_BYTES };
  const char *rest = adi_cell_skip_emoji (text);
  const char *last = adi_pattern_find (&trailing, rest, NULL);
  char *emoji = last != NULL ? g_strdup (last) : g_strndup (text, rest - text);

  if (last != NULL)
    text[last - text] = '\0';
  memmove (text, rest, strlen (rest) + 1);
  if (*g_strstrip (emoji) == '\0')
    g_clear_pointer (&emoji, g_free);
  return emoji;
}

AdiCellKind
adi_cell_get_kind (const char *text)
{
  static AdiPattern code = {
    .source = "^\\s*(?:[^\\s]{0,300}(?:\\p{L}\\d|\\d\\p{L}|\\p{L}[-_/]\\d|\\w_\\w|@|://)[^\\s]*"
              "|.{1,300}\\.(?i:mp3|wav|ogg|m4a|png|jpe?g|gif|svg|webp|mp4|html?|pdf)"
              "|/[^/]+/|\\[[^]]+\\])\\s*$",
    .signs = "0123456789_@/.[",
  };
  guint letters = 0;

  if (*text == '\0')
    return ADI_CELL_EMPTY;
  for (const char *p = text; *p != '\0' && letters < 2; p = g_utf8_next_char (p))
    letters += g_unichar_isalpha (g_utf8_get_char (p));
  if (letters == 0)
    return *adi_cell_skip_emoji (text) == '\0' ? ADI_CELL_PICTURE : ADI_CELL_NUMBER;
  if (adi_pattern_find (&code, text, NULL) != NULL)
    return ADI_CELL_CODE;
  return letters == 1 ? ADI_CELL_LETTER : ADI_CELL_TEXT;
}

AdiCase
adi_cell_get_case (const char *text)
{
  guint capitals = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_islower (c))
      return capitals > 0 ? ADI_CASE_CAPITAL : ADI_CASE_LOWER;
    capitals += g_unichar_isupper (c);
  }
  return capitals > 0 ? ADI_CASE_UPPER : ADI_CASE_NONE;
}

guint
adi_cell_count_words (const char *text)
{
  guint words = 0;
  gboolean in_word = FALSE;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    gboolean starts = !in_word && g_unichar_isalnum (c);

    words += starts;
    in_word = starts || (in_word && !g_unichar_isspace (c));
  }
  return words;
}

gboolean
adi_cell_is_blank (const char *text, gsize length)
{
  for (const char *p = text; p < text + length; p = g_utf8_next_char (p))
    if (g_unichar_isgraph (g_utf8_get_char (p)))
      return FALSE;
  return TRUE;
}

char *
adi_cell_strip_emphasis (const char *text)
{
  static AdiPattern emphasis = {
    .source = "(?|(?<![\\w*])(\\*{1,3}|_{1,2}|`)([^\\s*_`](?:[^*_`]{0,300}[^\\s*_`])?)\\1(?![\\w*])"
              "|(\\[)([^][]{1,100})\\]\\([^()\\s]{1,300}\\))",
    .signs = "*_`[",
  };

  return adi_pattern_replace (&emphasis, text, "\\2");
}

gboolean
adi_cell_is_html (const char *text)
{
  static AdiPattern html = {
    .source = "(?i)</[a-z]{1,10}>|<br ?/?>|<img "
              "|&(?:nbsp|quot|[a-z](?:acute|tilde|uml)|#x?[0-9a-f]{2,6});",
    .signs = "<&",
  };

  return adi_pattern_find (&html, text, NULL) != NULL;
}

char *
adi_cell_make_excerpt (const char *text)
{
  g_autofree char *start = g_utf8_make_valid (text, strnlen (text, ADI_MAX_INPUT_BYTES / 4));
  g_autofree char *clean = adi_letters_clean (start, NULL);

  if (g_utf8_strlen (clean, -1) <= MAX_EXCERPT_CHARS)
    return g_steal_pointer (&clean);
  *g_utf8_offset_to_pointer (clean, MAX_EXCERPT_CHARS) = '\0';
  return g_strconcat (clean, "…", NULL);
}

const char *
adi_cell_unguard (const char *text)
{
  return text + (*text == '\'' && strspn (text + strspn (text, "'"), "=+-@") > 0);
}

char *
adi_cell_mend_typesetting (char *text)
{
  static struct {
    AdiPattern damage;
    const char *mended;
  } mends[] = {
    { { .source = "([ﬀ-ﬄ]) (?=\\p{Ll})", .signs = "\xEF" }, "\\1" },
    { { .source = "´ ?ı", .signs = "\xB4" }, "í" },
    { { .source = "(?i)´([aeiou])", .signs = "\xB4" }, "\\1\u0301" },
    { { .source = "(?i)˜(n)", .signs = "\xCB" }, "\\1\u0303" },
    { { .source = "(?i)¨(u)", .signs = "\xA8" }, "\\1\u0308" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (mends) && !g_str_is_ascii (text); i++) {
    g_autofree char *damaged = text;

    text = adi_pattern_replace (&mends[i].damage, damaged, mends[i].mended);
  }
  return text;
}

char *
adi_cell_drop_sounds (char *text)
{
  char *out = text;

  for (const char *p = text; *p != '\0';) {
    gsize tag = *p == '[' && strncmp (p, SOUND_TAG, strlen (SOUND_TAG)) == 0
                    ? 1 + strcspn (p + 1, "[]\t\n")
                    : 0;

    if (tag > 0 && p[tag] == ']')
      p += tag + 1;
    else
      *out++ = *p++;
  }
  *out = '\0';
  return text;
}
