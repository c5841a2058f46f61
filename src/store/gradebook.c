#include "gradebook.h"

#include "progress-private.h"

/* Rules of thumb, which docs/teachers.md states. */
#define WEAK_PERCENT 60
#define ITEMS_TO_JUDGE 3
#define RECENT_TASKS 3
#define PUZZLES_TO_JUDGE 6
#define PUZZLES_TO_BE_STUCK 20
#define WORDS_TO_BE_WEAK 2

static void
free_topic (gpointer data)
{
  AdiTopic *topic = data;

  g_clear_pointer (&topic->task, adi_task_free);
  g_free (topic->id);
  g_array_unref (topic->marks);
  g_free (topic);
}

void
adi_gradebook_free (AdiGradebook *book)
{
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    g_ptr_array_unref (book->topics[kind]);
  g_ptr_array_unref (book->pupils);
  g_free (book);
}

const AdiScore *
adi_topic_find_mark (const AdiTopic *topic, gint64 pupil)
{
  for (guint i = 0; i < topic->marks->len; i++)
    if (g_array_index (topic->marks, AdiScore, i).pupil->id == pupil)
      return &g_array_index (topic->marks, AdiScore, i);
  return NULL;
}

gboolean
adi_gradebook_needs_help (const AdiGradebook *book, gint64 pupil, const AdiGame *game)
{
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    for (guint i = 0; i < book->topics[kind]->len; i++) {
      const AdiTopic *topic = book->topics[kind]->pdata[i];
      const AdiScore *mark = adi_topic_find_mark (topic, pupil);

      if (mark != NULL && mark->grade == ADI_GRADE_WEAK &&
          topic->games & 1U << adi_game_get_index (game))
        return TRUE;
    }
  return FALSE;
}

static AdiTopic *
add_topic (AdiGradebook *book, AdiTopicKind kind)
{
  AdiTopic *topic = g_new0 (AdiTopic, 1);

  topic->kind = kind;
  topic->marks = g_array_new (FALSE, TRUE, sizeof (AdiScore));
  g_ptr_array_add (book->topics[kind], topic);
  return topic;
}

/* The mark of @pupil, who is the one being read, in the topic @id of @game. */
static AdiScore *
open_mark (AdiGradebook *book, AdiTopicKind kind, const char *id, const AdiGame *game,
           const AdiPlayer *pupil)
{
  AdiTopic *topic = NULL;
  GArray *marks;

  for (guint i = 0; topic == NULL && i < book->topics[kind]->len; i++)
    if (g_str_equal (((AdiTopic *) book->topics[kind]->pdata[i])->id, id))
      topic = book->topics[kind]->pdata[i];
  if (topic == NULL) {
    topic = add_topic (book, kind);
    topic->id = g_strdup (id);
    topic->games = 1U << adi_game_get_index (game);
  }
  marks = topic->marks;
  if (marks->len == 0 || g_array_index (marks, AdiScore, marks->len - 1).pupil != pupil)
    g_array_append_vals (marks, &(AdiScore){ .pupil = pupil }, 1);
  return &g_array_index (marks, AdiScore, marks->len - 1);
}

/* What a grade hangs on, beside the score. */
typedef struct {
  gboolean is_recent;   /* A task: it is one of the pupil's latest. */
  guint open_in_rule;   /* A lesson: the words of its rule that are not put right. */
  gboolean is_mastered; /* An idea. */
} Standing;

static gboolean
is_mostly_wrong (const AdiScore *score)
{
  return 100 * (guint64) score->right < WEAK_PERCENT * (guint64) score->tried;
}

/* The one place that says who needs help. */
static AdiGrade
grade (AdiTopicKind kind, const AdiScore *score, Standing standing)
{
  const AdiMark *mark = &score->mark;
  gboolean weak;
  gboolean good;

  switch (kind) {
  case ADI_TOPIC_TASK:
    if (!mark->begun)
      return ADI_GRADE_NOT_BEGUN;
    good = adi_mark_is_finished (mark) && !is_mostly_wrong (score);
    weak = standing.is_recent && is_mostly_wrong (score) &&
           mark->n_done >= MIN (ITEMS_TO_JUDGE, mark->n_items);
    break;
  case ADI_TOPIC_RULE:
    good = score->right == score->tried;
    weak = standing.open_in_rule >= WORDS_TO_BE_WEAK;
    break;
  case ADI_TOPIC_IDEA:
    good = standing.is_mastered;
    weak = (score->tried >= PUZZLES_TO_JUDGE && is_mostly_wrong (score)) ||
           score->tried >= PUZZLES_TO_BE_STUCK;
    break;
  default:
    good = FALSE;
    weak = score->tried - score->right >= ADI_HARD_ROUNDS_TO_STRUGGLE;
  }
  if (good)
    return ADI_GRADE_GOOD;
  return weak ? ADI_GRADE_WEAK : ADI_GRADE_FAIR;
}

/* @items has those of each task. */
static void
mark_tasks (AdiGradebook *book, const GPtrArray *items, const AdiPlayer *pupil, const GArray *facts)
{
  guint n_begun = 0;

  for (guint i = 0; i < items->len; i++) {
    AdiTopic *topic = book->topics[ADI_TOPIC_TASK]->pdata[i];
    AdiScore score = { .pupil = pupil };

    if (!adi_task_is_for (topic->task, pupil))
      continue;
    score.mark = adi_task_mark (topic->task->id, items->pdata[i], facts);
    score.tried = 2 * score.mark.n_done;
    score.right = adi_mark_count_halves (&score.mark);
    n_begun += score.mark.begun;
    score.grade = grade (topic->kind, &score, (Standing){ .is_recent = n_begun <= RECENT_TASKS });
    g_array_append_val (topic->marks, score);
  }
}

/* Slips that break no rule have nothing in common, so each of their patterns stands alone. */
static guint
count_open_in_rule (const GPtrArray *words, const char *lesson, const AdiScore *score)
{
  AdiSpellingRule rule = ADI_SPELLING_OTHER;
  AdiSpellingPattern pattern;
  guint open = 0;

  if (adi_spelling_pattern_parse (lesson, &pattern))
    rule = adi_spelling_pattern_get_rule (pattern);
  else
    adi_spelling_rule_parse (lesson, &rule);
  if (rule == ADI_SPELLING_OTHER)
    return score->tried - score->right;
  for (guint i = 0; i < words->len; i++) {
    const AdiMisspeltWord *word = words->pdata[i];

    open += !word->put_right && word->rules & 1U << rule;
  }
  return open;
}

static void
mark_rules (AdiGradebook *book, const AdiPlayer *pupil, const GArray *facts)
{
  g_autoptr (GPtrArray) words = adi_gradebook_gather_misspelt (facts);

  for (guint i = 0; i < words->len; i++) {
    const AdiMisspeltWord *word = words->pdata[i];
    g_autoptr (GPtrArray) lessons = adi_misspelt_word_list_lessons (word);

    for (guint l = 0; l < lessons->len; l++) {
      const char *id = lessons->pdata[l];
      AdiScore *score = open_mark (book, ADI_TOPIC_RULE, id, adi_game_get_usual (), pupil);

      score->tried++;
      score->right += word->put_right;
      score->grade = grade (ADI_TOPIC_RULE, score,
                            (Standing){ .open_in_rule = count_open_in_rule (words, id, score) });
    }
  }
}

static void
mark_ideas (AdiGradebook *book, const AdiPlayer *pupil, const GArray *facts)
{
  const AdiFact *all = (const AdiFact *) facts->data;

  for (guint i = 0; i < facts->len;) {
    const char *id = all[i].subject;
    const AdiGame *game = NULL;
    AdiIdea idea = { 0 };
    AdiScore *score;

    /* An English word may be spelt like a stop's id. */
    for (; i < facts->len && g_str_equal (all[i].subject, id); i++)
      if (all[i].word == NULL) {
        adi_idea_add (&idea, &all[i]);
        game = all[i].game;
      }
    if ((idea.tried == 0 && !idea.mastered) || g_str_equal (id, ADI_DAILY_SUBJECT))
      continue;
    score = open_mark (book, ADI_TOPIC_IDEA, id, game, pupil);
    score->tried = idea.tried;
    score->right = idea.solved;
    score->grade = grade (ADI_TOPIC_IDEA, score, (Standing){ .is_mastered = idea.mastered });
  }
}

static void
mark_game (AdiGradebook *book, AdiDatabase *database, const AdiPlayer *pupil, const AdiGame *game)
{
  g_autoptr (AdiRows) rounds = adi_database_query (
      database, "SELECT ease FROM results WHERE player = ? AND game = ?" ADI_LATEST_FIRST, "xsi",
      pupil->id, game->id, ADI_RECENT_ROUNDS);
  AdiScore score = { .pupil = pupil };

  for (; adi_rows_next (rounds); score.tried++)
    score.right += adi_rows_get_number (rounds, 0) != ADI_EASE_HARD;
  score.grade = grade (ADI_TOPIC_GAME, &score, (Standing){ 0 });
  if (score.grade == ADI_GRADE_WEAK)
    *open_mark (book, ADI_TOPIC_GAME, game->id, game, pupil) = score;
}

/* By grade, then by the share that was right, then by how much was wrong. */
static int
compare_marks (gconstpointer first, gconstpointer second)
{
  const AdiScore *a = first;
  const AdiScore *b = second;
  gint64 share = (gint64) a->right * b->tried - (gint64) b->right * a->tried;

  if (a->grade != b->grade)
    return (int) a->grade - (int) b->grade;
  if (share != 0)
    return share < 0 ? -1 : 1;
  return (int) (b->tried - b->right) - (int) (a->tried - a->right);
}

/* What is still wrong, among the pupils who are not yet good at it. */
static guint
count_wrong (const AdiTopic *topic)
{
  guint wrong = 0;

  for (guint i = 0; i < topic->marks->len; i++) {
    const AdiScore *mark = &g_array_index (topic->marks, AdiScore, i);

    if (mark->grade != ADI_GRADE_GOOD)
      wrong += mark->tried - mark->right;
  }
  return wrong;
}

static int
compare_topics (gconstpointer first, gconstpointer second)
{
  const AdiTopic *a = *(AdiTopic *const *) first;
  const AdiTopic *b = *(AdiTopic *const *) second;

  if (a->n_weak != b->n_weak)
    return (int) b->n_weak - (int) a->n_weak;
  return (int) count_wrong (b) - (int) count_wrong (a);
}

/* GLib's sorts are stable, so pupils who are level stay in the teacher's order. */
static void
rank (GPtrArray *topics, AdiTopicKind kind)
{
  for (guint i = topics->len; i-- > 0;) {
    AdiTopic *topic = topics->pdata[i];

    g_array_sort (topic->marks, compare_marks);
    for (guint m = 0; m < topic->marks->len; m++)
      topic->n_weak += g_array_index (topic->marks, AdiScore, m).grade == ADI_GRADE_WEAK;
    /* A task for pupils who are not in this book. */
    if (kind == ADI_TOPIC_TASK && topic->task->pupils != NULL && topic->marks->len == 0)
      g_ptr_array_remove_index (topics, i);
  }
  if (kind != ADI_TOPIC_TASK)
    g_ptr_array_sort (topics, compare_topics);
}

static gboolean
is_begun (const AdiTopic *topic)
{
  for (guint i = 0; i < topic->marks->len; i++)
    if (g_array_index (topic->marks, AdiScore, i).mark.begun)
      return TRUE;
  return FALSE;
}

static int
compare_begun (gconstpointer first, gconstpointer second)
{
  return is_begun (*(AdiTopic *const *) second) - is_begun (*(AdiTopic *const *) first);
}

void
adi_gradebook_put_results_first (AdiGradebook *book)
{
  g_ptr_array_sort (book->topics[ADI_TOPIC_TASK], compare_begun);
}

/* Adds a topic for each of @group's tasks, and returns the items of each. */
static GPtrArray *
add_tasks (AdiGradebook *book, AdiProgress *progress, gint64 group)
{
  g_autoptr (GPtrArray) tasks = adi_tasks_list (progress, group);
  GPtrArray *items = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  g_ptr_array_set_free_func (tasks, NULL);
  for (guint i = 0; i < tasks->len; i++) {
    AdiTopic *topic = add_topic (book, ADI_TOPIC_TASK);
    GPtrArray *own;

    topic->task = tasks->pdata[i];
    own = adi_tasks_list_items (progress, topic->task->id);
    for (guint place = 0; place < own->len; place++)
      topic->games |= 1U << adi_game_get_index (((AdiTaskItem *) own->pdata[place])->game);
    g_ptr_array_add (items, own);
  }
  return items;
}

/* Takes @pupils. */
static AdiGradebook *
read_book (AdiProgress *progress, gint64 group, GPtrArray *pupils)
{
  AdiGradebook *book = g_new (AdiGradebook, 1);
  g_autoptr (GPtrArray) items = NULL;

  book->pupils = pupils;
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    book->topics[kind] = g_ptr_array_new_with_free_func (free_topic);
  items = add_tasks (book, progress, group);
  for (guint i = 0; i < pupils->len; i++) {
    const AdiPlayer *pupil = pupils->pdata[i];
    g_autoptr (GArray) facts = adi_facts_list (progress, pupil->id, NULL, ADI_ANY_TASK);

    mark_tasks (book, items, pupil, facts);
    mark_rules (book, pupil, facts);
    mark_ideas (book, pupil, facts);
    for (guint game = 0; game < ADI_N_GAMES; game++)
      mark_game (book, adi_progress_get_database (progress), pupil, adi_games[game]);
  }
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    rank (book->topics[kind], kind);
  return book;
}

AdiGradebook *
adi_gradebook_new_for_group (AdiProgress *progress, gint64 group)
{
  return read_book (progress, group, adi_groups_list_pupils (progress, group));
}

AdiGradebook *
adi_gradebook_new_for_pupil (AdiProgress *progress, gint64 pupil)
{
  GPtrArray *pupils = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_player_free);
  AdiPlayer *player = adi_players_get (progress, pupil);

  if (player != NULL)
    g_ptr_array_add (pupils, player);
  return read_book (progress, player != NULL ? player->group : ADI_NO_GROUP, pupils);
}
