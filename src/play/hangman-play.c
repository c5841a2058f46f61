#include "board.h"
#include "facts.h"
#include "game-text.h"
#include "word-forms.h"

static const AdiModeCard modes[] = {
  { ADI_MODE_ALONE, "star", N_ ("Random word"), N_ ("A surprise from the theme") },
  { ADI_MODE_FRIEND_SETS_SECRET, "friend", N_ ("A friend writes it"), N_ ("No peeking!") },
  /* Translators: a mode of hangman, and the button that leads to it. "It" is a word. */
  { ADI_MODE_WRITE, "pencil", N_ ("Write it"), N_ ("With all its letters and accents") },
  ADI_CARD_COMPUTER_GUESSES (N_ ("You think of the word")),
  ADI_CARD_TEAMS,
  { 0 },
};

static void
fill_word (AdiBoard *board, const AdiHangmanView *view)
{
  guint turns = adi_view_count_turns (&view->base);
  AdiReply newest = turns > 0 ? adi_view_get_turn (&view->base, turns - 1)->reply : 0;

  for (guint i = 0; i < view->length; i++) {
    char letter[8] = "";
    AdiPieceState found = newest >> i & 1 ? ADI_STATE_RIGHT : ADI_STATE_PLAIN;

    g_unichar_to_utf8 (view->slots[i], letter);
    adi_pieces_add (board->word, ADI_LOOK_LETTER, letter)->state =
        view->unfound >> i & 1 ? ADI_STATE_WRONG : found;
  }
  board->word_is_blank = adi_hangman_count_hidden (view) == view->length;
  board->word_name = adi_text_spelled (view);
}

static void
fill_board (AdiBoard *board, const AdiView *base)
{
  const AdiHangmanView *view = adi_hangman_view (base);

  fill_word (board, view);
  board->written = view->written;
  board->clue = view->clue;
  board->picture = view->picture;
  board->picture_leads = view->picture != NULL && (base->level == ADI_LEVEL_EASY || view->written);
  board->prompt = g_strdup (view->written ? _ ("Write the word") : _ ("Do you know the word?"));
  if (view->written) {
    adi_pieces_add_each (board->keys, ADI_LOOK_TILE, "áéíóúüñ");
    return;
  }
  board->offers_clue = view->has_clue;
  board->chances = ADI_HANGMAN_CHANCES;
  board->misses = view->misses;
  board->chances_left = adi_text_chances (view);
  board->hidden_left = adi_text_hidden_letters (view);
  board->right = adi_text_tried (view, TRUE);
  board->wrong = adi_text_tried (view, FALSE);
  for (int i = 0; !base->person_holds_secret && i < ADI_N_LETTERS; i++)
    adi_pieces_add (board->choices, ADI_LOOK_TILE, adi_letter_get_text (i))->state =
        view->tried >> i & 1 ? ADI_STATE_SPENT : ADI_STATE_PLAIN;
}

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

/* The word in lower case, with a gap for each letter that its spelling turns on. */
static char *
hide_doubts (const char *word)
{
  g_autofree char *small = g_utf8_strdown (word, -1);
  g_autoptr (GRegex) doubts =
      g_regex_new ("[bvjyzkñáéíóúü]|(?<!c)h|ll|[cgs](?=[eiéí])", 0, 0, NULL);
  char *outline = g_regex_replace_literal (doubts, small, -1, 0, "_", 0, NULL);

  /* A word with nothing doubtful loses a vowel, so that it is not there to be copied. */
  if (g_str_equal (outline, small) && strpbrk (outline, "aeiou") != NULL)
    *strpbrk (outline, "aeiou") = '_';
  return outline;
}

static gboolean
has_clue (const AdiSetup *setup)
{
  return setup->blanked_clue != NULL || setup->picture != NULL;
}

/* There may be no voice either. */
static char *
outline_word (const AdiSetup *setup)
{
  g_autofree char *outline = has_clue (setup) ? NULL : hide_doubts (setup->secret);

  return outline != NULL ? g_strdup_printf (_ ("It is this one, with some gaps: %s"), outline)
                         : NULL;
}

static gboolean
check_word (const AdiSetup *setup, const char *guess, const char *language, AdiSpelling *spelling)
{
  g_autofree char *word = adi_letters_parse_word (guess, NULL);

  if (word != NULL)
    *spelling = adi_fact_check_word (setup->secret, word, language, has_clue (setup));
  return word != NULL;
}

/* It points at the word, and gives away nothing of its spelling. */
static char *
narrow_down (const AdiSetup *setup)
{
  g_autofree char *outline = hide_doubts (setup->secret);
  int first = adi_letter_index (g_utf8_get_char (outline));
  guint count = 0;

  if (!has_clue (setup))
    return outline_word (setup);
  for (const char *p = setup->secret; *p != '\0'; p = g_utf8_next_char (p))
    count += adi_letter_index (g_utf8_get_char (p)) >= 0;
  if (first < 0)
    return g_strdup_printf (_ ("Mine has %u letters."), count);
  return g_strdup_printf (_ ("Mine has %u letters, and starts with %s."), count,
                          adi_letter_get_text (first));
}

static char *
excuse_word (const AdiSetup *setup, const char *guess, const AdiSpelling *spelling)
{
  g_autofree char *excuse = NULL;
  g_autofree char *help = NULL;

  if (adi_words_are_twins (setup->secret, guess))
    excuse = g_strdup_printf (_ ("Good thinking! In some places they say “%s”, but I am after "
                                 "another word. It costs you nothing."),
                              guess);
  else if (setup->written && spelling->verdict == ADI_WRITTEN_ANOTHER_WORD && spelling->inexact)
    excuse = g_strdup (_ ("Good try, but I am after another word. It costs you nothing."));
  else if (setup->written && spelling->verdict == ADI_WRITTEN_ANOTHER_WORD)
    excuse = g_strdup_printf (_ ("“%s” is a word, but I am after another. It costs you nothing."),
                              guess);
  else
    return NULL;
  help = setup->written ? narrow_down (setup) : NULL;
  return g_strjoin ("\n", excuse, help, NULL);
}

const AdiGamePlay adi_hangman_play = {
  .modes = modes,
  .typing.commands = N_ ("Write ? for a hint, ?? for the riddle, or “I give up”."),
  .typing.prompt = N_ ("Letter or word"),
  .typing.secret_question = N_ ("What was your word?"),
  .fill_board = fill_board,
  .get_hint_move = get_hint_move,
  .outline_word = outline_word,
  .check_word = check_word,
  .excuse_word = excuse_word,
};
