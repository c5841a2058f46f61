#include "coach-phrases.h"
#include "path-text.h"
#include "spelling-text.h"

#include <glib/gi18n.h>

static const AdiStopText stops[] = {
  { "first-letter", N_ ("The first letter"),
    N_ ("Say the picture’s name. What sound does it start with?") },
  { "vowels", N_ ("The vowels"), N_ ("Every syllable has a vowel: A, E, I, O or U.") },
  { "syllable", N_ ("The missing syllable"),
    N_ ("Say the word with claps. Each clap is a syllable.") },
  { "whole-word", N_ ("The whole word"),
    N_ ("Say the word slowly, and choose a letter for each sound.") },
  { "fits", N_ ("Which word fits?"),
    N_ ("The word has the letters that show, only there, and none of the misses.") },
  { "pairs", N_ ("Letters that go together"),
    N_ ("QU, GU, CH, LL and RR are two letters with one sound.") },
  { "endings", N_ ("Endings"),
    N_ ("Many words end alike. The start and the clue tell you the rest.") },
  { "best-letter", N_ ("The best letter"),
    N_ ("The letter that most words have is the least likely to miss.") },
  { "b-v-h", N_ ("B, V and H"),
    N_ ("B and V sound the same, and H is silent. Look at the word, and remember it.") },
  { "g-j-ll-y", N_ ("G or J, LL or Y"),
    N_ ("Before E and I, G sounds like J. LL and Y often sound the same too.") },
  { "c-s-z", N_ ("C, S or Z"),
    N_ ("We write ZA, CE, CI, ZO, ZU. In many places they sound like S, so remember each word.") },
  { "accent", N_ ("The accent"), N_ ("The accent goes on the vowel that sounds the strongest.") },
  { NULL, NULL, NULL },
};

static char *
word_prompt (const AdiPuzzle *puzzle)
{
  switch (puzzle->ask) {
  case ADI_ASK_TILES:
    return g_strdup (_ ("Spell the picture’s name."));
  case ADI_ASK_FITS:
    return g_strdup (_ ("Which word could it be?"));
  case ADI_ASK_LETTER:
    return g_strdup (_ ("The secret is one of these words. Which letter do most of them have?"));
  case ADI_ASK_ACCENT:
    return g_strdup (_ ("Which vowel has the accent?"));
  default:
    return g_strdup (ngettext ("Complete the word.", "Complete the words.", puzzle->n_rows));
  }
}

/* The letter that @proof points at. */
static char *
get_letter (const char *text, const AdiProof *proof)
{
  guint32 pieces = proof->pieces[__builtin_ctz (proof->rows)];

  return g_ascii_strup (text + __builtin_ctz (pieces), 1);
}

static char *
word_misfit (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  const char *row = puzzle->rows[__builtin_ctz (proof->rows)].text;
  g_autofree char *word = g_utf8_strup (proof->subject, -1);
  g_autofree char *letter =
      get_letter (proof->kind == ADI_PROOF_WOULD_SHOW ? proof->subject : row, proof);

  if (proof->kind == ADI_PROOF_HAS_MISS)
    /* Translators: a word and a letter, here and in the next two. */
    return g_strdup_printf (_ ("%s has the letter %s, which is a miss."), word, letter);
  if (proof->kind == ADI_PROOF_WOULD_SHOW)
    return g_strdup_printf (_ ("%s has another %s, which would show in that blank."), word, letter);
  return g_strdup_printf (_ ("%s does not have the %s in that place."), word, letter);
}

static char *
word_misspelling (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  const char *word = puzzle->rows[__builtin_ctz (proof->rows)].word;
  AdiSpelling spelling = adi_spelling_check (word, proof->subject, NULL);

  if (spelling.n_mistakes == 0)
    return g_strdup (_ ("Look at how it is written."));
  return adi_text_spelling_tip (spelling.form, proof->subject, &spelling.mistakes[0]);
}

static char *
word_proof (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  g_autofree char *subject = g_utf8_strup (proof->subject, -1);

  switch (proof->kind) {
  case ADI_PROOF_SOUND:
    /* What the child formed is not repeated, since it could be any run of letters. */
    return g_strdup (_ ("It does not sound like that. Say it slowly, one syllable at a time."));
  case ADI_PROOF_SPELLING:
    return word_misspelling (puzzle, proof);
  case ADI_PROOF_STRESS:
    return g_strdup (_ ("Call the word out loud. This syllable sounds the strongest."));
  case ADI_PROOF_FEWER_WORDS:
    return adi_phrase_join (
        g_strdup_printf (ngettext ("%s is in %d word.", "%s is in %d words.", proof->counts[0]),
                         subject, proof->counts[0]),
        g_strdup_printf (_ ("Another letter is in %d."), proof->counts[1]));
  default:
    return word_misfit (puzzle, proof);
  }
}

const AdiGamePathText adi_hangman_path_text = { stops, word_prompt, word_proof };
