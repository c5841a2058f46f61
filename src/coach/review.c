#include "review.h"

#include "candidates.h"
#include "deduction-number.h"
#include "deduction-word.h"
#include "oversight.h"

#include <math.h>

/* With fewer numbers left, no guess is far from the middle. */
#define MIN_NUMBERS_TO_HALVE 8
#define N_EARLY_LETTERS 3

typedef struct {
  const AdiView *view;
  const AdiStrategy *context;
  gboolean racing;
} Play;

/* Whether a move calls for a tip. */
typedef gboolean (*Flaw) (const Play *play, const AdiReviewMove *move);

static void
clear_move (gpointer move)
{
  g_free (((AdiReviewMove *) move)->guess);
}

static gboolean
is_winning_turn (const AdiView *view, guint turn)
{
  return view->status == ADI_STATUS_WON && turn + 1 == adi_view_count_turns (view);
}

static void
list_moves (AdiReview *review, const AdiMatch *match, guint player, const Play *play)
{
  const AdiView *view = play->view;
  guint left = review->start;

  for (guint turn = 0; turn < adi_view_count_turns (view); turn++) {
    AdiReviewMove move = { .turn = turn, .before = left };

    /* A count of words may rise, when the known ones run out and the dictionary's take over. */
    if (left > 1 && !is_winning_turn (view, turn))
      move.after = adi_candidates_count (play->context, view, turn + 1);
    left = move.after = CLAMP (move.after, 1, left);
    if (adi_match_is_duel (match) || adi_match_get_turn_player (match, turn) == player) {
      move.guess = g_strdup (adi_view_get_turn (view, turn)->guess);
      g_array_append_val (review->moves, move);
    }
  }
}

static int
find_best_move (const AdiReview *review, const AdiView *view)
{
  int best = ADI_NO_MOVE;
  double best_ratio = 1;

  for (guint i = 0; i < review->moves->len; i++) {
    const AdiReviewMove *move = adi_review_get_move (review, i);
    double ratio = (double) move->before / move->after;

    if (ratio > best_ratio && (best == ADI_NO_MOVE || !is_winning_turn (view, move->turn))) {
      best = (int) i;
      best_ratio = ratio;
    }
  }
  return best;
}

static gboolean
overlooks_reply (const Play *play, const AdiReviewMove *move)
{
  return adi_oversight_find (play->view, move->turn).kind != ADI_OVERSIGHT_NONE;
}

static gboolean
is_far_from_middle (const Play *play, const AdiReviewMove *move)
{
  AdiNumberDeduction range = adi_deduce_number (play->view, move->turn);
  int guess = adi_number_get_value (move->guess);

  return !play->racing && move->before >= MIN_NUMBERS_TO_HALVE &&
         4 * (guint) MAX (guess - range.low, range.high - guess) > 3 * move->before;
}

static gboolean
leaves_odd (const Play *play, const AdiReviewMove *move)
{
  AdiNumberDeduction range = adi_deduce_number (play->view, move->turn);

  return play->racing && adi_number_leaves_odd (&range, adi_number_get_value (move->guess));
}

static gboolean
misses_with_rare_letter (const Play *play, const AdiReviewMove *move)
{
  int letter = adi_hangman_guess_letter (move->guess);
  guint32 common = adi_letters_get_common (play->context);

  return letter >= 0 && adi_view_get_turn (play->view, move->turn)->reply == 0 &&
         (common & (1U << letter)) == 0;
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
has_blank_notebook (const AdiView *view)
{
  const AdiBullsView *bulls = adi_bulls_view (view);

  for (guint digit = 0; digit < G_N_ELEMENTS (bulls->marks); digit++)
    if (bulls->marks[digit] != ADI_MARK_NONE)
      return FALSE;
  return TRUE;
}

static gboolean
find_tip_for_move (AdiReview *review, const Play *play)
{
  /* The costliest flaw of each game comes first. */
  static const struct {
    const AdiGame *game;
    Flaw flaw;
    AdiTip tip;
  } checks[] = {
    { &adi_bulls, overlooks_reply, ADI_TIP_CHECK_REPLIES },
    { &adi_number, overlooks_reply, ADI_TIP_STAY_IN_RANGE },
    { &adi_number, is_far_from_middle, ADI_TIP_HALVE },
    { &adi_number, leaves_odd, ADI_TIP_LEAVE_EVEN },
    { &adi_hangman, overlooks_reply, ADI_TIP_CHECK_REPLIES },
    { &adi_hangman, misses_with_rare_letter, ADI_TIP_COMMON_LETTERS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++) {
    for (guint j = 0; j < review->moves->len && checks[i].game == review->game; j++) {
      const AdiReviewMove *move = adi_review_get_move (review, j);

      /* A move that won, or told the most, gets no blame. */
      if ((int) j != review->best_move && !is_winning_turn (play->view, move->turn) &&
          checks[i].flaw (play, move)) {
        review->tip = checks[i].tip;
        review->tip_move = (int) j;
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* The steps climbed before one guess are a single hint. */
static guint
count_hints (const AdiMatch *match, guint player)
{
  gboolean climbing = FALSE;
  guint hints = 0;

  for (guint i = 0; i < adi_match_count_moves (match); i++) {
    const AdiMove *move = adi_match_get_move (match, i);
    gboolean hint = g_str_has_prefix (move->text, "hint");

    if (move->player == player && (hint || g_str_has_prefix (move->text, "guess"))) {
      hints += hint && !climbing;
      climbing = hint;
    }
  }
  return hints;
}

static gboolean
has_harder_level (const AdiView *view)
{
  /* A friend's word comes from no list, and so has no level. */
  return view->level < ADI_LEVEL_HARD &&
         (view->game != &adi_hangman || adi_hangman_view (view)->list_id != NULL);
}

static AdiTip
find_tip_for_round (const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  gboolean won = adi_match_get_winner (match) == (int) player;

  if (view->game == &adi_hangman && starts_without_vowels (view))
    return ADI_TIP_VOWELS_FIRST;
  if (view->game == &adi_hangman && adi_hangman_view (view)->misses >= ADI_HANGMAN_CHANCES / 2)
    return ADI_TIP_THINK_OF_WORDS;
  if (view->game == &adi_bulls && !won && has_blank_notebook (view))
    return ADI_TIP_USE_NOTEBOOK;
  if (view->status == ADI_STATUS_GAVE_UP)
    return view->hints == 0 ? ADI_TIP_ASK_FOR_HINTS : ADI_TIP_KEEP_GOING;
  if (!won)
    return ADI_TIP_BAD_LUCK;
  if (count_hints (match, player) > 1)
    return ADI_TIP_FEWER_HINTS;
  return has_harder_level (view) ? ADI_TIP_HARDER_LEVEL : ADI_TIP_TEACH_SOMEONE;
}

AdiReview *
adi_review_new (const AdiMatch *match, guint player, const AdiStrategy *context)
{
  AdiReview *review = g_new0 (AdiReview, 1);
  Play play = {
    .view = adi_match_get_view (match, player),
    .context = context,
    .racing = adi_match_count_players (match) == 2 && !adi_match_is_duel (match),
  };

  review->game = play.view->game;
  review->racing = play.racing && review->game == &adi_number;
  review->start = adi_candidates_count (context, play.view, 0);
  review->moves = g_array_new (FALSE, FALSE, sizeof (AdiReviewMove));
  g_array_set_clear_func (review->moves, clear_move);
  list_moves (review, match, player, &play);
  review->best_move = find_best_move (review, play.view);
  if (!find_tip_for_move (review, &play)) {
    review->tip = find_tip_for_round (match, player);
    review->tip_move = ADI_NO_MOVE;
  }
  return review;
}

void
adi_review_free (AdiReview *review)
{
  g_array_unref (review->moves);
  g_free (review);
}

double
adi_review_scale (const AdiReview *review, guint count)
{
  return log1p (count) / log1p (review->start);
}

guint
adi_review_count_left (const AdiReview *review, int move)
{
  return move == ADI_NO_MOVE ? review->start : adi_review_get_move (review, move)->after;
}
