#include "review-text.h"

#include "coach-text.h"
#include "game-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define BAR_COLUMNS 30

const char *
adi_text_review_caption (const AdiReview *review)
{
  return _ (adi_game_get_text (review->game)->review_caption);
}

char *
adi_text_review_label (const AdiReview *review, int move)
{
  return move == ADI_NO_MOVE
             ? g_strdup (C_ ("before any guess", "Start"))
             : adi_text_code (adi_review_get_move (review, move)->guess, review->pictured);
}

static char *
word_count (guint count)
{
  /* Translators: in place of a count in the thousands, of words or of codes. */
  return count > ADI_MAX_SPOKEN_COUNT ? g_strdup (_ ("lots")) : g_strdup_printf ("%u", count);
}

char *
adi_text_review_count (const AdiReview *review, int move)
{
  g_autofree char *after = word_count (adi_review_count_left (review, move));
  g_autofree char *before = NULL;

  if (!review->shared || move == ADI_NO_MOVE ||
      adi_review_count_left (review, move) > ADI_MAX_SPOKEN_COUNT)
    return g_steal_pointer (&after);
  before = word_count (adi_review_get_move (review, move)->before);
  return g_strdup_printf ("%s → %s", before, after);
}

static char *
word_possibilities (guint count)
{
  if (count > ADI_MAX_SPOKEN_COUNT)
    return g_strdup (_ ("lots of possibilities"));
  return g_strdup_printf (ngettext ("%u possibility", "%u possibilities", count), count);
}

char *
adi_text_review_bar (const AdiReview *review, int move)
{
  g_autofree char *left = word_possibilities (adi_review_count_left (review, move));
  g_autofree char *guess = adi_text_review_label (review, move);
  g_autofree char *before = NULL;

  if (move == ADI_NO_MOVE)
    return g_strdup_printf (_ ("At the start: %s"), left);
  if (!review->shared)
    /* Translators: as in "After 50: 49 possibilities". */
    return g_strdup_printf (_ ("After %s: %s"), guess, left);
  before = word_possibilities (adi_review_get_move (review, move)->before);
  return g_strdup_printf (_ ("Before %s: %s. After it: %s"), guess, before, left);
}

static char *
word_best_move (const AdiReview *review)
{
  const AdiReviewMove *move = adi_review_get_move (review, review->best_move);
  g_autofree char *guess = adi_text_review_label (review, review->best_move);

  if (move->judgement.merit == ADI_MERIT_EXPLORES)
    return g_strdup_printf (
        _ ("Your best move was “%s”: you explored new digits, and learnt a lot."), guess);
  if (move->before > ADI_MAX_SPOKEN_COUNT)
    return g_strdup_printf (_ ("Your best move was “%s”: it ruled out lots of possibilities."),
                            guess);
  if (review->racing)
    return g_strdup_printf (
        ngettext ("The move that ruled out most was “%s”: of %u possibilities, it left only %u.",
                  "The move that ruled out most was “%s”: of %u possibilities, it left %u.",
                  move->after),
        guess, move->before, move->after);
  return g_strdup_printf (
      ngettext ("Your best move was “%s”: of %u possibilities, it left only %u.",
                "Your best move was “%s”: of %u possibilities, it left %u.", move->after),
      guess, move->before, move->after);
}

char *
adi_text_review_best_move (const AdiReview *review)
{
  if (review->best_move == ADI_NO_MOVE)
    return NULL;
  return adi_text_reword (word_best_move (review), review->game, review->pictured);
}

static char *
word_tip_for_move (AdiTip tip, const char *guess)
{
  switch (tip) {
  case ADI_TIP_CHECK_REPLIES:
    return g_strdup_printf (_ ("Next time, check each guess against the earlier replies. They had "
                               "already ruled out “%s”."),
                            guess);
  case ADI_TIP_STAY_IN_RANGE:
    return g_strdup_printf (_ ("Next time, look at which numbers are left before you try one. %s "
                               "was already ruled out."),
                            guess);
  case ADI_TIP_HALVE:
    return g_strdup_printf (
        _ ("Next time, try the middle number: it always rules out half. %s was close to one end."),
        guess);
  case ADI_TIP_LEAVE_EVEN:
    return g_strdup_printf (_ ("Next time, try to leave your rival an even number of choices. %s "
                               "left an odd number, and that gives your rival one more than you."),
                            guess);
  case ADI_TIP_MIND_SPELLING:
    return g_strdup_printf (_ ("Next time, think about each letter before you send a word. You "
                               "wrote “%s”: compare it with the real one."),
                            guess);
  default:
    return g_strdup_printf (_ ("Next time, try the common letters first. Few words have %s."),
                            guess);
  }
}

char *
adi_text_review_tip (const AdiReview *review)
{
  static const char *const tips[] = {
    [ADI_TIP_ASK_FOR_HINTS] =
        N_ ("Next time you are in doubt, ask me for a hint. We can think it through together."),
    [ADI_TIP_VOWELS_FIRST] = N_ ("Next time, start with the vowels. Almost every word has some."),
    [ADI_TIP_THINK_OF_WORDS] =
        N_ ("Next time, think of a word that fits the gaps, and try one of its letters."),
    [ADI_TIP_USE_NOTEBOOK] =
        N_ ("Next time, take notes: cross out the digits that cannot be in the code."),
    [ADI_TIP_KEEP_GOING] = N_ ("Next time, go on a little longer. Each reply brings you closer."),
    [ADI_TIP_BAD_LUCK] =
        N_ ("You played well. Next time, play just like that: it takes a little luck too."),
    [ADI_TIP_FEWER_HINTS] =
        N_ ("You made good use of the hints. Next time, see if you can do with one less."),
    [ADI_TIP_HARDER_LEVEL] = N_ ("Well played! Next time, how about a harder level?"),
    [ADI_TIP_TEACH_SOMEONE] = N_ ("Well played! Next time, show someone how you do it!"),
  };
  g_autofree char *guess = adi_text_review_label (review, review->tip_move);

  if (review->tip_move != ADI_NO_MOVE && tips[review->tip] == NULL)
    return word_tip_for_move (review->tip, guess);
  return adi_text_reword (g_strdup (_ (tips[review->tip])), review->game, review->pictured);
}

static gsize
measure_bar (const AdiReview *review, guint count)
{
  return (gsize) ceil (BAR_COLUMNS * adi_review_scale (review, count));
}

static void
append_chart (GString *text, const AdiReview *review)
{
  int n_moves = (int) review->moves->len;
  glong width = 0;

  for (int move = ADI_NO_MOVE; move < n_moves; move++) {
    g_autofree char *label = adi_text_review_label (review, move);

    width = MAX (width, g_utf8_strlen (label, -1));
  }
  for (int move = ADI_NO_MOVE; move < n_moves; move++) {
    g_autofree char *label = adi_text_review_label (review, move);
    guint left = adi_review_count_left (review, move);
    guint before = move == ADI_NO_MOVE ? left : adi_review_get_move (review, move)->before;
    g_autofree char *count = adi_text_review_count (review, move);
    g_autofree char *bar = g_strnfill (measure_bar (review, before), '-');

    /* The dashes are what the move itself ruled out, and never what a rival did. */
    memset (bar, '#', measure_bar (review, left));
    g_string_append_printf (text, "  %*s%s %s %s\n", (int) (width - g_utf8_strlen (label, -1)), "",
                            label, bar, count);
  }
}

char *
adi_text_review (const AdiReview *review)
{
  GString *text = g_string_new (NULL);
  g_autofree char *best_move = adi_text_review_best_move (review);
  g_autofree char *tip = adi_text_review_tip (review);

  if (adi_review_has_chart (review)) {
    g_string_append_printf (text, "%s:\n", adi_text_review_caption (review));
    append_chart (text, review);
  }
  if (best_move != NULL)
    g_string_append_printf (text, "%s\n", best_move);
  g_string_append_printf (text, "%s\n", tip);
  return g_string_free (text, FALSE);
}

static const char *
word_fault (AdiTip fault)
{
  static const char *const advice[] = {
    [ADI_TIP_STAY_IN_RANGE] = N_ ("For more stars, try only numbers that can still be it."),
    [ADI_TIP_HALVE] = N_ ("For more stars, try the number in the middle."),
    [ADI_TIP_LEAVE_EVEN] = N_ ("For more stars, leave your rival an even number of choices."),
    [ADI_TIP_THINK_OF_WORDS] = N_ ("For more stars, find some letters before you try a word."),
    [ADI_TIP_VOWELS_FIRST] = N_ ("For more stars, start with the vowels."),
    [ADI_TIP_COMMON_LETTERS] = N_ ("For more stars, try the common letters first."),
    [ADI_TIP_MIND_SPELLING] = N_ ("For more stars, write it right the first time."),
  };

  if (fault < G_N_ELEMENTS (advice) && advice[fault] != NULL)
    return _ (advice[fault]);
  return _ ("For more stars, check each guess against what you already know.");
}

const char *
adi_text_stars (const AdiStars *stars)
{
  switch (stars->reason) {
  case ADI_STARS_NOT_JUDGED:
    return NULL;
  case ADI_STARS_GAVE_UP:
    return _ ("One star for trying. Go on to the end to earn more!");
  case ADI_STARS_MANY_FAULTS:
  case ADI_STARS_FEW_FAULTS:
    return word_fault (stars->fault);
  case ADI_STARS_ONLY_HINTS:
    return _ ("This time I found the letters. For more stars, try some yourself!");
  case ADI_STARS_HELPED:
    return _ ("You used the hints well. With fewer, you will earn another star.");
  case ADI_STARS_TOO_SHORT:
    return _ ("That was quick! The third star is for thinking, and there was no time to.");
  case ADI_STARS_GOT_AWAY:
    return _ ("It got away, but you chose well.");
  case ADI_STARS_NEARLY_FLAWLESS:
    return _ ("You thought almost every move through.");
  default:
    return _ (adi_game_get_text (stars->game)->praise);
  }
}
