#include "confusions.h"

#include "word-language.h"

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
