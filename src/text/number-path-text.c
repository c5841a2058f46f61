#include "coach-phrases.h"
#include "number-rows.h"
#include "path-text.h"

#include <glib/gi18n.h>

static const AdiStopText stops[] = {
  { "bigger", N_ ("Bigger or smaller"), N_ ("The arrow points up: the secret is bigger.") },
  { "doors", N_ ("Close the doors"),
    N_ ("One reply closes its own door, and all those on one side.") },
  { "between", N_ ("In between"),
    N_ ("The secret is bigger than one and smaller than the other.") },
  { "wasted", N_ ("The wasted guess"),
    N_ ("A number that is already ruled out tells you nothing new.") },
  { "middle", N_ ("The middle door"), N_ ("The middle door has as many open doors on each side.") },
  { "find-15", N_ ("Catch it among 15"),
    N_ ("The secret runs to the bigger side. Always choose the middle!") },
  { "middle-100", N_ ("The middle, up to 100"),
    N_ ("The middle is as far from one number as from the other.") },
  { "find-100", N_ ("Catch it among 100"),
    N_ ("Each guess in the middle leaves only half of the numbers.") },
  { "enough", N_ ("How many guesses?"),
    N_ ("Halve the numbers again and again, down to 1. Each number in the row is one guess.") },
  { "find-1000", N_ ("Catch it among 1,000"),
    N_ ("Add the two ends and halve the sum: that is the middle.") },
  { "race", N_ ("The race"),
    N_ ("Whoever moves with an odd count of doors has the edge. Leave your rival an even count on "
        "each side: 0, 2, 4…") },
  { NULL, NULL, NULL },
};

static char *
word_search (const AdiPuzzle *puzzle)
{
  AdiNumberDeduction range = adi_puzzle_get_range (puzzle);
  guint left = puzzle->guesses - puzzle->n_rows;

  if (*puzzle->secret != '\0')
    return g_strdup_printf (_ ("You caught it: it is %s!"), puzzle->secret);
  if (range.low == range.high)
    return g_strdup (_ ("Only one number is left. Which?"));
  return g_strdup_printf (ngettext ("Catch the secret, from %d to %d. You have %u guess.",
                                    "Catch the secret, from %d to %d. You have %u guesses.", left),
                          range.low, range.high, left);
}

static char *
word_prompt (const AdiPuzzle *puzzle)
{
  switch (puzzle->ask) {
  case ADI_ASK_DOOR:
    return g_strdup_printf (puzzle->rows[0].reply == ADI_VERDICT_TOO_LOW
                                ? _ ("Which is bigger than %s?")
                                : _ ("Which is smaller than %s?"),
                            puzzle->rows[0].text);
  case ADI_ASK_CLOSED:
    return g_strdup (_ ("Close the doors where the secret cannot be."));
  case ADI_ASK_RANGE:
    return g_strdup (_ ("Mark all the doors where the secret could be."));
  case ADI_ASK_WASTED:
    return g_strdup (_ ("Which guess would be wasted?"));
  case ADI_ASK_MIDDLE:
    return g_strdup (puzzle->doors ? _ ("Which open door is in the middle?")
                                   : _ ("Which number is right in the middle?"));
  case ADI_ASK_ENOUGH:
    return g_strdup_printf (
        _ ("The secret is from 1 to %d. What is the fewest guesses that always catch it?"),
        puzzle->max);
  case ADI_ASK_RACE:
    return g_strdup (_ ("You and a rival take turns. Which coloured door is best for you?"));
  default:
    return word_search (puzzle);
  }
}

static char *
word_ruled_out (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  const AdiPuzzleRow *row = &puzzle->rows[proof->rows != 0 ? __builtin_ctz (proof->rows) : 0];

  if (proof->rows == 0)
    return g_strdup_printf (_ ("The secret is from %d to %d."), puzzle->min, puzzle->max);
  return g_strdup_printf (row->reply == ADI_VERDICT_TOO_LOW
                              ? _ ("The secret is bigger than %s, so it cannot be %s.")
                              : _ ("The secret is smaller than %s, so it cannot be %s."),
                          row->text, proof->subject);
}

static char *
word_still_open (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  AdiNumberDeduction range = adi_puzzle_get_range (puzzle);

  if (range.high_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("%s is bigger than %d, so it could be the secret."), proof->subject,
                            range.low - 1);
  if (range.low_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("%s is smaller than %d, so it could be the secret."), proof->subject,
                            range.high + 1);
  return g_strdup_printf (_ ("%s is between %d and %d, so it could be the secret."), proof->subject,
                          range.low - 1, range.high + 1);
}

static char *
word_sides (const AdiProof *proof, const char *advice)
{
  /* Translators: a number, how many are left on each side of it, and a sentence of advice. */
  return g_strdup_printf (_ ("%s leaves %d on one side and %d on the other. %s"), proof->subject,
                          proof->counts[0], proof->counts[1], advice);
}

static char *
explain (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  switch (proof->kind) {
  case ADI_PROOF_RULED_OUT:
    return word_ruled_out (puzzle, proof);
  case ADI_PROOF_STILL_OPEN:
    return word_still_open (puzzle, proof);
  case ADI_PROOF_UNEVEN:
    return word_sides (proof, _ ("The middle leaves the same on both."));
  case ADI_PROOF_ODD_SIDES:
    return word_sides (proof, _ ("Those are odd, so your rival gets the edge."));
  case ADI_PROOF_TOO_MANY_LEFT:
    return adi_phrase_join (
        g_strdup_printf (ngettext ("With %s, the secret runs to a side with %d number.",
                                   "With %s, the secret runs to a side with %d numbers.",
                                   proof->counts[0]),
                         proof->subject, proof->counts[0]),
        g_strdup_printf (_ ("Your other guesses are only enough for %d. Try closer to the middle."),
                         proof->counts[1]));
  default:
    return g_strdup (
        _ ("This is how many numbers are left before each guess. Count them, the 1 too."));
  }
}

static char *
word_proof (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  g_autofree char *reason = explain (puzzle, proof);

  if (puzzle->form == ADI_FORM_RANGE && proof->bad_picks == 0)
    return g_strdup_printf (_ ("You missed %s. %s"), proof->subject, reason);
  return g_steal_pointer (&reason);
}

const AdiGamePathText adi_number_path_text = { stops, word_prompt, word_proof };
