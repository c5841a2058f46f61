#include "spelling-rule.h"

#include "lexicon.h"
#include "syllables.h"
#include "word-language.h"

#include <string.h>

G_STATIC_ASSERT (ADI_N_SPELLING_PATTERNS <= 64);

static const char *const rule_ids[ADI_N_SPELLING_RULES] = {
  "b-v", "h",    "g-j",      "ll-y", "c-s-z", "c-qu-k", "r-rr",
  "m-n", "enie", "dieresis", "x-s",  "tilde", "other",
};

/* «Cantaba» is a past tense; «sílaba» and «acaba» only end like one. */
static gboolean
is_past_tense (const char *head, const char *language)
{
  gsize size = strlen (head);
  g_autofree char *we =
      g_strdup_printf ("%.*sábamos", (int) (g_utf8_prev_char (head + size) - head), head);

  return g_utf8_strlen (head, -1) == 1 ? *head != 'a'
                                       : adi_lexicon_get_use (language, we) != ADI_USE_NONE;
}

/* «Lápices» is the plural of «lápiz»; «dulces» is none of the kind. */
static gboolean
is_plural_of_z (const char *head, const char *language)
{
  g_autofree char *word = g_strconcat (head, "z", NULL);
  g_autoptr (GHashTable) found = adi_lexicon_find (language, word);

  return g_hash_table_size (found) > 0;
}

/* A spot is a word without its accents, with the right and the wrong letters at the mistake:
 * "juga<b:v>amos". The first pattern of the rule that fits it counts. */
static const struct {
  const char *id;
  AdiSpellingRule rule;
  const char *spot;
  gboolean (*holds) (const char *head, const char *language); /* Optional: asks the dictionary. */
} patterns[ADI_N_SPELLING_PATTERNS] = {
  [ADI_PATTERN_ABA] = { "aba", ADI_SPELLING_B_V, "(a|^i)<b:v>a(s|n|mos|is)?$", is_past_tense },
  [ADI_PATTERN_BL_BR] = { "bl-br", ADI_SPELLING_B_V, "<b:v>[lr]" },
  [ADI_PATTERN_MB_NV] = { "mb-nv", ADI_SPELLING_B_V, "m<b:v>|n<v:b>" },
  [ADI_PATTERN_BIR] = { "bir", ADI_SPELLING_B_V, ".<b:v>u?ir(se)?$" },
  [ADI_PATTERN_BILIDAD] = { "bilidad", ADI_SPELLING_B_V, ".<b:v>(ilidad(es)?|und[oa]s?)$" },
  [ADI_PATTERN_BU_BUR_BUS] = { "bu-bur-bus", ADI_SPELLING_B_V, "^<b:v>u[^e]" },
  [ADI_PATTERN_IVO] = { "ivo", ADI_SPELLING_B_V,
                        "..i<v:b>(or)?[oa]s?$|..i<v:b>amente$|(ct|br|cl|nc|ce)a<v:b>[oa]s?$" },
  [ADI_PATTERN_UVE] = { "uve", ADI_SPELLING_B_V, "(t|and)u<v:b>(e|o|iste|isteis|imos|ie[rs].+)$" },
  [ADI_PATTERN_HIE_HUE] = { "hie-hue", ADI_SPELLING_H, "<h:\\w*>(i[ea]|u[ei])|<h[iu]:\\w+>[aei]" },
  [ADI_PATTERN_HUM] = { "hum", ADI_SPELLING_H, "^<h:\\w*>um[aeiou]" },
  [ADI_PATTERN_HIDRO_HIPER] = { "hidro-hiper", ADI_SPELLING_H,
                                "^<h:\\w*>(idr|iper|ipo|osp|exa|epta|ecto|emi|etero|omo)" },
  [ADI_PATTERN_HABER_HACER] = { "haber-hacer", ADI_SPELLING_H,
                                "^<h:>(a[ns]?|e|emos|ay|aya[ns]?|ab(er|ido|(r?ia|ra)[ns]?)|ub(o|ie."
                                "+)|ac(e[rns]?|emos|iendo|ian|ias)|ag(o|a[ns]?)|ar(e|a|ia)[ns]?|"
                                "izo|ic(e|i.+)|ech[oa]s?)$" },
  [ADI_PATTERN_AJE] = { "aje", ADI_SPELLING_G_J, "a<j:\\w+>es?$" },
  [ADI_PATTERN_GUE_GUI] = { "gue-gui", ADI_SPELLING_G_J, "<gu:\\w+>[ei]|<g:gu>[ei]" },
  [ADI_PATTERN_GER_GIR] = { "ger-gir", ADI_SPELLING_G_J, ".<g:j>[ei]r(se)?$" },
  [ADI_PATTERN_JERO] = { "jero", ADI_SPELLING_G_J, ".<j:g>er(o|a|ia)s?$" },
  [ADI_PATTERN_GEO_GEN] = { "geo-gen", ADI_SPELLING_G_J, "<g:j>(en|est)|^<g:j>eo" },
  [ADI_PATTERN_GIA] = { "gia", ADI_SPELLING_G_J, ".<g:j>i(a|o|on|one|[cs][oa]|os[oa])s?$" },
  [ADI_PATTERN_GE_JE] = { "ge-je", ADI_SPELLING_G_J, "<(g:j|j:g)>[ei]" },
  [ADI_PATTERN_GA_JA] = { "ga-ja", ADI_SPELLING_G_J, "<(g:j|j:g)>[aou]" },
  [ADI_PATTERN_ILLO] = { "illo", ADI_SPELLING_LL_Y, "i<ll:\\w+>[oa]s?$" },
  [ADI_PATTERN_FINAL_Y] = { "final-y", ADI_SPELLING_LL_Y, "[aeou]<y:\\w+>$" },
  [ADI_PATTERN_Z_CES] = { "z-ces", ADI_SPELLING_C_S_Z, "<c:[sz]>es$", is_plural_of_z },
  [ADI_PATTERN_CION] = { "cion", ADI_SPELLING_C_S_Z, "<(c|s):[csz]>ion(es)?$" },
  [ADI_PATTERN_CC] = { "cc", ADI_SPELLING_C_S_Z, "<(cc:c|c:cc)>" },
  [ADI_PATTERN_CITO] = { "cito", ADI_SPELLING_C_S_Z, "..[enr]<c:[sz]>i(t|ll)[oa]s?$" },
  [ADI_PATTERN_AZO_EZA] = { "azo-eza", ADI_SPELLING_C_S_Z, "..(a<z:\\w>[oa]|(e|an)<z:\\w>a)s?$" },
  [ADI_PATTERN_OSO_ISIMO] = { "oso-isimo", ADI_SPELLING_C_S_Z, "..(o<s:\\w>|i<s:\\w>im)[oa]s?$" },
  [ADI_PATTERN_FINAL_Z] = { "final-z", ADI_SPELLING_C_S_Z, "[aeiou]<z:\\w>$" },
  [ADI_PATTERN_ZA_CE_CI] = { "za-ce-ci", ADI_SPELLING_C_S_Z, "<c:z>[ei]|<z:c>[aou]" },
  [ADI_PATTERN_CE_SE] = { "ce-se", ADI_SPELLING_C_S_Z, "<(c:s|s:c)>[ei]" },
  [ADI_PATTERN_QUE_QUI] = { "que-qui", ADI_SPELLING_C_QU_K, "<qu:\\w+>[ei]" },
  [ADI_PATTERN_CA_CO_CU] = { "ca-co-cu", ADI_SPELLING_C_QU_K, "<c:\\w+>[aou]" },
  [ADI_PATTERN_STRONG_R] = { "strong-r", ADI_SPELLING_R_RR, "<rr:r>" },
  [ADI_PATTERN_SOFT_R] = { "soft-r", ADI_SPELLING_R_RR, "[aeiou]<r:rr>[aeiou]" },
  [ADI_PATTERN_INITIAL_R] = { "initial-r", ADI_SPELLING_R_RR, "^<r:rr>" },
  [ADI_PATTERN_NR_LR_SR] = { "nr-lr-sr", ADI_SPELLING_R_RR, "[nls]<r:rr>" },
  [ADI_PATTERN_MP_MB] = { "mp-mb", ADI_SPELLING_M_N, "<m:n>[pb]" },
  [ADI_PATTERN_SOUNDED_U] = { "sounded-u", ADI_SPELLING_DIERESIS, "ü:\\w+>[ei]" },
  [ADI_PATTERN_EX] = { "ex", ADI_SPELLING_X_S, "^e<x:\\w+>(p[lr]|tra)" },
  [ADI_PATTERN_AGUDA] = { "aguda", ADI_SPELLING_TILDE },
  [ADI_PATTERN_GRAVE] = { "grave", ADI_SPELLING_TILDE },
  [ADI_PATTERN_ESDRUJULA] = { "esdrujula", ADI_SPELLING_TILDE },
  [ADI_PATTERN_HIATO] = { "hiato", ADI_SPELLING_TILDE },
  [ADI_PATTERN_DIACRITICA] = { "diacritica", ADI_SPELLING_TILDE },
  [ADI_PATTERN_MENTE] = { "mente", ADI_SPELLING_TILDE },
  [ADI_PATTERN_EXTRA] = { "extra", ADI_SPELLING_TILDE },
  [ADI_PATTERN_MIRRORED] = { "mirrored", ADI_SPELLING_OTHER, "<(b:d|d:b|p:q|q:p)>" },
  [ADI_PATTERN_OMITTED] = { "omitted", ADI_SPELLING_OTHER, "<(\\w:|(\\w)(\\w):(\\2|\\3))>" },
  [ADI_PATTERN_ADDED] = { "added", ADI_SPELLING_OTHER, "<:\\w>" },
  [ADI_PATTERN_SWAPPED] = { "swapped", ADI_SPELLING_OTHER },
  [ADI_PATTERN_SPLIT] = { "split", ADI_SPELLING_OTHER, "<: >" },
  [ADI_PATTERN_JOINED] = { "joined", ADI_SPELLING_OTHER, "< :>" },
  [ADI_PATTERN_FINAL_D] = { "final-d", ADI_SPELLING_OTHER, "[aeiou]<d:[zts]>$" },
  [ADI_PATTERN_VOWEL] = { "vowel", ADI_SPELLING_OTHER, "<[aeiou]:[aeiou]>" },
  [ADI_PATTERN_CLOSE_SOUND] = { "close-sound", ADI_SPELLING_OTHER,
                                "<([pbm]:[pbm]|[tdrl]:[tdrl]|[cgk]:[cgk]|[fzj]:[fzj]|[cpt]:[cpt]|"
                                "bu:\\w+|g:b|b:g|qu:\\w+|gu:qu|(ch|ñ):\\w+|\\w+:(ch|ñ))>" },
};

const char *
adi_spelling_rule_get_id (AdiSpellingRule rule)
{
  return rule_ids[rule];
}

gboolean
adi_spelling_rule_parse (const char *id, AdiSpellingRule *rule)
{
  for (*rule = 0; *rule < ADI_N_SPELLING_RULES; (*rule)++)
    if (g_str_equal (id, rule_ids[*rule]))
      return TRUE;
  *rule = ADI_SPELLING_OTHER;
  return FALSE;
}

const char *
adi_spelling_pattern_get_id (AdiSpellingPattern pattern)
{
  return patterns[pattern].id;
}

AdiSpellingRule
adi_spelling_pattern_get_rule (AdiSpellingPattern pattern)
{
  return patterns[pattern].rule;
}

gboolean
adi_spelling_pattern_parse (const char *id, AdiSpellingPattern *pattern)
{
  for (*pattern = 0; *pattern < ADI_N_SPELLING_PATTERNS; (*pattern)++)
    if (g_str_equal (id, patterns[*pattern].id))
      return TRUE;
  return FALSE;
}

static gboolean
fits (AdiSpellingPattern pattern, const char *spot)
{
  static GRegex *regexes[ADI_N_SPELLING_PATTERNS];

  if (g_once_init_enter (&regexes[pattern]))
    g_once_init_leave (&regexes[pattern], g_regex_new (patterns[pattern].spot, 0, 0, NULL));
  return g_regex_match (regexes[pattern], spot, 0, NULL);
}

static char *
write_spot (const char *head, const char *right, const char *wrong, const char *tail)
{
  g_autofree char *marked = g_strdup_printf ("%s<%s:%s>%s", head, right, wrong, tail);
  GString *spot = g_string_new (NULL);

  for (const char *p = marked; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (spot, adi_drop_accent (g_utf8_get_char (p)));
  return g_string_free (spot, FALSE);
}

static AdiSpellingPattern
explain_accent (const char *head, const char *vowel, const char *tail)
{
  g_autofree char *word = g_strconcat (head, vowel, tail, NULL);
  glong place = g_utf8_strlen (head, -1), length = 0;
  g_autofree gunichar *letters = g_utf8_to_ucs4_fast (word, -1, &length);
  g_auto (GStrv) syllables = adi_syllables_split (word);
  guint count = g_strv_length (syllables), after = count;
  gboolean open_end = adi_is_vowel (letters[length - 1]) ||
                      (length > 1 && (letters[length - 1] == 'n' || letters[length - 1] == 's') &&
                       adi_is_vowel (letters[length - 2]));

  if (adi_drop_accent (letters[place]) == letters[place])
    return ADI_PATTERN_EXTRA;
  if (adi_accent_parts_vowels (letters, place))
    return ADI_PATTERN_HIATO;
  for (gsize size = 0; size <= strlen (head); after--)
    size += strlen (syllables[count - after]);
  if (after >= 2)
    return g_str_has_suffix (tail, "mente") ? ADI_PATTERN_MENTE : ADI_PATTERN_ESDRUJULA;
  /* Where the general rules ask for no accent, it is there to tell two words apart. */
  if (after == 1)
    return open_end ? ADI_PATTERN_DIACRITICA : ADI_PATTERN_GRAVE;
  if (count == 1)
    return ADI_PATTERN_DIACRITICA;
  return open_end ? ADI_PATTERN_AGUDA : ADI_PATTERN_NONE;
}

AdiSpellingPattern
adi_spelling_pattern_find (AdiSpellingRule rule, const char *head, const char *right,
                           const char *wrong, const char *tail, const char *language)
{
  g_autofree char *spot = NULL;

  if (rule == ADI_SPELLING_TILDE)
    return explain_accent (head, right, tail);
  spot = write_spot (head, right, wrong, tail);
  for (AdiSpellingPattern p = 0; p < ADI_N_SPELLING_PATTERNS; p++)
    if (patterns[p].rule == rule && patterns[p].spot != NULL && fits (p, spot) &&
        (patterns[p].holds == NULL || patterns[p].holds (head, language)))
      return p;
  return ADI_PATTERN_NONE;
}

#define FRONT_VOWELS "eiéí"
#define VOWELS "aeiouáéíóú"
#define NOT_U "aeioáéíólr"
#define NOT_VOWELS "bcdfgjlmnpqrstvz "
#define NOT_FRONT_NOR_H "aouáóúcdlmnrst "

static const AdiConfusion spanish[] = {
  { "b", "v", ADI_SPELLING_B_V, TRUE, NULL },
  { "v", "b", ADI_SPELLING_B_V, TRUE, NULL },

  { "h", "", ADI_SPELLING_H, TRUE, NULL },
  { "", "h", ADI_SPELLING_H, TRUE, NULL },
  { "h", "g", ADI_SPELLING_H, TRUE, "u" },
  { "hu", "w", ADI_SPELLING_H, TRUE, VOWELS },
  { "hu", "gü", ADI_SPELLING_H, TRUE, FRONT_VOWELS },
  { "hi", "y", ADI_SPELLING_H, TRUE, VOWELS },
  { "hi", "ll", ADI_SPELLING_H, TRUE, VOWELS },
  { "y", "hi", ADI_SPELLING_H, TRUE, VOWELS },
  { "h", "j", ADI_SPELLING_H, FALSE, NULL },
  { "h", "g", ADI_SPELLING_H, FALSE, NULL },
  { "h", "b", ADI_SPELLING_H, FALSE, "u" },

  { "g", "j", ADI_SPELLING_G_J, TRUE, FRONT_VOWELS },
  { "j", "g", ADI_SPELLING_G_J, TRUE, FRONT_VOWELS },
  { "gu", "g", ADI_SPELLING_G_J, TRUE, FRONT_VOWELS },
  { "gu", "j", ADI_SPELLING_G_J, FALSE, FRONT_VOWELS },
  { "g", "j", ADI_SPELLING_G_J, FALSE, NULL },
  { "j", "g", ADI_SPELLING_G_J, FALSE, NULL },
  { "g", "gu", ADI_SPELLING_G_J, FALSE, NOT_U },
  { "j", "gu", ADI_SPELLING_G_J, FALSE, FRONT_VOWELS },
  { "g", "h", ADI_SPELLING_G_J, FALSE, FRONT_VOWELS },
  { "j", "h", ADI_SPELLING_G_J, FALSE, NULL },
  { "j", "x", ADI_SPELLING_G_J, FALSE, NULL },
  { "x", "j", ADI_SPELLING_G_J, TRUE, VOWELS },
  { "gu", "w", ADI_SPELLING_G_J, TRUE, "aoáó" },

  { "ll", "y", ADI_SPELLING_LL_Y, TRUE, NULL },
  { "y", "ll", ADI_SPELLING_LL_Y, TRUE, NULL },
  { "y", "i", ADI_SPELLING_LL_Y, TRUE, NULL },
  { "i", "y", ADI_SPELLING_LL_Y, TRUE, NULL },
  { "y", "í", ADI_SPELLING_LL_Y, TRUE, NULL },
  { "í", "y", ADI_SPELLING_LL_Y, TRUE, NULL },
  { "ll", "i", ADI_SPELLING_LL_Y, TRUE, NULL },
  { "ll", "l", ADI_SPELLING_LL_Y, FALSE, NULL },
  { "l", "ll", ADI_SPELLING_LL_Y, FALSE, VOWELS },
  { "ll", "li", ADI_SPELLING_LL_Y, FALSE, VOWELS },
  { "li", "ll", ADI_SPELLING_LL_Y, FALSE, VOWELS },
  { "ll", "j", ADI_SPELLING_LL_Y, FALSE, NULL },
  { "y", "j", ADI_SPELLING_LL_Y, FALSE, VOWELS },
  { "ll", "sh", ADI_SPELLING_LL_Y, FALSE, NULL },
  { "y", "sh", ADI_SPELLING_LL_Y, FALSE, VOWELS },

  { "s", "z", ADI_SPELLING_C_S_Z, TRUE, NULL },
  { "z", "s", ADI_SPELLING_C_S_Z, TRUE, NULL },
  { "c", "s", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "s", "c", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "c", "z", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "z", "c", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "sc", "s", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "sc", "c", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "cc", "c", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "c", "cc", ADI_SPELLING_C_S_Z, TRUE, "i" },
  { "c", "sc", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "s", "sc", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "sc", "z", ADI_SPELLING_C_S_Z, TRUE, FRONT_VOWELS },
  { "s", "c", ADI_SPELLING_C_S_Z, FALSE, NULL },
  { "z", "c", ADI_SPELLING_C_S_Z, FALSE, NULL },
  { "c", "s", ADI_SPELLING_C_S_Z, FALSE, NOT_FRONT_NOR_H },
  { "c", "z", ADI_SPELLING_C_S_Z, FALSE, NOT_FRONT_NOR_H },

  { "c", "k", ADI_SPELLING_C_QU_K, TRUE, NOT_FRONT_NOR_H },
  { "c", "q", ADI_SPELLING_C_QU_K, TRUE, NOT_FRONT_NOR_H },
  { "c", "qu", ADI_SPELLING_C_QU_K, TRUE, NOT_FRONT_NOR_H },
  { "k", "c", ADI_SPELLING_C_QU_K, TRUE, NULL },
  { "k", "q", ADI_SPELLING_C_QU_K, TRUE, NULL },
  { "k", "qu", ADI_SPELLING_C_QU_K, TRUE, NULL },
  { "qu", "k", ADI_SPELLING_C_QU_K, TRUE, NULL },
  { "qu", "q", ADI_SPELLING_C_QU_K, TRUE, NULL },
  { "qu", "c", ADI_SPELLING_C_QU_K, TRUE, NULL },
  { "qu", "cu", ADI_SPELLING_C_QU_K, TRUE, NULL },
  { "qu", "ku", ADI_SPELLING_C_QU_K, TRUE, NULL },
  { "c", "qu", ADI_SPELLING_C_QU_K, FALSE, FRONT_VOWELS },
  { "c", "k", ADI_SPELLING_C_QU_K, FALSE, FRONT_VOWELS },

  { "r", "rr", ADI_SPELLING_R_RR, TRUE, NULL },
  { "rr", "r", ADI_SPELLING_R_RR, TRUE, NULL },

  { "m", "n", ADI_SPELLING_M_N, TRUE, "bpn " },
  { "n", "m", ADI_SPELLING_M_N, TRUE, NOT_VOWELS },
  { "m", "n", ADI_SPELLING_M_N, FALSE, NULL },
  { "n", "m", ADI_SPELLING_M_N, FALSE, NULL },

  { "ñ", "n", ADI_SPELLING_ENIE, TRUE, NULL },
  { "ñ", "ni", ADI_SPELLING_ENIE, TRUE, NULL },
  { "ñ", "ny", ADI_SPELLING_ENIE, TRUE, NULL },
  { "ñ", "nn", ADI_SPELLING_ENIE, TRUE, NULL },
  { "ni", "ñ", ADI_SPELLING_ENIE, TRUE, VOWELS },
  { "n", "ñ", ADI_SPELLING_ENIE, FALSE, NULL },

  { "ü", "u", ADI_SPELLING_DIERESIS, TRUE, NULL },
  { "u", "ü", ADI_SPELLING_DIERESIS, TRUE, NULL },
  { "gü", "w", ADI_SPELLING_DIERESIS, TRUE, NULL },

  { "x", "s", ADI_SPELLING_X_S, TRUE, NULL },
  { "x", "z", ADI_SPELLING_X_S, TRUE, NULL },
  { "x", "cs", ADI_SPELLING_X_S, TRUE, NULL },
  { "x", "ks", ADI_SPELLING_X_S, TRUE, NULL },
  { "x", "cc", ADI_SPELLING_X_S, TRUE, NULL },
  { "x", "xs", ADI_SPELLING_X_S, TRUE, NULL },
  { "xc", "x", ADI_SPELLING_X_S, TRUE, FRONT_VOWELS },
  { "xc", "s", ADI_SPELLING_X_S, TRUE, FRONT_VOWELS },
  { "xc", "c", ADI_SPELLING_X_S, TRUE, FRONT_VOWELS },
  { "x", "xc", ADI_SPELLING_X_S, TRUE, FRONT_VOWELS },
  { "x", "c", ADI_SPELLING_X_S, FALSE, NULL },
  { "s", "x", ADI_SPELLING_X_S, TRUE, NULL },
  { "cc", "x", ADI_SPELLING_X_S, TRUE, FRONT_VOWELS },
  { "cc", "xc", ADI_SPELLING_X_S, TRUE, FRONT_VOWELS },
  { "c", "x", ADI_SPELLING_X_S, FALSE, "eiéít" },
  { "z", "x", ADI_SPELLING_X_S, FALSE, NULL },

  /* Pairs of letters that stand for one sound, and are mistaken whole. */
  { "bu", "gü", ADI_SPELLING_OTHER, FALSE, FRONT_VOWELS },
  { "bu", "w", ADI_SPELLING_OTHER, FALSE, VOWELS },
  { "ch", "ll", ADI_SPELLING_OTHER, FALSE, NULL },
  { "ch", "y", ADI_SPELLING_OTHER, FALSE, NULL },
  { "ch", "x", ADI_SPELLING_OTHER, FALSE, NULL },
  { "ch", "sh", ADI_SPELLING_OTHER, FALSE, NULL },
  { "ch", "ñ", ADI_SPELLING_OTHER, FALSE, NULL },
  { "ñ", "ll", ADI_SPELLING_OTHER, FALSE, NULL },
  { "f", "ph", ADI_SPELLING_OTHER, FALSE, NULL },

  { "b", "d", ADI_SPELLING_OTHER, FALSE, NULL },
  { "d", "b", ADI_SPELLING_OTHER, FALSE, NULL },
  { "p", "q", ADI_SPELLING_OTHER, FALSE, NULL },
  { "q", "p", ADI_SPELLING_OTHER, FALSE, NULL },

  { NULL },
};

/* None of the Spanish rules holds in English. These only tell "see" for "sea" from another word. */
static const AdiConfusion english[] = {
  { "ea", "ee", ADI_SPELLING_OTHER, TRUE, NULL },
  { "ee", "ea", ADI_SPELLING_OTHER, TRUE, NULL },
  { "ph", "f", ADI_SPELLING_OTHER, TRUE, NULL },
  { "ck", "k", ADI_SPELLING_OTHER, TRUE, NULL },
  { "ck", "c", ADI_SPELLING_OTHER, TRUE, NULL },
  { "kn", "n", ADI_SPELLING_OTHER, TRUE, NULL },
  { "wr", "r", ADI_SPELLING_OTHER, TRUE, NULL },
  { "wh", "w", ADI_SPELLING_OTHER, TRUE, NULL },
  { "ll", "l", ADI_SPELLING_OTHER, TRUE, NULL },
  { "ss", "s", ADI_SPELLING_OTHER, TRUE, NULL },
  { "tt", "t", ADI_SPELLING_OTHER, TRUE, NULL },

  { NULL },
};

const AdiConfusion *
adi_confusions_get (const char *language)
{
  return adi_word_language_get (language)->spelt_as_spanish ? spanish : english;
}
