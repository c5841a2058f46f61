#include "letters.h"

#include "error.h"

#include <string.h>

#define INDEX_OF_ENYE 14
#define CAPITAL_ENYE 0xD1
#define BLANK_BRAILLE 0x2800
#define FEMININE_ORDINAL 0xAA
#define MASCULINE_ORDINAL 0xBA
#define JOINER 0x200D
#define KEYCAP 0x20E3
#define EMOJI_STYLE 0xFE0F
#define BLACK_FLAG 0x1F3F4

static const char *const alphabet[ADI_N_LETTERS] = {
  "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N",
  "Ñ", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
};

static gunichar
base_letter (gunichar capital)
{
  /* Unicode gives no decomposition for a stroke through a letter. */
  static const gunichar stroked[][2] = {
    { 0xD8, 'O' }, { 0x110, 'D' }, { 0x126, 'H' }, { 0x141, 'L' }, { 0x166, 'T' },
  };
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  g_unichar_fully_decompose (capital, FALSE, parts, G_N_ELEMENTS (parts));
  for (gsize i = 0; i < G_N_ELEMENTS (stroked); i++)
    if (stroked[i][0] == parts[0])
      return stroked[i][1];
  return parts[0];
}

int
adi_letter_index (gunichar c)
{
  gunichar capital = g_unichar_toupper (c);

  if (capital == CAPITAL_ENYE)
    return INDEX_OF_ENYE;
  if (capital > 'Z')
    capital = base_letter (capital);
  if (capital < 'A' || capital > 'Z')
    return -1;
  return (int) capital - 'A' + (capital > 'N');
}

const char *
adi_letter_get_text (int index)
{
  g_return_val_if_fail (index >= 0 && index < ADI_N_LETTERS, "");
  return alphabet[index];
}

static gboolean
is_space (gunichar c)
{
  return g_unichar_isspace (c) || c == '\v' || c == 0x85;
}

static gboolean
is_invisible (gunichar c)
{
  /* Variation selectors, joiners and fillers draw nothing but are typed as marks or letters. */
  static const gunichar blank[][2] = {
    { 0x34F, 0x34F },   { 0x115F, 0x1160 }, { 0x17B4, 0x17B5 }, { 0x180B, 0x180F },
    { 0x3164, 0x3164 }, { 0xFE00, 0xFE0F }, { 0xFFA0, 0xFFA0 }, { 0xE0100, 0xE01EF },
  };
  GUnicodeType type = g_unichar_type (c);

  for (gsize i = 0; i < G_N_ELEMENTS (blank) && c >= blank[i][0]; i++)
    if (c <= blank[i][1])
      return TRUE;
  /* U+FFFE and U+FFFF are no characters, and XML cannot carry them. */
  return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT || (c & 0xFFFE) == 0xFFFE;
}

static gboolean
is_emoji (gunichar c)
{
  /* The block holds the skin tones too, and the emoji that are newer than GLib's tables. */
  return (c >= 0x1F000 && c <= 0x1FAFF) ||
         (c > 0xFF && g_unichar_type (c) == G_UNICODE_OTHER_SYMBOL);
}

static gboolean
is_flag_tag (gunichar c)
{
  return c >= 0xE0020 && c <= 0xE007F;
}

/* Whether the invisible @c shapes the emoji that stands around it. */
static gboolean
shapes_emoji (gunichar before, gunichar c, gunichar after)
{
  if (c == EMOJI_STYLE)
    return is_emoji (before) || after == KEYCAP;
  if (c == JOINER)
    return (is_emoji (before) || before == EMOJI_STYLE) && is_emoji (after);
  return is_flag_tag (c) && (before == BLACK_FLAG || is_flag_tag (before));
}

/* A PDF has one character for the «fi» of «fiesta», and chats have letters in bold or italics. A
 * label may keep those. */
static void
append_plainly (GString *text, gunichar c, gboolean is_label)
{
  gboolean is_ligature = c >= 0xFB00 && c <= 0xFB06;
  gboolean is_styled = (c >= 0xFF21 && c <= 0xFF5A) || (c >= 0x1D400 && c <= 0x1D6A3);
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = { c };
  gsize count = 1;

  if (is_ligature || (is_styled && !is_label))
    count = g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));
  for (gsize i = 0; i < count; i++)
    g_string_append_unichar (text, parts[i]);
}

static char *
clean (const char *text, gboolean keep_emoji, GError **error)
{
  gsize size = strnlen (text, ADI_MAX_INPUT_BYTES + 1);
  g_autoptr (GString) visible = NULL;
  gboolean space_due = FALSE;
  gunichar kept = 0;

  if (size > ADI_MAX_INPUT_BYTES || !g_utf8_validate_len (text, size, NULL)) {
    adi_refuse (error, size > ADI_MAX_INPUT_BYTES ? ADI_ERROR_INPUT_TOO_LONG : ADI_ERROR_NOT_TEXT);
    return NULL;
  }

  visible = g_string_sized_new (size);
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (is_space (c)) {
      space_due = visible->len > 0;
      kept = ' ';
    } else if (!is_invisible (c) ||
               (keep_emoji && shapes_emoji (kept, c, g_utf8_get_char (g_utf8_next_char (p))))) {
      if (space_due)
        g_string_append_c (visible, ' ');
      append_plainly (visible, c, keep_emoji);
      space_due = FALSE;
      kept = c;
    }
  }
  if (g_str_is_ascii (visible->str))
    return g_string_free (g_steal_pointer (&visible), FALSE);
  return g_utf8_normalize (visible->str, -1, G_NORMALIZE_NFC);
}

char *
adi_letters_clean (const char *text, GError **error)
{
  return clean (text, FALSE, error);
}

char *
adi_letters_clean_label (const char *text, GError **error)
{
  return clean (text, TRUE, error);
}

static char *
get_spelling (const char *text)
{
  GString *spelling = g_string_new (NULL);
  gboolean space_due = FALSE;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_isalnum (c)) {
      g_string_append (spelling, space_due ? " " : "");
      g_string_append_unichar (spelling, g_unichar_tolower (c));
    }
    space_due = !g_unichar_isalnum (c) && spelling->len > 0;
  }
  return g_string_free (spelling, FALSE);
}

gboolean
adi_letters_same_spelling (const char *a, const char *b)
{
  g_autofree char *spelling_a = get_spelling (a);
  g_autofree char *spelling_b = get_spelling (b);

  return g_str_equal (spelling_a, spelling_b);
}

/* A letter or loose mark that no button reaches. The signs of 1.º and 2.ª show like punctuation. */
static gboolean
is_unreachable (gunichar c)
{
  return adi_letter_index (c) < 0 && (g_unichar_isalpha (c) || g_unichar_ismark (c)) &&
         c != FEMININE_ORDINAL && c != MASCULINE_ORDINAL;
}

char *
adi_letters_fold (const char *word)
{
  GString *folded = g_string_new (NULL);

  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    int index = adi_letter_index (c);

    if (index >= 0)
      g_string_append (folded, alphabet[index]);
    else if (g_unichar_isdigit (c))
      g_string_append_unichar (folded, c);
  }
  return g_string_free (folded, FALSE);
}

static gboolean
check_word (const char *word, GError **error)
{
  guint letters = 0;

  if (*word == '\0')
    return adi_refuse (error, ADI_ERROR_EMPTY);
  if (g_utf8_strlen (word, -1) > ADI_MAX_WORD_CHARS)
    return adi_refuse (error, ADI_ERROR_WORD_TOO_LONG);
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (is_unreachable (c))
      return adi_refuse (error, ADI_ERROR_UNREACHABLE_LETTER);
    letters += adi_letter_index (c) >= 0;
  }
  return letters >= 2 || adi_refuse (error, ADI_ERROR_TOO_FEW_LETTERS);
}

char *
adi_letters_parse_word (const char *text, GError **error)
{
  g_autofree char *word = adi_letters_clean (text, error);

  return word != NULL && check_word (word, error) ? g_steal_pointer (&word) : NULL;
}

/* Loose accents and the empty braille cell are visible by type, and still show nothing. */
static gboolean
looks_blank (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (c != ' ' && c != BLANK_BRAILLE && !g_unichar_ismark (c))
      return FALSE;
  }
  return TRUE;
}

char *
adi_letters_parse_name (const char *text, GError **error)
{
  g_autofree char *name = adi_letters_clean_label (text, error);

  if (name == NULL)
    return NULL;
  if (looks_blank (name) || g_utf8_strlen (name, -1) > ADI_MAX_NAME_CHARS) {
    adi_refuse (error, looks_blank (name) ? ADI_ERROR_EMPTY : ADI_ERROR_NAME_TOO_LONG);
    return NULL;
  }
  return g_steal_pointer (&name);
}
