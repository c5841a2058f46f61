#include "text-table.h"

#include "candidates.h"
#include "game-text.h"

#include <glib/gi18n.h>

/* With more words than this, an example says little of what the computer has in mind. */
#define MAX_WORDS_FOR_EXAMPLE 30

static char *
level_detail (AdiLevel level)
{
  static const char *const details[ADI_N_LEVELS] = { N_ ("with a picture"), N_ ("no picture"),
                                                     N_ ("a challenge") };

  return g_strdup (_ (details[level]));
}

static char *
opening (const AdiView *view)
{
  return g_strdup (_ ("What word is hiding? Pick a letter!"));
}

static char *
describe_reply (const char *guess, AdiReply reply)
{
  guint places = __builtin_popcountll (reply);

  if (adi_hangman_guess_letter (guess) < 0)
    return g_strdup_printf (places > 0 ? _ ("Yes, it is “%s”!") : _ ("It is not “%s”."), guess);
  if (places == 0)
    return g_strdup_printf (_ ("%s is not in the word."), guess);
  return g_strdup_printf (
      ngettext ("Well done! %s is there %u time.", "Well done! %s is there %u times.", places),
      guess, places);
}

static AdiTone
tone (AdiReply reply)
{
  return reply != 0 ? ADI_TONE_GOOD : ADI_TONE_BAD;
}

char *
adi_text_chances (const AdiHangmanView *view)
{
  guint left = ADI_HANGMAN_CHANCES - view->misses;

  if (left == 0)
    return g_strdup (_ ("No chances left"));
  if (view->base.person_holds_secret)
    return g_strdup_printf (ngettext ("I have %u chance left", "I have %u chances left", left),
                            left);
  return g_strdup_printf (ngettext ("You have %u chance left", "You have %u chances left", left),
                          left);
}

char *
adi_text_hidden_letters (const AdiHangmanView *view)
{
  guint hidden = adi_hangman_count_hidden (view);

  return g_strdup_printf (ngettext ("%u letter to go", "%u letters to go", hidden), hidden);
}

char *
adi_text_tried (const AdiHangmanView *view, gboolean right)
{
  g_autoptr (GString) tried = g_string_new (NULL);

  for (guint i = 0; i < adi_view_count_turns (&view->base); i++) {
    const AdiTurn *turn = adi_view_get_turn (&view->base, i);

    if ((turn->reply != 0) == right)
      g_string_append_printf (tried, "%s%s", tried->len > 0 ? ", " : "", turn->guess);
  }
  return tried->len > 0 ? g_strdup (tried->str) : NULL;
}

char *
adi_text_tried_line (gboolean right, const char *tried)
{
  return g_strdup_printf (right ? _ ("In the word: %s") : _ ("Not in it: %s"),
                          tried != NULL ? tried : "–");
}

char *
adi_text_spelled (const AdiHangmanView *view)
{
  g_autoptr (GString) spelled = g_string_new (NULL);

  for (guint i = 0; i < view->length; i++) {
    if (i > 0)
      g_string_append (spelled, ", ");
    if (view->slots[i] == 0)
      g_string_append (spelled, _ ("blank"));
    else if (view->slots[i] == ' ')
      g_string_append (spelled, _ ("space"));
    else
      g_string_append_unichar (spelled, view->slots[i]);
  }
  return g_strdup_printf (_ ("Word: %s"), spelled->str);
}

static char *
board (const AdiView *view)
{
  g_autofree char *spelled = adi_text_spelled (adi_hangman_view (view));
  g_autofree char *chances = adi_text_chances (adi_hangman_view (view));

  return g_strconcat (spelled, "\n", chances, NULL);
}

static char *
secret_was (const char *secret)
{
  return g_strdup_printf (_ ("The word was “%s”."), secret);
}

static char *
invitation (AdiLevel level)
{
  return g_strdup (_ ("Think of a word, and write it down.\nDo not tell me!"));
}

static char *
think_of_words (const AdiView *view, const AdiStrategy *strategy)
{
  g_autoptr (AdiWordCandidates) words =
      adi_candidates_find_words (strategy, view, adi_view_count_turns (view));
  const char *letter = view->pending_guess, *example = words->examples[0];
  guint with_letter = words->with_letter[adi_hangman_guess_letter (letter)];
  char *reason;

  if (with_letter == 0)
    return g_strdup (
        _ ("It may be a word that I do not know. I try a letter that goes well with the others."));
  if (words->count > ADI_MAX_SPOKEN_COUNT)
    return g_strdup_printf (_ ("I know lots of words that fit, so I try %s."), letter);
  if (words->count == 1 && example != NULL)
    return g_strdup_printf (_ ("I know just one word that fits: “%s”."), example);
  if (words->count == 1)
    return g_strdup (_ ("I know just one word that fits."));

  if (with_letter == words->count)
    reason = g_strdup_printf (_ ("I know %u words that fit, and all of them have %s."),
                              words->count, letter);
  else
    reason = g_strdup_printf (ngettext ("I know %u words that fit, and %u of them has %s.",
                                        "I know %u words that fit, and %u of them have %s.",
                                        with_letter),
                              words->count, with_letter, letter);
  if (example == NULL || words->count > MAX_WORDS_FOR_EXAMPLE)
    return reason;
  return adi_phrase_join (reason, g_strdup_printf (_ ("Could it be “%s”?"), example));
}

static char *
question (const char *guess)
{
  return g_strdup_printf (_ ("Does it have %s?"), guess);
}

static char *
parse_reply (const char *typed)
{
  return g_strdup (g_strv_contains ((const char *[]){ "no", "n", "0", NULL }, typed) ? "" : typed);
}

static char *
correct_letter (const AdiTurn *turn)
{
  g_autofree char *places = NULL;

  if (turn->truth == 0)
    return g_strdup_printf (_ ("You said that it has %s, but it does not."), turn->guess);
  places = adi_phrase_places (turn->truth);
  return adi_phrase_join (
      g_strdup_printf (turn->reply == 0 ? _ ("You said that it has no %s.")
                                        : _ ("%s was not where you said."),
                       turn->guess),
      g_strdup_printf (ngettext ("It goes in place %s.", "It goes in places %s.",
                                 __builtin_popcountll (turn->truth)),
                       places));
}

const AdiGameText adi_hangman_text = {
  .name = N_ ("Hangman"),
  .tagline = N_ ("Find the word, letter by letter"),
      .rules = {
          N_ ("A word is hiding. Each blank is one letter."),
          N_ ("Pick a letter. If it is in the word, it shows in all its places. If not, you lose "
              "one of your 6 chances."),
          N_ ("A also finds Á, but N does not find Ñ. If you know the word, type all of it."),
      },
      /* Translators: the example's word needs two As and no E. */
      .example_secret = N_ ("pasta"),
      .example_moves = { "guess a", "guess e" },
      .example = N_ ("The word is “pasta”. You pick A and it shows twice. You pick E: it is not "
                     "there, so you have 5 chances left."),
  .level_detail = level_detail,
  .opening = opening,
  .reply = describe_reply,
  .tone = tone,
  .board = board,
  .secret_was = secret_was,
  .reply_names_guess = TRUE,
  .hints = &adi_hangman_hints,
  .praise = N_ ("You chose your letters with care."),
  .review_caption = N_ ("Words still possible after each move"),
  .invitation = invitation,
  .thought = think_of_words,
  .question = question,
  .reply_help = N_ ("Write the places of the letter, such as 2 4, or “no”. Accents do not count."),
  .parse_reply = parse_reply,
  .contradiction = N_ ("Oops! I tried every letter and there are still gaps. What was your word?"),
  .out_of_chances = N_ ("I have run out of chances! What was your word?"),
  .found = N_ ("I completed your word! Thanks for playing with me."),
  .correct_reply = correct_letter,
};
