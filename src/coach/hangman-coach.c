#include "game-coach.h"

#include "candidates.h"
#include "deduction-word.h"
#include "hangman-player.h"

#define N_EARLY_LETTERS 3

static char *
choose (const AdiStrategy *strategy, const AdiView *view, GRand *rand)
{
  return adi_hangman_player_choose (strategy, adi_dictionary_get (strategy->language), view, rand);
}

/* Lays the letters of @word on the slots that hold letters, since a guess need not have the
 * secret's spaces and signs. Returns the oversight when they are not as many. */
static AdiOversight
lay_letters (const AdiHangmanView *view, const char *word, AdiReply places[ADI_N_LETTERS])
{
  AdiOversight length = { .kind = ADI_OVERSIGHT_WORD_LENGTH };
  guint slots[ADI_MAX_WORD_CHARS];

  for (guint i = 0; i < view->length; i++)
    if (view->slots[i] == 0 || adi_letter_index (view->slots[i]) >= 0)
      slots[length.wanted++] = i;
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p)) {
    int letter = adi_letter_index (g_utf8_get_char (p));

    if (letter >= 0 && length.found < length.wanted)
      places[letter] |= G_GUINT64_CONSTANT (1) << slots[length.found];
    length.found += letter >= 0;
  }
  return length.found != length.wanted ? length : (AdiOversight){ .kind = ADI_OVERSIGHT_NONE };
}

static AdiOversight
check_word (const AdiView *view, guint turn)
{
  const char *word = adi_view_get_turn (view, turn)->guess;
  AdiReply places[ADI_N_LETTERS] = { 0 };
  AdiOversight oversight = { .kind = ADI_OVERSIGHT_NONE };

  if (adi_hangman_guess_letter (word) >= 0)
    return oversight;
  oversight = lay_letters (adi_hangman_view (view), word, places);
  for (guint i = 0; i < turn && oversight.kind == ADI_OVERSIGHT_NONE; i++) {
    const AdiTurn *earlier = adi_view_get_turn (view, i);
    int letter = adi_hangman_guess_letter (earlier->guess);

    if (letter >= 0 && places[letter] != earlier->reply)
      oversight = (AdiOversight){
        .kind = earlier->reply == 0 ? ADI_OVERSIGHT_ABSENT_LETTER : ADI_OVERSIGHT_LETTER_PLACES,
        .turn = i,
      };
  }
  return oversight;
}

static gboolean
misses_with_rare_letter (const AdiStrategy *context, const AdiView *view, guint turn)
{
  int letter = adi_hangman_guess_letter (adi_view_get_turn (view, turn)->guess);

  return letter >= 0 && adi_view_get_turn (view, turn)->reply == 0 &&
         !adi_letter_set_has (adi_letters_get_common (context), letter);
}

static gboolean
starts_without_vowels (const AdiView *view)
{
  if (adi_view_count_turns (view) < N_EARLY_LETTERS)
    return FALSE;
  for (guint i = 0; i < N_EARLY_LETTERS; i++) {
    int letter = adi_hangman_guess_letter (adi_view_get_turn (view, i)->guess);

    if (letter >= 0 && (ADI_VOWELS & (1U << letter)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
find_habit (const AdiView *view, gboolean won, AdiTip *tip)
{
  *tip = starts_without_vowels (view) ? ADI_TIP_VOWELS_FIRST : ADI_TIP_THINK_OF_WORDS;
  return *tip == ADI_TIP_VOWELS_FIRST || adi_hangman_view (view)->misses >= ADI_HANGMAN_CHANCES / 2;
}

/* A friend's word comes from no list. */
static gboolean
lacks_level (const AdiView *view)
{
  return adi_hangman_view (view)->list_id == NULL;
}

const AdiGameCoach adi_hangman_coach = {
  .choose = choose,
  .count_secrets = adi_candidates_count_words,
  .find_oversight = check_word,
  .oversight_tip = ADI_TIP_CHECK_REPLIES,
  .flaws = { { misses_with_rare_letter, ADI_TIP_COMMON_LETTERS } },
  .find_habit = find_habit,
  .lacks_level = lacks_level,
};
