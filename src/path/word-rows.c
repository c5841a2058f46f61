#include "word-rows.h"

#include "puzzle-parts.h"
#include "syllables.h"
#include "word-pool.h"

#include <string.h>

const AdiEntry *
adi_word_draw (const GPtrArray *words, GRand *rand)
{
  return words->pdata[adi_draw (rand, 0, (int) words->len - 1)];
}

const AdiEntry *
adi_word_draw_at_level (const AdiPuzzle *puzzle, GRand *rand)
{
  for (;;) {
    const AdiEntry *entry = adi_word_draw (adi_word_pool_get_all (), rand);

    if (entry->level <= puzzle->difficulty && entry->level + 1 >= puzzle->difficulty)
      return entry;
  }
}

void
adi_word_add_row (AdiPuzzle *puzzle, AdiRowKind kind, const char *text, const AdiEntry *entry,
                  gboolean with_clue)
{
  AdiPuzzleRow *row = adi_puzzle_add_row (puzzle, kind, text, 0);

  row->word = entry->word;
  row->picture = *entry->picture != '\0' ? entry->picture : NULL;
  row->clue = entry->clue;
  puzzle->pictures = !with_clue;
}

void
adi_word_add_gap (AdiPuzzle *puzzle, const AdiEntry *entry, gsize start, gsize size,
                  gboolean with_clue)
{
  g_autofree char *text =
      g_strdup_printf ("%.*s%c%s", (int) start, entry->word, ADI_GAP, entry->word + start + size);

  adi_word_add_row (puzzle, ADI_ROW_GAPS, text, entry, with_clue);
}

/* @text with @choice in its first gap. */
static char *
fill (const char *text, const char *choice)
{
  const char *gap = strchr (text, ADI_GAP);

  return g_strdup_printf ("%.*s%s%s", (int) (gap - text), text,
                          g_str_equal (choice, ADI_NO_LETTER) ? "" : choice, gap + 1);
}

/* The dictionary lists «payaso», and leaves «payasa» to be understood. */
static gboolean
is_feminine_of (const char *text, const char *word)
{
  return g_str_has_suffix (word, "o") && g_str_has_suffix (text, "a") &&
         strlen (text) == strlen (word) && strncmp (text, word, strlen (word) - 1) == 0;
}

/* Several gaps have too many fillings to conjugate, and their picture rules a verb out. */
static gboolean
makes_other_word (const AdiPuzzle *puzzle, const char *text, const char *word, guint n_filled)
{
  if (strchr (text, ADI_GAP) == NULL)
    return !g_str_equal (text, word) && (is_feminine_of (text, word) || adi_word_is_listed (text) ||
                                         (n_filled == 1 && adi_word_is_conjugated (text)));
  for (guint i = 0; i < puzzle->n_choices; i++) {
    g_autofree char *filled = fill (text, puzzle->choices[i]);

    if (makes_other_word (puzzle, filled, word, n_filled + 1))
      return TRUE;
  }
  return FALSE;
}

void
adi_proof_show_syllables (AdiProof *proof, const char *word, gsize offset)
{
  g_auto (GStrv) syllables = adi_syllables_split (word);
  g_autofree char *spaced = g_strjoinv (" ", syllables);
  guint index = 0;

  for (; syllables[index + 1] != NULL && offset >= strlen (syllables[index]); index++)
    offset -= strlen (syllables[index]);
  adi_proof_show (proof, ADI_ROW_SYLLABLES, spaced, 0);
  proof->extra_pieces = 1U << index;
}

static void
refute_gaps (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProofKind kind, AdiProof *proof)
{
  guint slot = 0;

  for (guint i = 0; i < puzzle->n_rows; i++) {
    g_autofree char *text = g_strdup (puzzle->rows[i].text);
    const char *gap;

    for (; (gap = strchr (text, ADI_GAP)) != NULL; slot++) {
      const char *picked = puzzle->choices[answer->picks[slot]];
      char *filled = fill (text, picked);

      if (!g_str_equal (picked, puzzle->choices[puzzle->right.picks[slot]])) {
        /* Every wrong gap is marked, and the first is explained. */
        if (proof->bad_picks == 0) {
          adi_proof_show_syllables (proof, puzzle->rows[i].word, gap - text);
          adi_proof_point (proof, i, 0);
        }
        proof->bad_picks |= 1U << slot;
      }
      g_free (text);
      text = filled;
    }
    if (proof->rows >> i & 1)
      adi_proof_set (proof, kind, text);
  }
}

void
adi_refute_sound (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  refute_gaps (puzzle, answer, ADI_PROOF_SOUND, proof);
}

static void
refute_spelling (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  refute_gaps (puzzle, answer, ADI_PROOF_SPELLING, proof);
}

gboolean
adi_word_ask_gaps (AdiPuzzle *puzzle, const char *fillings, AdiProofKind proof)
{
  g_auto (GStrv) rights = g_strsplit (fillings, " ", -1);

  for (guint i = 0; i < puzzle->n_rows; i++)
    if (makes_other_word (puzzle, puzzle->rows[i].text, puzzle->rows[i].word, 0))
      return FALSE;
  puzzle->ask = ADI_ASK_GAPS;
  puzzle->form = ADI_FORM_FILL;
  puzzle->refute = proof == ADI_PROOF_SOUND ? adi_refute_sound : refute_spelling;
  puzzle->reuse = TRUE;
  for (; rights[puzzle->n_slots] != NULL; puzzle->n_slots++)
    adi_puzzle_add_right (puzzle, "%s", rights[puzzle->n_slots]);
  return TRUE;
}
