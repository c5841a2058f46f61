#include "nickname.h"

#include <string.h>

#define TILDE 0x303
/* Scripts with vowel signs of their own pile up to four marks, and Vietnamese two accents. */
#define MAX_PILE 4
#define ACCENT_WEIGHT 2

/* Each letter may be repeated. Whole words, since Penélope and Vergara hold some of them. */
static const char *const rude_words[] = {
  "asshole", "bitch",  "boludo", "caca",   "cagon",    "capullo",  "chocho", "cojones", "coño",
  "culero",  "culo",   "cunt",   "follar", "hdp",      "hitler",   "idiot",  "idiota",  "imbecil",
  "joder",   "marica", "mamon",  "nazi",   "nigga",    "nigger",   "pedo",   "pene",    "penis",
  "perra",   "pija",   "pinche", "polla",  "porn",     "porno",    "pussy",  "puta",    "puto",
  "sex",     "sexo",   "shit",   "slut",   "stupid",   "teta",     "tonta",  "tonto",   "verga",
  "whore",   "zorra",  "ojete",  "pajero", "estupido", "estupida",
};

/* No name holds these. */
static const char *const rude_parts[] = {
  "cabron",   "chingad", "chingar", "conchatumadre", "deputa", "fuck",      "gilipoll",  "jueputa",
  "malparid", "maricon", "mierda",  "pelotud",       "pendej", "putamadre", "subnormal",
};

char *
adi_nickname_get_key (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  g_autofree char *parts = g_utf8_normalize (folded, -1, G_NORMALIZE_NFKD);
  g_autoptr (GString) key = g_string_new (NULL);

  for (const char *p = parts; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    char base = key->len > 0 ? key->str[key->len - 1] : '\0';

    /* In other scripts a mark makes another letter, as it does in Ñ. */
    if (!g_unichar_ismark (c) || !g_ascii_isalpha (base) || (base == 'n' && c == TILDE))
      g_string_append_unichar (key, c);
  }
  return g_utf8_normalize (key->str, -1, G_NORMALIZE_NFC);
}

/* Where @word ends if @text starts with it, stretched or not; else NULL. */
static const char *
skip_word (const char *text, const char *word)
{
  for (; *word != '\0'; word++) {
    if (*text++ != *word)
      return NULL;
    while (*text == *word && word[1] != *word)
      text++;
  }
  return text;
}

static gboolean
is_rude_word (const char *text)
{
  for (guint i = 0; i < G_N_ELEMENTS (rude_words); i++) {
    /* Children frame a nickname with the letter X. */
    const char *rest = skip_word (text + strspn (text, "x"), rude_words[i]);

    if (rest != NULL && (rest[strspn (rest, "x")] == '\0' || g_str_equal (rest, "s")))
      return TRUE;
  }
  for (; *text != '\0'; text++)
    for (guint i = 0; i < G_N_ELEMENTS (rude_parts); i++)
      if (skip_word (text, rude_parts[i]) != NULL)
        return TRUE;
  return FALSE;
}

static gboolean
holds_rude_word (const char *key)
{
  g_autofree char *spaced = g_strdup (key);
  g_auto (GStrv) words = NULL;
  g_autofree char *joined = NULL;

  for (char *p = spaced; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_isalpha (g_utf8_get_char (p)))
      memset (p, ' ', g_utf8_next_char (p) - p);
  words = g_strsplit (spaced, " ", -1);
  for (char **word = words; *word != NULL; word++)
    if (is_rude_word (*word))
      return TRUE;
  joined = g_strjoinv ("", words);
  return is_rude_word (joined);
}

gboolean
adi_nickname_is_rude (const char *name)
{
  static const char signs[] = "013457@$", letters[] = "oieastas";
  g_autofree char *key = adi_nickname_get_key (name);

  if (strstr (key, "🖕") != NULL || holds_rude_word (key))
    return TRUE;
  for (char *p = key; (p = strpbrk (p, signs)) != NULL;)
    *p = letters[strchr (signs, *p) - signs];
  return holds_rude_word (key);
}

gboolean
adi_nickname_is_stacked (const char *name)
{
  g_autofree char *parts = g_utf8_normalize (name, -1, G_NORMALIZE_NFD);
  guint pile = 0;

  for (const char *p = parts; *p != '\0' && pile <= MAX_PILE; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_ismark (c))
      pile += g_unichar_get_script (c) == G_UNICODE_SCRIPT_INHERITED ? ACCENT_WEIGHT : 1;
    else if (!g_unichar_iszerowidth (c))
      pile = 0;
  }
  return pile > MAX_PILE;
}
