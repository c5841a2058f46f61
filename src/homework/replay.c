#include "replay.h"

#include "deal.h"
#include "game-play.h"
#include "letters.h"
#include "walk-course.h"
#include "word-language.h"

#define DIGEST_DIGITS 13
/* Of one item. No child takes so many, and the rest are not played. */
#define MAX_STEPS 600

gint64
adi_reply_digest (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *digits = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  digits = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  digits[DIGEST_DIGITS] = '\0';
  return g_ascii_strtoll (digits, NULL, 16) + 1;
}

/* One item, as it is played. */
typedef struct {
  const AdiTask *task;
  const AdiTaskItem *item;
  const AdiStep *steps;
  guint n_steps;
  gboolean is_typed;
  gint64 last_at; /* Of her last move, */
  gint64 at;      /* and of this step. */
  gint64 history; /* The digest of the steps so far. */
  GArray *facts;
} Replay;

static void
note_step (Replay *replay, const AdiStep *step)
{
  replay->at =
      MAX (replay->last_at - step->earlier, MIN (replay->task->created_at, replay->last_at));
  replay->history = adi_reply_digest ("%" G_GINT64_FORMAT " %u %s", replay->history, step->kind,
                                      step->text ?: "");
}

static void
keep_fact (Replay *replay, AdiFact fact)
{
  fact.id = adi_reply_digest ("%" G_GINT64_FORMAT " %s", replay->history,
                              adi_fact_kind_get_id (fact.kind));
  fact.task = replay->task->id;
  fact.at = replay->at * G_USEC_PER_SEC;
  adi_facts_append (replay->facts, &fact);
}

static void
keep_facts (Replay *replay, const GArray *facts, guint first)
{
  for (guint i = first; i < facts->len; i++)
    keep_fact (replay, g_array_index (facts, AdiFact, i));
}

/* Returns FALSE for another real word, which is not played. */
static gboolean
play_guess (Replay *replay, AdiMatch *match, const char *typed, const char *language)
{
  g_autofree char *guess = adi_letters_clean (typed, NULL);
  g_autofree char *move = g_strconcat ("guess ", guess, NULL);
  g_autofree char *excuse = adi_game_weigh_word (
      adi_match_get_view (match, 0), adi_match_get_setup (match)->rounds, language, &move);

  if (excuse == NULL)
    adi_match_play (match, 0, move, NULL);
  else
    keep_fact (replay, (AdiFact){ .kind = ADI_FACT_OFFERED,
                                  .game = replay->item->game,
                                  .subject = replay->item->subject,
                                  .word = replay->item->text,
                                  .text = guess,
                                  .language = (char *) language });
  return excuse == NULL;
}

static void
play_hint (AdiMatch *match)
{
  const AdiView *view = adi_match_get_view (match, 0);
  gboolean instead = FALSE;
  const char *move = adi_game_get_play (view->game)->get_hint_move (view, &instead);

  if (!instead)
    adi_match_play (match, 0, "hint", NULL);
  if (move != NULL)
    adi_match_play (match, 0, move, NULL);
}

static void
replay_word (Replay *replay)
{
  const char *language = adi_word_language_get (replay->task->language)->id;
  g_autoptr (AdiMatch) match =
      adi_deal_task_item (replay->task, replay->item, ADI_LEVEL_NORMAL, NULL, NULL);

  for (guint i = 0; i < replay->n_steps && match != NULL && !adi_match_is_over (match); i++) {
    const AdiStep *step = &replay->steps[i];
    guint played = adi_match_count_moves (match);
    g_autoptr (GArray) facts = NULL;
    gboolean was_played = TRUE;

    note_step (replay, step);
    if (step->kind < ADI_STEP_WORD)
      play_guess (replay, match, adi_letter_get_text (step->kind), language);
    else if (step->kind == ADI_STEP_WORD || step->kind == ADI_STEP_TEXT)
      was_played = play_guess (replay, match, step->text ?: replay->item->text, language);
    else if (step->kind == ADI_STEP_HINT)
      play_hint (match);
    else
      adi_match_play (match, 0, step->kind == ADI_STEP_CLUE ? "clue" : "give-up", NULL);
    facts = adi_facts_of_match (match, 0, played, language);
    keep_facts (replay, facts, 0);
    /* As in class it costs nothing, so the word stays open for her next message. */
    if (replay->is_typed && !was_played)
      break;
  }
}

static void
replay_stop (Replay *replay, const AdiStop *stop)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  gboolean recorded = FALSE;
  guint hints = 0;
  AdiCourse course;

  adi_course_init (&course, NULL, ADI_NO_PLAYER, rand);
  adi_course_begin (&course, ADI_COURSE_TASK, stop);
  for (guint i = 0; i < replay->n_steps && !adi_course_get_item (&course).ended; i++) {
    AdiStepKind kind = replay->steps[i].kind;
    guint known = course.unsaved->len;

    note_step (replay, &replay->steps[i]);
    if (kind == ADI_STEP_HINT)
      adi_course_note_hint (&course, stop, ++hints > 1 ? ADI_FACT_HINT : ADI_FACT_REMINDED);
    /* As in class, a puzzle counts once: at its first miss, or else when it is solved. */
    if (!recorded && (kind == ADI_STEP_PUZZLE_WRONG || hints > 1)) {
      adi_course_record (&course, stop, hints > 1 ? ADI_FACT_HELPED : ADI_FACT_MISSED);
      recorded = TRUE;
    } else if (kind == ADI_STEP_PUZZLE_DONE) {
      if (!recorded)
        adi_course_record (&course, stop, ADI_FACT_SOLVED);
      recorded = FALSE;
      hints = 0;
    }
    keep_facts (replay, course.unsaved, known);
    if (kind == ADI_STEP_END)
      keep_fact (
          replay,
          (AdiFact){ .kind = ADI_FACT_LOST, .game = stop->game, .subject = replay->item->subject });
  }
  adi_course_clear (&course);
}

GArray *
adi_reply_replay (const AdiHomeReply *reply, const AdiTask *task, const GPtrArray *items, gint64 at)
{
  const AdiStep *steps = (const AdiStep *) reply->steps->data;
  Replay replay = {
    .task = task, .is_typed = reply->run == 0, .last_at = at, .facts = adi_facts_new ()
  };

  for (guint i = 0; i < reply->steps->len && steps[i].place < items->len;) {
    guint first = i;

    while (i < reply->steps->len && steps[i].place == steps[first].place)
      i++;
    replay.item = items->pdata[steps[first].place];
    replay.steps = &steps[first];
    replay.n_steps = MIN (i - first, MAX_STEPS);
    replay.history = adi_reply_digest ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s", task->id,
                                       reply->run, replay.item->text);
    if (task->kind == ADI_TASK_PATH && adi_stop_find (replay.item->text) != NULL)
      replay_stop (&replay, adi_stop_find (replay.item->text));
    else if (task->kind != ADI_TASK_PATH && adi_game_has_words (replay.item->game))
      replay_word (&replay);
  }
  return replay.facts;
}
