#pragma once

#include <glib.h>

typedef enum {
  ADI_SPELLING_B_V,
  ADI_SPELLING_H,
  ADI_SPELLING_G_J,
  ADI_SPELLING_LL_Y,
  ADI_SPELLING_C_S_Z,
  ADI_SPELLING_C_QU_K,
  ADI_SPELLING_R_RR,
  ADI_SPELLING_M_N,
  ADI_SPELLING_ENIE,
  ADI_SPELLING_DIERESIS,
  ADI_SPELLING_X_S,
  ADI_SPELLING_TILDE,
  ADI_SPELLING_OTHER,
} AdiSpellingRule;

#define ADI_N_SPELLING_RULES (ADI_SPELLING_OTHER + 1)

/* The lessons within the rules, in the rules' order. */
typedef enum {
  ADI_PATTERN_ABA,
  ADI_PATTERN_BL_BR,
  ADI_PATTERN_MB_NV,
  ADI_PATTERN_BIR,
  ADI_PATTERN_BILIDAD,
  ADI_PATTERN_BU_BUR_BUS,
  ADI_PATTERN_IVO,
  ADI_PATTERN_UVE,
  ADI_PATTERN_HIE_HUE,
  ADI_PATTERN_HUM,
  ADI_PATTERN_HIDRO_HIPER,
  ADI_PATTERN_HABER_HACER,
  ADI_PATTERN_AJE,
  ADI_PATTERN_GUE_GUI,
  ADI_PATTERN_GER_GIR,
  ADI_PATTERN_JERO,
  ADI_PATTERN_GEO_GEN,
  ADI_PATTERN_GIA,
  ADI_PATTERN_GE_JE,
  ADI_PATTERN_GA_JA,
  ADI_PATTERN_ILLO,
  ADI_PATTERN_FINAL_Y,
  ADI_PATTERN_Z_CES,
  ADI_PATTERN_CION,
  ADI_PATTERN_CC,
  ADI_PATTERN_CITO,
  ADI_PATTERN_AZO_EZA,
  ADI_PATTERN_OSO_ISIMO,
  ADI_PATTERN_FINAL_Z,
  ADI_PATTERN_ZA_CE_CI,
  ADI_PATTERN_CE_SE,
  ADI_PATTERN_QUE_QUI,
  ADI_PATTERN_CA_CO_CU,
  ADI_PATTERN_STRONG_R,
  ADI_PATTERN_SOFT_R,
  ADI_PATTERN_INITIAL_R,
  ADI_PATTERN_NR_LR_SR,
  ADI_PATTERN_MP_MB,
  ADI_PATTERN_SOUNDED_U,
  ADI_PATTERN_EX,
  ADI_PATTERN_AGUDA,
  ADI_PATTERN_GRAVE,
  ADI_PATTERN_ESDRUJULA,
  ADI_PATTERN_HIATO,
  ADI_PATTERN_DIACRITICA,
  ADI_PATTERN_MENTE,
  ADI_PATTERN_EXTRA,
  ADI_PATTERN_MIRRORED,
  ADI_PATTERN_OMITTED,
  ADI_PATTERN_ADDED,
  ADI_PATTERN_SWAPPED,
  ADI_PATTERN_SPLIT,
  ADI_PATTERN_JOINED,
  ADI_PATTERN_FINAL_D,
  ADI_PATTERN_VOWEL,
  ADI_PATTERN_CLOSE_SOUND,
  ADI_PATTERN_NONE, /* It has no id, no rule, no name and no bit. */
} AdiSpellingPattern;

#define ADI_N_SPELLING_PATTERNS ADI_PATTERN_NONE

/* The ids, such as "b-v", stand in reports and stores, so they never change. */
const char *adi_spelling_rule_get_id (AdiSpellingRule rule);
gboolean adi_spelling_rule_parse (const char *id, AdiSpellingRule *rule);
const char *adi_spelling_pattern_get_id (AdiSpellingPattern pattern);
gboolean adi_spelling_pattern_parse (const char *id, AdiSpellingPattern *pattern);
AdiSpellingRule adi_spelling_pattern_get_rule (AdiSpellingPattern pattern);

/* The pattern of a mistake of @rule in which @wrong stands for @right. @head and @tail are the rest
 * of that one word. All are in lower case. Letters out of order are the aligner's to tell. */
AdiSpellingPattern adi_spelling_pattern_find (AdiSpellingRule rule, const char *head,
                                              const char *right, const char *wrong,
                                              const char *tail, const char *language);

/* Letters that learners write in place of others. All are in lower case. */
typedef struct {
  const char *right;
  const char *wrong;
  AdiSpellingRule rule;
  /* Whether it is a misspelling even when it makes another word, as a rule since the two sound the
   * same. "pero" for "perro" is one, and "higo" for "hijo" is not. */
  gboolean always;
  const char *before; /* Optional: the word must go on with one of these. A space is its end. */
} AdiConfusion;

/* Those of a word language, ending in an empty one. The first that applies counts. */
const AdiConfusion *adi_confusions_get (const char *language);
