#include "game-play.h"
#include "hangman.h"
#include "twins.h"

static const AdiModeCard modes[] = {
  { ADI_MODE_ALONE, "star", N_ ("Random word"), N_ ("A surprise from the theme") },
  { ADI_MODE_FRIEND_SETS_SECRET, "friend", N_ ("A friend writes it"), N_ ("No peeking!") },
  /* Translators: a mode of hangman, and the button that leads to it. "It" is a word. */
  { ADI_MODE_WRITE, "pencil", N_ ("Write it"), N_ ("With all its letters and accents") },
  ADI_CARD_COMPUTER_GUESSES (N_ ("You think of the word")),
  ADI_CARD_TEAMS,
  { 0 },
};

/* The clue comes with the first hint, and the last uncovers a letter. */
static const char *
get_hint_move (const AdiView *base, gboolean *instead)
{
  const AdiHangmanView *view = adi_hangman_view (base);

  *instead = view->unfound != 0 && (view->written || base->hint_step >= ADI_N_HINT_STEPS - 1);
  if (*instead)
    return "uncover";
  return view->clue == NULL ? "clue" : NULL;
}

static const char *
get_clue (const AdiView *view)
{
  return adi_hangman_view (view)->clue;
}

/* There may be no voice either, so this shows the word but for what its spelling turns on. */
static char *
outline_word (const AdiSetup *setup)
{
  g_autofree char *small = g_utf8_strdown (setup->secret, -1);
  g_autoptr (GRegex) doubts = NULL;
  g_autofree char *outline = NULL;

  if (setup->clue != NULL || setup->picture != NULL)
    return NULL;
  doubts = g_regex_new ("[bvjyzkñáéíóúü]|(?<!c)h|ll|[cgs](?=[eiéí])", 0, 0, NULL);
  outline = g_regex_replace_literal (doubts, small, -1, 0, "_", 0, NULL);
  /* A word with nothing doubtful loses a vowel, so that it is not there to be copied. */
  if (g_str_equal (outline, small) && strpbrk (outline, "aeiou") != NULL)
    *strpbrk (outline, "aeiou") = '_';
  return g_strdup_printf (_ ("It is this one, with some gaps: %s"), outline);
}

static char *
excuse_guess (const AdiSetup *setup, const char *guess)
{
  if (adi_hangman_guess_letter (guess) >= 0 || !adi_words_are_twins (setup->secret, guess))
    return NULL;
  return g_strdup_printf (
      _ ("Good thinking! In some places they say “%s”, but this word is another way to say it. It "
         "costs you nothing."),
      guess);
}

static gboolean
is_wrong_word (const AdiTurn *turn)
{
  return turn->reply == 0 && adi_hangman_guess_letter (turn->guess) < 0;
}

const AdiGamePlay adi_hangman_play = {
  .modes = modes,
  .get_hint_move = get_hint_move,
  .get_clue = get_clue,
  .outline_word = outline_word,
  .excuse_guess = excuse_guess,
  .is_wrong_word = is_wrong_word,
};
