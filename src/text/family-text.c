#include "family-text.h"

#include "game-text.h"
#include "gradebook-text.h"
#include "path-text.h"

#include <glib/gi18n.h>

/* With every section full, these keep it to one page of the shorter paper, unless rows wrap. */
#define MAX_TASKS 5
#define MAX_WORDS 7
#define MAX_WEEKS 4

static void
free_section (gpointer section)
{
  g_ptr_array_unref (((AdiFamilySection *) section)->rows);
  g_free (section);
}

/* Takes the cells. Sections open with their first row, so none is empty. */
static void
add_row (AdiFamilyPage *page, const char *heading, char *first, char *second, char *third)
{
  AdiFamilySection *last =
      page->sections->len > 0 ? page->sections->pdata[page->sections->len - 1] : NULL;
  char *cells[ADI_FAMILY_CELLS + 1] = { first, second, third, NULL };

  if (last == NULL || !g_str_equal (last->heading, heading)) {
    last = g_new (AdiFamilySection, 1);
    *last =
        (AdiFamilySection){ heading, g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev) };
    g_ptr_array_add (page->sections, last);
  }
  g_ptr_array_add (last->rows, g_memdup2 (cells, sizeof cells));
}

static const AdiScore *
get_score (const AdiTopic *topic)
{
  return &g_array_index (topic->marks, AdiScore, 0);
}

/* The mark as the gradebook has it, unless it may still rise or is the percentage again. */
static char *
word_scaled (const AdiTask *task, const AdiMark *mark)
{
  guint scale = adi_scale_get ();

  if (!(adi_mark_is_finished (mark) || (task->closed && mark->begun)) || scale == 100)
    return g_strdup ("");
  return g_strdup_printf ("%g/%u · ", adi_mark_get_scaled (mark, scale), scale);
}

static void
add_tasks (AdiFamilyPage *page, const GPtrArray *tasks)
{
  const char *heading = _ ("Latest tasks");

  for (guint i = 0; i < MIN (tasks->len, MAX_TASKS); i++) {
    const AdiTopic *task = tasks->pdata[i];
    g_autofree char *scaled = word_scaled (task->task, &get_score (task)->mark);
    g_autofree char *standing = adi_gradebook_text_mark (task, get_score (task));
    g_autofree char *mark = g_strconcat (scaled, standing, NULL);
    g_autofree char *detail = adi_gradebook_text_detail (task, get_score (task));

    add_row (page, heading, g_strdup (adi_gradebook_text_topic (task)),
             g_strjoin (adi_mark_is_finished (&get_score (task)->mark) ? ": " : ". ", mark, detail,
                        NULL),
             NULL);
  }
}

/* The titles of the @topics that are, or are not, good; NULL if there are none. */
static char *
list_topics (const GPtrArray *topics, gboolean good)
{
  GString *titles = g_string_new (NULL);

  for (guint i = 0; i < topics->len; i++)
    if ((get_score (topics->pdata[i])->grade == ADI_GRADE_GOOD) == good)
      g_string_append_printf (titles, "%s%s", titles->len > 0 ? " · " : "",
                              adi_gradebook_text_topic (topics->pdata[i]));
  return g_string_free (titles, titles->len == 0);
}

static void
add_rules (AdiFamilyPage *page, const GPtrArray *rules)
{
  const char *heading = C_ ("a school subject", "Spelling");
  g_autofree char *mended = list_topics (rules, TRUE);
  g_autofree char *open = list_topics (rules, FALSE);

  if (mended != NULL)
    /* Translators: %s lists spelling rules. */
    add_row (page, heading, g_strdup_printf (_ ("Has put right: %s"), mended), NULL, NULL);
  if (open != NULL)
    add_row (page, heading, g_strdup_printf (_ ("Still learning: %s"), open), NULL, NULL);
}

static void
add_path (AdiFamilyPage *page, const char *heading, const GPtrArray *ideas, const AdiGame *game)
{
  const AdiStop *next = NULL;
  guint mastered = 0;

  for (guint i = 0; i < ideas->len; i++) {
    const AdiTopic *idea = ideas->pdata[i];
    const AdiStop *stop = adi_stop_find (idea->id);

    if (stop == NULL || stop->game != game)
      continue;
    if (get_score (idea)->grade == ADI_GRADE_GOOD)
      mastered++;
    else if (next == NULL || adi_stop_get_index (stop) < adi_stop_get_index (next))
      next = stop;
  }
  if (mastered > 0 || next != NULL)
    add_row (
        page, heading, g_strdup (adi_text_game_name (game)),
        g_strdup_printf (_ ("Has mastered %u of %u ideas"), mastered, adi_path_count_stops (game)),
        /* Translators: %s is the idea that the pupil is working on. */
        next != NULL ? g_strdup_printf (_ ("Now on: %s"), adi_text_stop_title (next)) : NULL);
}

static guint
add_words (AdiFamilyPage *page, const GPtrArray *misspelt)
{
  const char *heading = _ ("Words to practise");
  guint count = 0;

  for (guint i = 0; i < misspelt->len && count < MAX_WORDS; i++) {
    const AdiMisspeltWord *word = misspelt->pdata[i];
    g_autofree char *written = adi_gradebook_text_written (word);

    if (word->put_right)
      continue;
    /* Translators: how the pupil misspelt a word. */
    add_row (page, heading, g_strdup (word->word), g_strdup_printf (_ ("Wrote: %s"), written),
             adi_gradebook_text_rules (word));
    count++;
  }
  return count;
}

static void
add_weeks (AdiFamilyPage *page, const GArray *weeks)
{
  const char *heading = _ ("Week by week");

  for (guint i = 0; i < weeks->len; i++) {
    const AdiWeek *week = &g_array_index (weeks, AdiWeek, i);
    g_autofree char *day = adi_gradebook_text_day (week->monday);
    g_autofree char *play = adi_gradebook_text_week (week);
    g_autofree char *work = adi_gradebook_text_week_tasks (week);

    add_row (page, heading, g_strdup_printf (_ ("Week of %s"), day),
             work != NULL ? g_strjoin (" · ", work, play, NULL) : g_strdup (play), NULL);
  }
}

static void
add_advice (AdiFamilyPage *page, gboolean has_words)
{
  const char *heading = _ ("How to help at home");

  if (has_words)
    add_row (
        page, heading,
        g_strdup (_ (
            "Dictate up to three of these words a day. Compare what was written together, and have "
            "any missed word written once more.")),
        NULL, NULL);
  add_row (
      page, heading,
      g_strdup (_ (
          "Play “guess my number” or hangman with pencil and paper. Ask “how did you know?”, and "
          "praise the reasoning more than the win.")),
      NULL, NULL);
}

static char *
word_subtitle (AdiProgress *progress, const AdiPlayer *pupil, GDateTime *now)
{
  g_autoptr (AdiGroup) group = adi_groups_get (progress, pupil->group);
  /* Translators: a date; %-d is the day, %-m the month and %Y the year. */
  g_autofree char *date = g_date_time_format (now, _ ("%-m/%-d/%Y"));

  return g_strjoin (" · ", _ ("Page for the family"), date, group != NULL ? group->name : NULL,
                    NULL);
}

static AdiFamilyPage *
new_page (AdiProgress *progress, gint64 pupil, GDateTime *now)
{
  g_autoptr (AdiGradebook) book = adi_gradebook_new_for_pupil (progress, pupil);
  g_autoptr (GPtrArray) misspelt = adi_gradebook_list_misspelt (progress, pupil);
  g_autoptr (GArray) weeks = adi_gradebook_list_weeks (progress, pupil, now, MAX_WEEKS);
  const AdiPlayer *player = book->pupils->len > 0 ? book->pupils->pdata[0] : NULL;
  AdiFamilyPage *page;
  guint n_words;

  if (player == NULL)
    return NULL;
  page = g_new (AdiFamilyPage, 1);
  page->name = g_strdup (*player->full_name != '\0' ? player->full_name : player->name);
  page->subtitle = word_subtitle (progress, player, now);
  page->sections = g_ptr_array_new_with_free_func (free_section);

  adi_gradebook_put_results_first (book);
  add_tasks (page, book->topics[ADI_TOPIC_TASK]);
  for (guint i = 0; i < ADI_N_GAMES; i++)
    add_path (page, _ ("Thinking puzzles"), book->topics[ADI_TOPIC_IDEA], adi_games[i]);
  add_rules (page, book->topics[ADI_TOPIC_RULE]);
  n_words = add_words (page, misspelt);
  add_weeks (page, weeks);
  if (page->sections->len == 0)
    add_row (page, _ ("Week by week"), g_strdup (_ ("There is nothing to tell yet.")), NULL, NULL);
  add_advice (page, n_words > 0);
  return page;
}

static void
free_page (gpointer data)
{
  AdiFamilyPage *page = data;

  g_free (page->name);
  g_free (page->subtitle);
  g_ptr_array_unref (page->sections);
  g_free (page);
}

AdiFamilySheets *
adi_family_sheets_new (AdiProgress *progress, gint64 group, gint64 pupil, GDateTime *now)
{
  g_autoptr (AdiGroup) found = adi_groups_get (progress, group);
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func (free_page);
  g_autoptr (GPtrArray) pupils =
      pupil == ADI_NO_PLAYER ? adi_groups_list_pupils (progress, group) : NULL;
  AdiFamilySheets *sheets;

  for (guint i = 0; i < (pupils != NULL ? pupils->len : 1); i++) {
    AdiFamilyPage *page =
        new_page (progress, pupils != NULL ? ((AdiPlayer *) pupils->pdata[i])->id : pupil, now);

    if (page != NULL)
      g_ptr_array_add (pages, page);
  }
  if (pages->len == 0)
    return NULL;
  sheets = g_new (AdiFamilySheets, 1);
  sheets->title = pupils != NULL ? g_strjoin (" - ", _ ("Pages for the families"),
                                              found != NULL ? found->name : NULL, NULL)
                                 : g_strjoin (" - ", _ ("Page for the family"),
                                              ((AdiFamilyPage *) pages->pdata[0])->name, NULL);
  sheets->pages = g_steal_pointer (&pages);
  return sheets;
}

void
adi_family_sheets_free (AdiFamilySheets *sheets)
{
  g_ptr_array_unref (sheets->pages);
  g_free (sheets->title);
  g_free (sheets);
}
