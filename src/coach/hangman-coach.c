#include "game-coach.h"

#include "candidates.h"
#include "deduction-word.h"
#include "hangman-player.h"
#include "spelling.h"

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

static AdiLesson
find_misspelling (const AdiView *view, guint turn, const AdiStrategy *strategy)
{
  static const char *const stops[ADI_N_SPELLING_RULES] = {
    [ADI_SPELLING_B_V] = "b-v-h",    [ADI_SPELLING_H] = "b-v-h",
    [ADI_SPELLING_G_J] = "g-j-ll-y", [ADI_SPELLING_LL_Y] = "g-j-ll-y",
    [ADI_SPELLING_C_S_Z] = "c-s-z",  [ADI_SPELLING_C_QU_K] = "pairs",
    [ADI_SPELLING_R_RR] = "pairs",   [ADI_SPELLING_TILDE] = "accent",
  };
  const AdiTurn *played = adi_view_get_turn (view, turn);
  AdiSpelling spelling;

  if (played->reply != 0 || view->secret == NULL || adi_hangman_guess_letter (played->guess) >= 0)
    return (AdiLesson){ .tip = ADI_TIP_NONE };
  spelling = adi_spelling_check (view->secret, played->guess, strategy->language);
  if (spelling.verdict != ADI_WRITTEN_MISSPELT)
    return (AdiLesson){ .tip = ADI_TIP_NONE };
  return (AdiLesson){ ADI_TIP_MIND_SPELLING, stops[spelling.mistakes[0].rule] };
}

/* One word may be a fair try at the picture or the clue. More, with most of it hidden, are not. */
static gboolean
is_another_blind_word (const AdiView *view, guint turn)
{
  guint words = 0;

  for (guint i = 0; i <= turn; i++)
    words += adi_hangman_guess_letter (adi_view_get_turn (view, i)->guess) < 0;
  return words > 1 && adi_letters_get_long_shots (view, turn) != 0;
}

static AdiJudgement
judge (const AdiView *view, guint turn, gboolean against_perfect)
{
  const AdiTurn *played = adi_view_get_turn (view, turn);
  int letter = adi_hangman_guess_letter (played->guess);
  AdiOversight oversight;
  AdiLesson misspelling;

  /* A rare letter that is there shows that the child had the word in mind. */
  if (played->reply != 0)
    return (AdiJudgement){ .merit = ADI_MERIT_SOUND };
  if (adi_hangman_view (view)->written)
    return (AdiJudgement){ .merit = ADI_MERIT_SLIP, .lesson.tip = ADI_TIP_MIND_SPELLING };
  oversight = check_word (view, turn);
  if (oversight.kind != ADI_OVERSIGHT_NONE)
    return (AdiJudgement){ .merit = ADI_MERIT_SLIP,
                           .lesson = { ADI_TIP_CHECK_REPLIES, "fits" },
                           .oversight = oversight };
  /* A view does not tell the word's language, so only a broken rule of Spanish counts. */
  misspelling = find_misspelling (view, turn, &(AdiStrategy){ 0 });
  if (misspelling.stop != NULL)
    return (AdiJudgement){ .merit = ADI_MERIT_SLIP, .lesson = misspelling };
  if (letter < 0 && is_another_blind_word (view, turn))
    return (AdiJudgement){ .merit = ADI_MERIT_WEAK, .lesson = { ADI_TIP_THINK_OF_WORDS, "fits" } };
  if (letter >= 0 && adi_letter_set_has (adi_letters_get_long_shots (view, turn), letter))
    return (AdiJudgement){
      .merit = ADI_MERIT_WEAK,
      .lesson = adi_letters_shun_vowels (view, turn)
                    ? (AdiLesson){ ADI_TIP_VOWELS_FIRST, "vowels" }
                    : (AdiLesson){ ADI_TIP_COMMON_LETTERS, "best-letter" },
    };
  return (AdiJudgement){ .merit = ADI_MERIT_SOUND, .cost_chance = TRUE };
}

static AdiLesson
find_habit (const AdiView *view, gboolean won)
{
  if (adi_view_count_turns (view) >= N_EARLY_LETTERS &&
      adi_letters_shun_vowels (view, N_EARLY_LETTERS))
    return (AdiLesson){ ADI_TIP_VOWELS_FIRST, "vowels" };
  if (adi_hangman_view (view)->misses >= ADI_HANGMAN_CHANCES / 2)
    return (AdiLesson){ ADI_TIP_THINK_OF_WORDS, "fits" };
  return (AdiLesson){ .tip = ADI_TIP_NONE };
}

/* A friend's word comes from no list. */
static gboolean
lacks_level (const AdiView *view)
{
  return adi_hangman_view (view)->list_id == NULL;
}

static gboolean
defies_count (const AdiView *view, const AdiStrategy *strategy)
{
  return adi_hangman_view (view)->written || !adi_candidates_include_secret (strategy, view);
}

const AdiGameCoach adi_hangman_coach = {
  .choose = choose,
  .count_secrets = adi_candidates_count_words,
  .find_oversight = check_word,
  .judge = judge,
  .find_misspelling = find_misspelling,
  .find_habit = find_habit,
  .lacks_level = lacks_level,
  .defies_count = defies_count,
};
