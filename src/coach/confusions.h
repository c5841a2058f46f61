#pragma once

#include "spelling-rule.h"

#include <glib.h>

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
