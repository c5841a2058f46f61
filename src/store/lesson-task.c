/* The words of a lesson's task and worksheet. */

#include "lesson.h"
#include "practice.h"

#define MISSED_IN_TASK 6
#define NEW_IN_TASK 6
#define MISSED_ON_PAPER 4
#define WORDS_ON_PAPER 12
#define RIVALS_ON_PAPER 4
#define DAYS_TO_DO 7

/* @pupils, here and below, is of AdiLessonPupil. Of two middle levels, this is the lower. */
static AdiLevel
find_middle_level (AdiProgress *progress, const GPtrArray *pupils)
{
  guint counts[ADI_N_LEVELS] = { 0 };

  for (guint i = 0; i < pupils->len; i++)
    counts[adi_players_get_level (progress, ((AdiLessonPupil *) pupils->pdata[i])->pupil->id,
                                  adi_game_get_usual (), ADI_LEVEL_NORMAL)]++;
  if (2 * counts[ADI_LEVEL_EASY] >= MAX (pupils->len, 1))
    return ADI_LEVEL_EASY;
  return 2 * counts[ADI_LEVEL_HARD] > pupils->len ? ADI_LEVEL_HARD : ADI_LEVEL_NORMAL;
}

static guint
count_who_saw (AdiProgress *progress, const GPtrArray *pupils, const char *word)
{
  g_autofree char *subject = adi_fact_make_subject (word);
  guint count = 0;

  for (guint i = 0; i < pupils->len; i++) {
    const AdiLessonPupil *pupil = pupils->pdata[i];
    g_autoptr (GArray) facts = adi_facts_list (progress, pupil->pupil->id, subject, ADI_ANY_TASK);
    g_autoptr (AdiRows) row = adi_practice_query_word (progress, pupil->pupil->id, word);

    count += facts->len > 0 || adi_rows_next (row);
  }
  return count;
}

/* Adds @word with the clue that @pupil had for it, or else with the one in @known. */
static void
add_missed_word (AdiWordList *words, AdiProgress *progress, const AdiLessonPupil *pupil,
                 const char *word, const AdiWordList *known)
{
  g_autoptr (AdiRows) row = adi_practice_query_word (progress, pupil->pupil->id, word);
  const AdiEntry *lent = adi_word_list_find (known, word);
  AdiEntry entry = { .word = word, .level = ADI_LEVEL_NORMAL };
  gboolean borrows;

  if (adi_rows_next (row)) {
    entry.clue = adi_rows_get_text (row, 0);
    entry.picture = adi_rows_get_text (row, 1);
  }
  borrows = lent != NULL && *(entry.clue ?: "") == '\0' &&
            (*(entry.picture ?: "") == '\0' || g_str_equal (entry.picture, lent->picture));
  adi_word_list_add (words, borrows ? lent : &entry, NULL);
}

static gboolean
has_any (const AdiLessonPupil *pupil, const AdiWordList *words)
{
  for (guint i = 0; i < pupil->words->len; i++)
    if (adi_word_list_find (words, pupil->words->pdata[i]) != NULL)
      return TRUE;
  return FALSE;
}

/* A pupil who has no word of her own among @words outweighs all those who have. */
static guint
weigh (const GPtrArray *pupils, const AdiWordList *words, const char *word)
{
  guint weight = 0;

  for (guint i = 0; i < pupils->len; i++) {
    const AdiLessonPupil *pupil = pupils->pdata[i];

    if (g_ptr_array_find_with_equal_func (pupil->words, word, g_str_equal, NULL))
      weight += has_any (pupil, words) ? 1 : pupils->len;
  }
  return weight;
}

static AdiWordList *
choose_missed (AdiProgress *progress, const GPtrArray *pupils, const AdiWordList *known,
               guint wanted)
{
  AdiWordList *words = adi_word_list_new ();

  for (; wanted > 0; wanted--) {
    const AdiLessonPupil *owner = NULL;
    const char *best = NULL;
    guint most = 0;

    for (guint i = 0; i < pupils->len; i++) {
      const AdiLessonPupil *pupil = pupils->pdata[i];

      for (guint w = 0; w < pupil->words->len; w++) {
        const char *word = pupil->words->pdata[w];
        guint weight = adi_word_list_find (words, word) == NULL ? weigh (pupils, words, word) : 0;

        if (weight > most) {
          most = weight;
          best = word;
          owner = pupil;
        }
      }
    }
    if (best != NULL)
      add_missed_word (words, progress, owner, best, known);
  }
  return words;
}

typedef struct {
  const AdiEntry *entry;
  guint cost;
} Candidate;

static int
compare_costs (gconstpointer first, gconstpointer second)
{
  return (int) ((const Candidate *) first)->cost - (int) ((const Candidate *) second)->cost;
}

/* Of Candidate: first those that the fewest have seen, then the nearest to their level. */
static GArray *
rank_new (AdiProgress *progress, const GPtrArray *pupils, const GPtrArray *entries)
{
  GArray *ranked = g_array_new (FALSE, FALSE, sizeof (Candidate));
  int level = (int) find_middle_level (progress, pupils);

  for (guint i = 0; i < entries->len; i++) {
    const AdiEntry *entry = entries->pdata[i];
    Candidate candidate = { entry, ADI_N_LEVELS * count_who_saw (progress, pupils, entry->word) +
                                       ABS ((int) entry->level - level) };

    g_array_append_val (ranked, candidate);
  }
  g_array_sort (ranked, compare_costs);
  return ranked;
}

/* A missed word and a new one by turns, so that neither kind is left for when she is tired. */
static AdiWordList *
choose_words (AdiProgress *progress, const AdiLessonGuide *guide, const GPtrArray *pupils,
              const AdiWordList *known, AdiLessonShare share)
{
  gboolean is_task = share == ADI_LESSON_WORDS_FOR_TASK;
  g_autoptr (AdiWordList) own = adi_lesson_words_select (guide, known);
  g_autoptr (GPtrArray) entries = adi_lesson_words_get_share (guide, own, share);
  g_autoptr (GArray) ranked = rank_new (progress, pupils, entries);
  g_autoptr (AdiWordList) missed =
      choose_missed (progress, pupils, known, is_task ? MISSED_IN_TASK : MISSED_ON_PAPER);
  guint n_missed = adi_word_list_get_size (missed);
  guint wanted = is_task ? NEW_IN_TASK : WORDS_ON_PAPER - n_missed;
  AdiWordList *words = adi_word_list_new ();

  for (guint i = 0; i < MAX (n_missed, ranked->len); i++) {
    const AdiEntry *entry = i < ranked->len ? g_array_index (ranked, Candidate, i).entry : NULL;

    if (i < n_missed)
      adi_word_list_add (words, adi_word_list_get (missed, i), NULL);
    if (entry != NULL && wanted > 0 && adi_word_list_find (missed, entry->word) == NULL)
      wanted -= adi_word_list_add (words, entry, NULL);
  }
  return words;
}

gboolean
adi_lesson_assign (AdiProgress *progress, const AdiGroupLesson *lesson, const char *title,
                   guint *n_pupils, GError **error)
{
  g_autoptr (AdiGroupLesson) fresh = adi_lesson_read (progress, lesson->group, lesson->guide);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GPtrArray) pupils = g_ptr_array_new ();
  g_autofree gint64 *ids = g_new (gint64, fresh->pupils->len);
  g_autoptr (AdiWordList) known = NULL;
  g_autoptr (AdiWordList) words = NULL;
  AdiTaskPlan plan = { .group = lesson->group,
                       .kind = ADI_TASK_WRITE,
                       .title = title,
                       .language = "es",
                       .pupils = ids,
                       .due_at = adi_task_get_deadline (now, DAYS_TO_DO),
                       .lesson = lesson->guide->id };

  for (guint i = 0; i < fresh->pupils->len; i++) {
    AdiLessonPupil *pupil = &g_array_index (fresh->pupils, AdiLessonPupil, i);

    if (!pupil->has_task) {
      ids[plan.n_pupils++] = pupil->pupil->id;
      g_ptr_array_add (pupils, pupil);
    }
  }
  *n_pupils = plan.n_pupils;
  if (plan.n_pupils == 0)
    return TRUE;
  known = adi_lesson_words_load ();
  words = choose_words (progress, lesson->guide, pupils, known, ADI_LESSON_WORDS_FOR_TASK);
  return adi_tasks_add_words (progress, &plan, words, error) != ADI_NO_TASK;
}

/* A missed word whose slip was not a usual one has no spot, and is left to the task. */
static void
add_gapped (AdiWordList *words, guint64 *gaps, const AdiLessonGuide *guide, const AdiEntry *entry)
{
  g_autofree char *slip =
      adi_lesson_guide_misspell (guide, entry->word, gaps + adi_word_list_get_size (words));

  if (slip != NULL)
    adi_word_list_add (words, entry, NULL);
}

AdiWordList *
adi_lesson_make_worksheet (AdiProgress *progress, const AdiGroupLesson *lesson, guint64 **gaps)
{
  const AdiLessonGuide *rival = adi_lesson_guide_get_rival (lesson->guide);
  g_autoptr (GPtrArray) pupils = g_ptr_array_new ();
  g_autoptr (GPtrArray) nobody = g_ptr_array_new ();
  g_autoptr (AdiWordList) known = adi_lesson_words_load ();
  g_autoptr (AdiWordList) chosen = NULL;
  g_autoptr (AdiWordList) rivals = NULL;
  AdiWordList *words = adi_word_list_new ();

  for (guint i = 0; i < lesson->pupils->len; i++)
    g_ptr_array_add (pupils, &g_array_index (lesson->pupils, AdiLessonPupil, i));
  chosen = choose_words (progress, lesson->guide, pupils, known, ADI_LESSON_WORDS_FOR_PAPER);
  rivals = rival != NULL ? choose_words (progress, rival, nobody, known, ADI_LESSON_WORDS_FOR_PAPER)
                         : adi_word_list_new ();
  *gaps = g_new0 (guint64, WORDS_ON_PAPER + RIVALS_ON_PAPER);
  for (guint i = 0; i < adi_word_list_get_size (chosen); i++)
    add_gapped (words, *gaps, lesson->guide, adi_word_list_get (chosen, i));
  /* Without these, one letter would fill every gap. */
  for (guint i = 0; i < MIN (adi_word_list_get_size (rivals), RIVALS_ON_PAPER); i++)
    add_gapped (words, *gaps, rival, adi_word_list_get (rivals, i));
  return words;
}
