#pragma once

#include "list-file.h"

/* The words that rounds are dealt from. It never changes, so flows and threads may share it. */
typedef struct {
  AdiWordList *words;
  char *id; /* A list's id, or the path of a teacher's file. */
  char *title;
  char *language;
  char *picture;
  /* A child can be expected to know the entries, as with this week's vocabulary or the sayings. The
   * coach then reasons from the list; for a broad theme it uses the dictionary. */
  gboolean studied;
  gboolean for_spelling; /* The child writes each word after guessing it. */
} AdiTheme;

/* @info is NULL for a file that is not in the catalogue. */
AdiTheme *adi_theme_new (AdiWordList *words, const char *id, const AdiListInfo *info);

/* The catalogue's list @id, or the default one if that cannot be read. */
AdiTheme *adi_theme_load (const char *id);

AdiTheme *adi_theme_ref (AdiTheme *theme);
void adi_theme_unref (AdiTheme *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiTheme, adi_theme_unref)
