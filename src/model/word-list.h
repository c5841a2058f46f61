#pragma once

#include "level.h"

#define ADI_MAX_ENTRIES 50000
#define ADI_MAX_CLUE_CHARS 300

typedef struct {
  const char *word;
  const char *clue;    /* Empty when there is none. */
  const char *picture; /* An emoji; empty when there is none. */
  AdiLevel level;
} AdiEntry;

/* Clean, distinct hangman secrets with their clues, in the order given. */
typedef struct _AdiWordList AdiWordList;

AdiWordList *adi_word_list_new (void);
AdiWordList *adi_word_list_ref (AdiWordList *list);
void adi_word_list_unref (AdiWordList *list);

/* The step that every reader ends in: cleans @entry, whose clue and picture may be NULL, and adds
 * a copy. Refuses a word that cannot be a secret, a long clue, a repeat (letter case ignored,
 * accents not) and anything past ADI_MAX_ENTRIES. */
gboolean adi_word_list_add (AdiWordList *list, const AdiEntry *entry, GError **error);

guint adi_word_list_get_size (const AdiWordList *list);

/* The entry's address holds until the next addition; its strings last as long as the list. */
const AdiEntry *adi_word_list_get (const AdiWordList *list, guint index);

/* The entry of a clean @word in any letter case, or NULL. */
const AdiEntry *adi_word_list_find (const AdiWordList *list, const char *word);

/* A copy with @entry in place of the one at @position, or after the last. NULL removes that one. */
AdiWordList *adi_word_list_copy_with (const AdiWordList *words, guint position,
                                      const AdiEntry *entry, GError **error);

/* Whether they have the same words and clues, in the same order. */
gboolean adi_word_list_equal (const AdiWordList *a, const AdiWordList *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiWordList, adi_word_list_unref)
