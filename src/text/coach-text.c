#include "coach-text.h"

#include "bulls.h"
#include "letters.h"

#include <glib/gi18n.h>

AdiAdvice *
adi_advice_new (char *text)
{
  AdiAdvice *advice = g_new0 (AdiAdvice, 1);

  advice->text = text;
  advice->turns = g_array_new (FALSE, FALSE, sizeof (guint));
  return advice;
}

void
adi_advice_cite (AdiAdvice *advice, guint turn)
{
  g_array_append_val (advice->turns, turn);
}

void
adi_advice_free (AdiAdvice *advice)
{
  g_array_unref (advice->turns);
  g_free (advice->text);
  g_free (advice);
}

static char *
enumerate (GPtrArray *items)
{
  g_autofree char *last = g_ptr_array_steal_index (items, items->len - 1);
  g_autofree char *others = NULL;

  if (items->len == 0)
    return g_steal_pointer (&last);
  g_ptr_array_add (items, NULL);
  others = g_strjoinv (", ", (GStrv) items->pdata);
  return g_strdup_printf (C_ ("end of a list", "%s and %s"), others, last);
}

static char *
enumerate_set (guint64 set, char *(*name) (guint member))
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  g_return_val_if_fail (set != 0, NULL);
  for (; set != 0; set &= set - 1)
    g_ptr_array_add (items, name (__builtin_ctzll (set)));
  return enumerate (items);
}

static char *
name_digit (guint digit)
{
  return g_strdup_printf (C_ ("a digit, with its article", "%u"), digit);
}

static char *
name_picture (guint digit)
{
  return g_strdup (adi_text_digit_picture ((char) ('0' + digit)));
}

static char *
name_letter (guint letter)
{
  return g_strdup_printf (C_ ("a letter, with its article", "%s"),
                          adi_letter_get_text ((int) letter));
}

static char *
name_index (guint index)
{
  return g_strdup_printf ("%u", index + 1);
}

char *
adi_phrase_digits (const AdiView *view, guint digits)
{
  return enumerate_set (digits, view->pictured ? name_picture : name_digit);
}

char *
adi_phrase_letters (guint32 letters)
{
  return enumerate_set (letters, name_letter);
}

char *
adi_phrase_places (AdiReply places)
{
  return enumerate_set (places, name_index);
}

char *
adi_phrase_attempts (const guint *turns, guint n_turns)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  g_return_val_if_fail (n_turns > 0, NULL);
  for (guint i = 0; i < n_turns; i++)
    g_ptr_array_add (items, name_index (turns[i]));
  return enumerate (items);
}

const char *
adi_phrase_digit_count (guint count)
{
  static const char *const counts[ADI_BULLS_MAX_DIGITS] = {
    NC_ ("how many digits", "one"),   NC_ ("how many digits", "two"),
    NC_ ("how many digits", "three"), NC_ ("how many digits", "four"),
    NC_ ("how many digits", "five"),
  };

  g_return_val_if_fail (count >= 1 && count <= ADI_BULLS_MAX_DIGITS, "");
  return g_dpgettext2 (NULL, "how many digits", counts[count - 1]);
}

char *
adi_phrase_join (char *first, char *second)
{
  char *both = g_strconcat (first, " ", second, NULL);

  g_free (first);
  g_free (second);
  return both;
}

/* Each earlier hint is searched for again, so only this many are remembered. */
#define REMEMBERED_HINTS 24

/* The first rung from the view's step upwards that was not @said yet. */
static AdiAdvice *
climb (const AdiView *view, const AdiStrategy *strategy, GHashTable *said)
{
  const AdiHintFunc *rungs = adi_game_get_text (view->game)->hints;

  for (guint rung = MAX (view->hint_step, 1) - 1;
       view->hint_step < ADI_N_HINT_STEPS && rung < ADI_N_RUNGS - 1; rung++) {
    g_autoptr (AdiAdvice) advice = rungs[rung](view, strategy);

    if (advice != NULL && g_hash_table_add (said, g_strdup (advice->text)))
      return g_steal_pointer (&advice);
  }
  return NULL;
}

/* The words for move @index, when it is a gift that the player got as a hint or with one. */
static AdiAdvice *
present (const AdiMatch *match, guint player, guint index)
{
  const AdiView *view = adi_match_get_view (match, player);
  const AdiGameText *words = adi_game_get_text (view->game);

  if (words->present == NULL || index >= adi_match_count_moves (match) ||
      adi_match_get_move (match, index)->player != player)
    return NULL;
  return words->present (view, adi_match_get_move (match, index)->text);
}

static gboolean
is_hint (const AdiMove *move, guint player)
{
  return move->player == player && g_str_has_prefix (move->text, "hint");
}

/* Gathers what the player's hints said before the last one. Hints follow from the moves alone, so a
 * replay finds them, and a resumed round remembers them too. */
static void
recall (const AdiMatch *match, guint player, const AdiStrategy *strategy, GHashTable *said)
{
  g_autoptr (AdiMatch) replay = NULL;
  guint left = 0;

  for (guint i = 0; i < adi_match_count_moves (match); i++)
    left += is_hint (adi_match_get_move (match, i), player);
  if (left > 1)
    replay = adi_match_new (adi_match_get_setup (match), NULL);
  for (guint i = 0; left > 1; i++) {
    const AdiMove *move = adi_match_get_move (match, i);
    g_autoptr (AdiAdvice) advice = NULL;

    adi_match_play (replay, move->player, move->text, NULL);
    if (!is_hint (move, player) || --left > REMEMBERED_HINTS)
      continue;
    advice = present (match, player, i + 1);
    if (advice == NULL || adi_match_get_view (replay, player)->hint_step > 1) {
      g_clear_pointer (&advice, adi_advice_free);
      advice = climb (adi_match_get_view (replay, player), strategy, said);
    }
  }
}

static guint32
find_absent_letters (const AdiMatch *match, guint player)
{
  const char *secret =
      adi_match_get_setup (match)->rounds[adi_match_is_duel (match) ? player : 0].secret;
  guint32 absent = G_MAXUINT32;

  for (const char *p = secret ?: ""; *p != '\0'; p = g_utf8_next_char (p))
    if (adi_letter_index (g_utf8_get_char (p)) >= 0)
      absent &= ~(1U << adi_letter_index (g_utf8_get_char (p)));
  return absent;
}

AdiAdvice *
adi_text_next_hint (const AdiMatch *match, guint player, const AdiStrategy *strategy)
{
  const AdiView *view = adi_match_get_view (match, player);
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  AdiAdvice *advice = present (match, player, adi_match_count_moves (match) - 1);
  AdiStrategy own = *strategy;

  own.racing = adi_coach_faces_perfect (match, player);
  own.absent = find_absent_letters (match, player);
  if (advice == NULL && view->hint_step < ADI_N_HINT_STEPS) {
    recall (match, player, &own, said);
    advice = climb (view, &own, said);
  }
  return advice != NULL ? advice
                        : adi_game_get_text (view->game)->hints[ADI_N_RUNGS - 1](view, &own);
}

static char *
word_digit_count (guint attempt, guint wanted, guint found)
{
  char *had = g_strdup_printf (ngettext ("Attempt %u had %s digit of the code,",
                                         "Attempt %u had %s digits of the code,", wanted),
                               attempt, adi_phrase_digit_count (wanted));

  if (found == 0)
    return adi_phrase_join (had, g_strdup (_ ("and this time you used none of its digits.")));
  return adi_phrase_join (
      had, g_strdup_printf (found < wanted ? _ ("and this time you used only %s of its digits.")
                                           : _ ("but this time you used %s of its digits."),
                            adi_phrase_digit_count (found)));
}

static char *
word_bull_count (guint attempt, guint wanted, guint found)
{
  char *had = g_strdup_printf (
      ngettext ("Attempt %u had %u bull,", "Attempt %u had %u bulls,", wanted), attempt, wanted);

  if (found == 0)
    return adi_phrase_join (had,
                            g_strdup (_ ("and this time you left none of its digits in place.")));
  return adi_phrase_join (
      had,
      g_strdup_printf (found < wanted ? _ ("and this time you left only %s of its digits in place.")
                                      : _ ("but this time you left %s of its digits in place."),
                       adi_phrase_digit_count (found)));
}

static char *
word_oversight (const AdiView *view, const AdiOversight *oversight, const char *played)
{
  g_autofree char *guess = adi_text_code (played, view->pictured);
  g_autofree char *digit = NULL;
  const AdiTurn *earlier = adi_view_get_turn (view, oversight->turn);
  g_autofree char *reply = adi_text_reply (view, earlier->guess, earlier->reply);
  guint attempt = oversight->turn + 1;

  switch (oversight->kind) {
  case ADI_OVERSIGHT_REPEATED:
    return g_strdup_printf (
        _ ("You already tried %s in attempt %u. A new code will tell you more."), guess, attempt);
  case ADI_OVERSIGHT_ABSENT_DIGIT:
    digit = adi_phrase_digits (view, 1U << oversight->symbol);
    return g_strdup_printf (
        _ ("Look at attempt %u: it had no bulls and no cows, so %s is not in the code."), attempt,
        digit);
  case ADI_OVERSIGHT_SAME_PLACE:
    digit = adi_phrase_digits (view, 1U << oversight->symbol);
    return g_strdup_printf (
        _ ("Look at attempt %u: it had no bulls, so %s does not go in that place."), attempt,
        digit);
  case ADI_OVERSIGHT_OUT_OF_RANGE:
    if (g_str_equal (guess, earlier->guess))
      return g_strdup_printf (_ ("Remember: %s was already tried, and it was %s."), guess, reply);
    return g_strdup_printf (_ ("Remember: %s was already %s, so it could not be %s."),
                            earlier->guess, reply, guess);
  case ADI_OVERSIGHT_WORD_LENGTH:
    return g_strdup_printf (_ ("Count the letters: the secret has %u, and “%s” has %u."),
                            oversight->wanted, guess, oversight->found);
  case ADI_OVERSIGHT_ABSENT_LETTER:
    return g_strdup_printf (_ ("Remember: %s is not in the word, so it could not be “%s”."),
                            earlier->guess, guess);
  case ADI_OVERSIGHT_LETTER_PLACES:
    return g_strdup_printf (_ ("Look at where %s goes. In “%s” it is not just there."),
                            earlier->guess, guess);
  case ADI_OVERSIGHT_DIGIT_COUNT:
    return word_digit_count (attempt, oversight->wanted, oversight->found);
  default:
    return word_bull_count (attempt, oversight->wanted, oversight->found);
  }
}

static const char *
word_better_way (AdiTip tip)
{
  if (tip == ADI_TIP_HALVE)
    return _ ("Little by little takes very long! Jump to the middle of the numbers that are left: "
              "it rules out half.");
  if (tip == ADI_TIP_LEAVE_EVEN)
    return _ ("This rival makes no mistakes. Try to leave it an even number of choices.");
  if (tip == ADI_TIP_THINK_OF_WORDS)
    return _ ("There are many gaps still. Find some letters before you try another word.");
  if (tip == ADI_TIP_VOWELS_FIRST)
    return _ ("Almost every word has a vowel. Ask me for a hint, and I will help you find one at "
              "no cost in chances.");
  return _ ("Few words have that letter. Letters that you see a lot miss less often.");
}

/* The owl steps in at the second fault in a row, and then at every third, so as not to nag. */
static gboolean
is_time_to_step_in (const AdiMatch *match, guint player, guint turn)
{
  guint before = 0;

  while (turn-- > 0) {
    if (!adi_match_is_own_turn (match, player, turn))
      continue;
    if (!adi_merit_is_fault (adi_coach_judge (match, player, turn).merit))
      break;
    before++;
  }
  return before % 3 == 1;
}

AdiAdvice *
adi_text_remark (const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  guint turn = adi_view_count_turns (view) - 1;
  AdiJudgement judgement;
  AdiAdvice *advice;

  if (adi_view_count_turns (view) == 0 || view->person_holds_secret ||
      !adi_match_is_own_turn (match, player, turn))
    return NULL;
  judgement = adi_coach_judge (match, player, turn);
  if (judgement.oversight.kind != ADI_OVERSIGHT_NONE) {
    advice = adi_advice_new (
        word_oversight (view, &judgement.oversight, adi_view_get_turn (view, turn)->guess));
    if (judgement.oversight.kind != ADI_OVERSIGHT_WORD_LENGTH)
      adi_advice_cite (advice, judgement.oversight.turn);
    return advice;
  }
  if (judgement.merit == ADI_MERIT_WEAK && is_time_to_step_in (match, player, turn))
    return adi_advice_new (g_strdup (word_better_way (judgement.lesson.tip)));
  if (judgement.merit != ADI_MERIT_EXPLORES)
    return NULL;
  advice = adi_advice_new (g_strdup (_ ("Good exploring! New digits tell you new things.")));
  advice->praise = TRUE;
  return advice;
}
