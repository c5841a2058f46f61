#include "candidates.h"
#include "coach-text.h"
#include "deduction-word.h"
#include "spelling-text.h"
#include "word-pattern.h"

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
  return adi_phrase_join (reason, g_strdup_printf (_ ("One is “%s”."), example));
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

/* Hints */

/* Names a word of a phrase by its length, and spells it out when another is as long. */
static char *
point_at_word (const AdiView *view, guint start, guint length)
{
  const gunichar *slots = adi_hangman_view (view)->slots + start;
  g_autoptr (GArray) words = adi_word_pattern_split (view, 0);
  g_autoptr (GString) spelled = g_string_new (NULL);
  guint as_long = 0;

  for (guint i = 0; i < words->len; i++)
    as_long += g_array_index (words, AdiWordPattern, i).length == length;
  if (as_long == 1)
    return g_strdup_printf (
        ngettext ("Look at the word of %u letter.", "Look at the word of %u letters.", length),
        length);
  for (guint i = 0; i < length; i++) {
    g_string_append (spelled, i > 0 ? "\u00A0" : "");
    g_string_append_unichar (spelled, slots[i] != 0 ? g_unichar_toupper (slots[i]) : '_');
  }
  return g_strdup_printf (_ ("Look at the word “%s”."), spelled->str);
}

/* Takes @text, and says first which word of a phrase it is about. */
static AdiAdvice *
advise (const AdiView *view, const AdiWordDeduction *deduction, char *text)
{
  if (deduction->length > 0)
    text = adi_phrase_join (point_at_word (view, deduction->start, deduction->length), text);
  return adi_advice_new (text);
}

/* The letters of the only word would give it away. */
static gboolean
has_likely (const AdiWordDeduction *deduction)
{
  return deduction->count != 1 && deduction->likely != 0;
}

static AdiAdvice *
nudge (const AdiView *view, const AdiStrategy *strategy)
{
  static const char *const nudges[] = {
    [ADI_WORD_Q_NEEDS_U] = N_ ("Look at the Q. Which letter is always by its side?"),
    [ADI_WORD_ENDING] = N_ ("Look at the end. Do you know words that end like that?"),
    [ADI_WORD_NEEDS_VOWEL] = N_ ("Think of the word, and say it slowly. Which vowels do you hear?"),
    [ADI_WORD_NO_VOWEL_LEFT] =
        N_ ("Look at the letters that you tried. What kind of letter is left?"),
    [ADI_WORD_ANOTHER_VOWEL] = N_ ("Try to split it into syllables. Does each one have its vowel?"),
    [ADI_WORD_USELESS] =
        N_ ("Imagine a letter in a gap and say it softly. Does it sound like a word?"),
    [ADI_WORD_HOW_MANY] = N_ ("Think of a word that fits the gaps. Which letters does it have?"),
    [ADI_WORD_NO_REPEATS] = N_ ("Read aloud what you have so far. What does it remind you of?"),
  };
  AdiWordDeduction deduction = adi_deduce_word (view, strategy);

  return advise (view, &deduction, g_strdup (_ (nudges[deduction.reason])));
}

static char *
word_vowels (const AdiWordDeduction *deduction)
{
  g_autofree char *vowel = adi_phrase_letters (deduction->likely);

  return adi_phrase_join (g_strdup (deduction->reason == ADI_WORD_NEEDS_VOWEL
                                        ? _ ("Almost every word has a vowel, and none shows yet.")
                                        : _ ("Every word that I can fit here has another vowel.")),
                          g_strdup_printf (_ ("Try %s."), vowel));
}

static char *
word_likely (const AdiWordDeduction *deduction)
{
  g_autofree char *letter = NULL;

  if (!has_likely (deduction))
    return g_strdup (_ ("Read it slowly: which sounds are missing?"));
  letter = adi_phrase_letters (deduction->likely);
  return g_strdup_printf (_ ("Try %s."), letter);
}

static char *
word_deduction (const AdiWordDeduction *deduction)
{
  g_autofree char *useless = NULL;

  switch (deduction->reason) {
  case ADI_WORD_Q_NEEDS_U:
    return g_strdup (_ ("After a Q there is almost always a U, and this Q has a gap after it."));
  case ADI_WORD_ENDING:
    return g_strdup_printf (
        _ ("Many words end in “-%s”, and that ending fits here. Which of its letters is missing?"),
        deduction->ending);
  case ADI_WORD_NEEDS_VOWEL:
  case ADI_WORD_ANOTHER_VOWEL:
    return word_vowels (deduction);
  case ADI_WORD_NO_VOWEL_LEFT:
    return g_strdup (_ ("You have tried all five vowels, so every gap hides a consonant."));
  case ADI_WORD_USELESS:
    useless = adi_phrase_letters (deduction->none_of);
    return g_strdup_printf (_ ("I cannot fit any word here with %s."), useless);
  case ADI_WORD_HOW_MANY:
    return word_likely (deduction);
  default:
    return g_strdup (_ ("This one is new to me! But a right letter shows in all its places, so the "
                        "gaps hide only letters that you have not tried."));
  }
}

static AdiAdvice *
deduce (const AdiView *view, const AdiStrategy *strategy)
{
  AdiWordDeduction deduction = adi_deduce_word (view, strategy);
  AdiAdvice *advice = advise (view, &deduction, word_deduction (&deduction));

  for (guint turn = 0; turn < adi_view_count_turns (view); turn++)
    if (deduction.turns >> turn & 1)
      adi_advice_cite (advice, turn);
  return advice;
}

static AdiAdvice *
name_likely (const AdiView *view, const AdiStrategy *strategy)
{
  AdiWordDeduction deduction = adi_deduce_word (view, strategy);

  return advise (view, &deduction, word_likely (&deduction));
}

/* The last step uncovers a letter. */
static AdiAdvice *
offer_letter (const AdiView *view, const AdiStrategy *strategy)
{
  const char *text =
      _ ("Say aloud what you have so far. If you keep asking, I will give you a letter.");

  if (adi_hangman_view (view)->unfound == 0)
    text = _ ("All its letters show now. Copy it with care, accents too.");
  else if (view->hint_step == ADI_N_HINT_STEPS - 1)
    text = _ ("This one is tricky! Ask me once more, and I will give you a letter.");
  return adi_advice_new (g_strdup (text));
}

static AdiAdvice *
present (const AdiView *base, const char *move)
{
  const AdiHangmanView *view = adi_hangman_view (base);

  if (g_str_equal (move, "uncover"))
    return adi_advice_new (
        g_strdup_printf (_ ("Here is a present: %s."), adi_letter_get_text (view->last_given)));
  if (!g_str_equal (move, "clue"))
    return NULL;
  if (view->clue == NULL)
    return adi_advice_new (g_strdup (_ ("Look at the picture. What is it called? Say it slowly.")));
  return adi_advice_new (g_strdup_printf (view->picture != NULL
                                              ? _ ("Look at the picture, and listen: %s")
                                              : _ ("Here is a riddle: %s"),
                                          view->clue));
}

/* The path */

static const AdiStopText stops[] = {
  { "first-letter", N_ ("The first letter"),
    N_ ("Say the picture’s name. What sound does it start with?") },
  { "vowels", N_ ("The vowels"), N_ ("Every syllable has a vowel: A, E, I, O or U.") },
  { "syllable", N_ ("The missing syllable"),
    N_ ("Say the word with claps. Each clap is a syllable.") },
  { "whole-word", N_ ("The whole word"),
    N_ ("Say the word slowly, and choose a letter for each sound.") },
  { "fits", N_ ("The word that fits"),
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

static char *
word_misfit (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  guint row = __builtin_ctz (proof->rows);
  const char *text = proof->kind == ADI_PROOF_WOULD_SHOW ? proof->subject : puzzle->rows[row].text;
  g_autofree char *word = g_utf8_strup (proof->subject, -1);
  g_autofree char *letter = g_ascii_strup (text + __builtin_ctz (proof->pieces[row]), 1);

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
  .hints = { nudge, deduce, name_likely, offer_letter },
  .present = present,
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
  .world = N_ ("The town of letters"),
  .stops = stops,
  .prompt = word_prompt,
  .proof = word_proof,
};
