#include "lesson.h"

#include "gradebook.h"
#include "word-language.h"

/* Rules of thumb, which docs/marks.md states. */
#define LESSONS_TO_TEACH 3
#define DAYS_OF_RESULTS 28
#define WORDS_TO_JUDGE 3
#define IMPROVED_PERCENT 75

/* What is read once for all the lessons. */
typedef struct {
  AdiProgress *progress;
  gint64 group;
  GPtrArray *roster;
  GPtrArray *facts;    /* For each pupil, those about Spanish words. */
  GPtrArray *misspelt; /* For each pupil, her AdiMisspeltWord. */
  GPtrArray *tasks;
} Records;

static void
clear_records (Records *records)
{
  g_ptr_array_unref (records->roster);
  g_ptr_array_unref (records->facts);
  g_ptr_array_unref (records->misspelt);
  g_ptr_array_unref (records->tasks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Records, clear_records)

static Records
read_records (AdiProgress *progress, gint64 group)
{
  Records records = {
    .progress = progress,
    .group = group,
    .roster = adi_groups_list_pupils (progress, group),
    .facts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .misspelt = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
    .tasks = adi_tasks_list (progress, group),
  };

  for (guint i = 0; i < records.roster->len; i++) {
    const AdiPlayer *pupil = records.roster->pdata[i];
    g_autoptr (GArray) all = adi_facts_list (progress, pupil->id, NULL, ADI_ANY_TASK);
    GArray *facts = adi_facts_new ();

    for (guint f = 0; f < all->len; f++) {
      const AdiFact *fact = &g_array_index (all, AdiFact, f);

      if (fact->word != NULL && adi_word_language_get (fact->language)->spelt_as_spanish)
        adi_facts_append (facts, fact);
    }
    g_ptr_array_add (records.facts, facts);
    g_ptr_array_add (records.misspelt, adi_gradebook_gather_misspelt (facts));
  }
  return records;
}

static gboolean
breaks (const AdiLessonGuide *guide, const AdiFact *fact)
{
  return fact->verdict == ADI_WRITTEN_MISSPELT &&
         adi_lesson_guide_covers (guide, fact->rules, fact->patterns);
}

/* A task's time has no fraction of a second. */
static gboolean
is_before (const AdiFact *fact, const AdiTask *task)
{
  return fact->task != task->id && fact->at / G_USEC_PER_SEC <= task->created_at;
}

/* Counts one word, by those of its facts that are in @task, or else by those from before it.
 * Another kind of mistake does not count against the rule, and after a hint a right word shows
 * nothing. */
static AdiTally
judge_word (const AdiLessonGuide *guide, const AdiFact *first, const AdiFact *end,
            const AdiTask *task, gboolean in_task)
{
  gboolean hinted = FALSE;
  gboolean kept = FALSE;

  for (const AdiFact *fact = first; fact < end; fact++) {
    if (in_task ? fact->task != task->id : !is_before (fact, task))
      continue;
    if (breaks (guide, fact))
      return (AdiTally){ 1, 0 };
    hinted |= fact->kind == ADI_FACT_HINT;
    kept |= !hinted && fact->kind == ADI_FACT_WROTE &&
            (fact->verdict == ADI_WRITTEN_RIGHT || fact->verdict == ADI_WRITTEN_MISSPELT);
  }
  return (AdiTally){ kept, kept };
}

/* The subjects that the pupils of @task had missed. The worksheet shows them to all. */
static GHashTable *
find_missed_before (const Records *records, const AdiLessonGuide *guide, const AdiTask *task)
{
  GHashTable *missed = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < records->roster->len; i++) {
    const GArray *facts = records->facts->pdata[i];

    for (guint f = 0; f < facts->len; f++) {
      const AdiFact *fact = &g_array_index (facts, AdiFact, f);

      if (is_before (fact, task) && breaks (guide, fact))
        g_hash_table_add (missed, fact->subject);
    }
  }
  return missed;
}

/* What the pupils of one lesson share, so that the coach is asked once. */
typedef struct {
  const AdiLessonGuide *guide;
  const AdiTask *task;
  GHashTable *missed; /* Of that task. */
  GHashTable *slips;  /* Each word to a misspelling, or to NULL if it is not of the lesson. */
} Judge;

static gboolean
is_exercised (Judge *judge, char *word)
{
  if (!g_hash_table_contains (judge->slips, word))
    g_hash_table_insert (judge->slips, word, adi_lesson_guide_misspell (judge->guide, word, NULL));
  return g_hash_table_lookup (judge->slips, word) != NULL;
}

static void
add_word (Judge *judge, AdiLessonResult *result, const AdiFact *first, const AdiFact *end)
{
  gboolean is_new =
      first->task == judge->task->id && !g_hash_table_contains (judge->missed, first->subject);
  AdiTally word = judge_word (judge->guide, first, end, judge->task, is_new);
  AdiTally *tally = is_new ? &result->after : &result->before;

  if (word.right == 0 || is_exercised (judge, first->word)) {
    tally->tried += word.tried;
    tally->right += word.right;
  }
}

static AdiGain
find_gain (AdiTally before, AdiTally after, gboolean is_over)
{
  if (!is_over)
    return ADI_GAIN_PENDING;
  if (after.tried < WORDS_TO_JUDGE)
    return ADI_GAIN_UNKNOWN;
  if (100 * after.right < IMPROVED_PERCENT * after.tried)
    return ADI_GAIN_NOT_YET;
  return after.right == after.tried || before.tried == 0 ||
                 after.right * before.tried > before.right * after.tried
             ? ADI_GAIN_IMPROVED
             : ADI_GAIN_NOT_YET;
}

static AdiLessonResult
judge_pupil (Judge *judge, const AdiPlayer *pupil, const GArray *facts, gboolean is_over)
{
  AdiLessonResult result = { .pupil = pupil };

  for (guint i = 0; i < facts->len;) {
    const AdiFact *first = &g_array_index (facts, AdiFact, i);

    while (i < facts->len &&
           g_str_equal (g_array_index (facts, AdiFact, i).subject, first->subject))
      i++;
    add_word (judge, &result, first, &g_array_index (facts, AdiFact, i));
  }
  result.gain = find_gain (result.before, result.after, is_over);
  return result;
}

/* The latest task of the lesson that was for @pupil, or with NULL for anybody. */
static const AdiTask *
find_task (const Records *records, const AdiLessonGuide *guide, const AdiPlayer *pupil)
{
  for (guint i = 0; i < records->tasks->len; i++) {
    const AdiTask *task = records->tasks->pdata[i];

    if (g_strcmp0 (task->lesson, guide->id) == 0 &&
        (pupil == NULL || adi_task_is_for (task, pupil)))
      return task;
  }
  return NULL;
}

/* Her latest way of writing @word that shows this lesson's mistake. */
static const char *
find_written (const AdiLessonGuide *guide, const AdiMisspeltWord *word)
{
  for (guint i = 0; i + 1 < word->written->len; i++) {
    AdiSpelling spelling = adi_spelling_check (word->word, word->written->pdata[i], "es");

    if (adi_lesson_guide_covers (guide, spelling.rules, spelling.patterns))
      return word->written->pdata[i];
  }
  return word->written->pdata[word->written->len - 1];
}

static void
clear_pupil (gpointer data)
{
  AdiLessonPupil *pupil = data;

  g_ptr_array_unref (pupil->words);
  g_ptr_array_unref (pupil->written);
}

/* Adds her if she has a word to put right that she missed after @since. */
static void
add_pupil (AdiGroupLesson *lesson, AdiLessonPupil pupil, const GPtrArray *misspelt, gint64 since)
{
  for (guint i = 0; i < misspelt->len; i++) {
    const AdiMisspeltWord *word = misspelt->pdata[i];

    if (word->put_right || word->written_at <= since ||
        !adi_lesson_guide_covers (lesson->guide, word->rules, word->patterns))
      continue;
    if (pupil.words == NULL) {
      pupil.words = g_ptr_array_new_with_free_func (g_free);
      pupil.written = g_ptr_array_new_with_free_func (g_free);
      g_array_append_val (lesson->pupils, pupil);
    }
    g_ptr_array_add (pupil.words, g_strdup (word->word));
    g_ptr_array_add (pupil.written, g_strdup (find_written (lesson->guide, word)));
  }
}

static void
read_pupil (const Records *records, guint index, AdiGroupLesson *lesson, Judge *judge)
{
  AdiLessonPupil pupil = { .pupil = records->roster->pdata[index] };
  const AdiTask *task = find_task (records, lesson->guide, pupil.pupil);
  gint64 since = -1;

  if (task != NULL) {
    g_autoptr (GPtrArray) items = adi_tasks_list_items (records->progress, task->id);
    AdiMark mark = adi_task_mark (task->id, items, records->facts->pdata[index]);
    AdiLessonResult result;

    if (task != judge->task) {
      g_clear_pointer (&judge->missed, g_hash_table_unref);
      judge->missed = find_missed_before (records, lesson->guide, task);
      judge->task = task;
    }
    pupil.has_task = !task->closed && !adi_mark_is_finished (&mark);
    result = judge_pupil (judge, pupil.pupil, records->facts->pdata[index], !pupil.has_task);
    g_array_append_val (lesson->results, result);
    /* The task may have had no room for each word that she once missed. */
    if (result.gain == ADI_GAIN_IMPROVED)
      since = task->created_at;
  }
  add_pupil (lesson, pupil, records->misspelt->pdata[index], since);
}

static AdiGroupLesson *
read_lesson (const Records *records, const AdiLessonGuide *guide)
{
  g_autoptr (GHashTable) slips = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Judge judge = { .guide = guide, .slips = slips };
  AdiGroupLesson *lesson = g_new (AdiGroupLesson, 1);

  *lesson = (AdiGroupLesson){ .guide = guide,
                              .group = records->group,
                              .pupils = g_array_new (FALSE, FALSE, sizeof (AdiLessonPupil)),
                              .results = g_array_new (FALSE, FALSE, sizeof (AdiLessonResult)),
                              .roster = g_ptr_array_ref (records->roster) };
  g_array_set_clear_func (lesson->pupils, clear_pupil);
  for (guint i = 0; i < records->roster->len; i++)
    read_pupil (records, i, lesson, &judge);
  g_clear_pointer (&judge.missed, g_hash_table_unref);
  return lesson;
}

AdiGroupLesson *
adi_lesson_read (AdiProgress *progress, gint64 group, const AdiLessonGuide *guide)
{
  g_auto (Records) records = read_records (progress, group);

  return read_lesson (&records, guide);
}

void
adi_lesson_free (AdiGroupLesson *lesson)
{
  g_array_unref (lesson->pupils);
  g_array_unref (lesson->results);
  g_ptr_array_unref (lesson->roster);
  g_free (lesson);
}

static int
count_words (const AdiGroupLesson *lesson)
{
  guint count = 0;

  for (guint i = 0; i < lesson->pupils->len; i++)
    count += g_array_index (lesson->pupils, AdiLessonPupil, i).words->len;
  return (int) count;
}

static int
compare_lessons (gconstpointer first, gconstpointer second)
{
  const AdiGroupLesson *a = *(AdiGroupLesson *const *) first;
  const AdiGroupLesson *b = *(AdiGroupLesson *const *) second;

  if (a->pupils->len != b->pupils->len)
    return (int) b->pupils->len - (int) a->pupils->len;
  return count_words (b) - count_words (a);
}

GPtrArray *
adi_lessons_list (AdiProgress *progress, gint64 group, gint64 now)
{
  g_auto (Records) records = read_records (progress, group);
  GPtrArray *lessons = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_lesson_free);

  for (guint i = 0; i < ADI_N_LESSONS; i++)
    g_ptr_array_add (lessons, read_lesson (&records, &adi_lesson_guides[i]));
  g_ptr_array_sort (lessons, compare_lessons);
  for (guint i = lessons->len; i-- > 0;) {
    const AdiGroupLesson *lesson = lessons->pdata[i];
    const AdiTask *task = find_task (&records, lesson->guide, NULL);
    gboolean is_recent = lesson->results->len > 0 &&
                         now - task->created_at <= (gint64) DAYS_OF_RESULTS * 24 * 60 * 60;

    if (!is_recent && (i >= LESSONS_TO_TEACH || lesson->pupils->len == 0))
      g_ptr_array_remove_index (lessons, i);
  }
  return lessons;
}

guint
adi_lesson_count_unassigned (const AdiGroupLesson *lesson)
{
  guint count = 0;

  for (guint i = 0; i < lesson->pupils->len; i++)
    count += !g_array_index (lesson->pupils, AdiLessonPupil, i).has_task;
  return count;
}
