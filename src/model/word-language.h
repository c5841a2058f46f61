#pragma once

#include "level.h"

/* A language that secret words may be in. Lists, saves and commands carry its id. */
typedef struct {
  const char *id;
  /* These two are for the screen, and go through gettext first. */
  const char *name;
  const char *in_name; /* As in "20 words in Spanish". */
  /* What an exported list says, in the language itself. */
  const char *column_names[3]; /* Word, clue and level. */
  const char *level_names[ADI_N_LEVELS];
  const char *letters_by_use; /* The commonest first. */
  const char *const *endings; /* Common ones, the longest first. It ends in NULL. */
  /* Whether the rules of Spanish spelling hold: B sounds like V, H is silent, and so on. */
  gboolean spelt_as_spanish;
} AdiWordLanguage;

#define ADI_N_WORD_LANGUAGES 2

/* The default comes first. */
extern const AdiWordLanguage adi_word_languages[ADI_N_WORD_LANGUAGES];

/* NULL when @id is NULL or unknown. */
const AdiWordLanguage *adi_word_language_find (const char *id);

/* The same, but the default in place of NULL. */
const AdiWordLanguage *adi_word_language_get (const char *id);
