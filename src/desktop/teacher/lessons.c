#include "lessons.h"

#include "desk.h"
#include "lesson-text.h"
#include "notice.h"
#include "paper/print-preview.h"
#include "spelling-text.h"
#include "widgets/art.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

typedef struct {
  AdiProgress *progress;
  gint64 group;
  GPtrArray *lessons;
} Shown;

static void
free_shown (gpointer data)
{
  Shown *shown = data;

  g_clear_pointer (&shown->lessons, g_ptr_array_unref);
  g_free (shown);
}

static GtkWidget *
build_example (const AdiExample *example)
{
  GtkWidget *picture;
  GtkLabel *word, *note;
  GtkWidget *tile = adi_template_build ("lesson-example", "picture", &picture, "word", &word,
                                        "note", &note, NULL);
  g_autofree char *markup = adi_lesson_markup_example (example);

  adi_emoji_set (picture, example->picture);
  gtk_label_set_markup (word, markup);
  adi_label_take_text (note, *example->note != '\0' ? g_strdup (example->note) : NULL);
  return tile;
}

/* The card is made from the guide alone, so it cannot show a pupil. */
static void
project (GtkWidget *button, const AdiLessonGuide *guide)
{
  g_autoptr (GArray) examples = adi_lesson_guide_list_examples (guide);
  GtkLabel *title, *rule, *exceptions;
  GtkBox *row;
  GtkWidget *card = adi_template_build ("lesson-card", "title", &title, "rule", &rule, "examples",
                                        &row, "exceptions", &exceptions, NULL);

  gtk_label_set_text (title, adi_text_spelling_lesson (guide->id));
  adi_label_take_text (rule, adi_lesson_text_card_rule (guide));
  adi_label_take_text (exceptions, adi_lesson_text_exceptions (guide));
  for (guint i = 0; i < examples->len; i++)
    gtk_box_append (row, build_example (&g_array_index (examples, AdiExample, i)));
  adi_desk_project (button, gtk_label_get_text (title), card);
}

static void
print (GtkWidget *button, const AdiGroupLesson *lesson)
{
  g_autofree guint64 *gaps = NULL;
  g_autoptr (AdiWordList) words =
      adi_lesson_make_worksheet (adi_widget_get_services (button)->progress, lesson, &gaps);

  adi_print_words (button, adi_text_spelling_lesson (lesson->guide->id), words,
                   adi_lesson_text_rule (lesson->guide), gaps);
}

static void
assign (GtkWidget *button, const AdiGroupLesson *lesson)
{
  g_autofree char *title = adi_lesson_text_title (lesson->guide);
  g_autoptr (GError) error = NULL;
  guint n_pupils;

  adi_lesson_assign (adi_widget_get_services (button)->progress, lesson, title, &n_pupils, &error);
  adi_notice_report (button, adi_lesson_text_assigned (title, n_pupils), error);
}

static void
take_markup (GtkLabel *label, char *markup)
{
  gtk_label_set_markup (label, markup ?: "");
  gtk_widget_set_visible (GTK_WIDGET (label), markup != NULL);
  g_free (markup);
}

static GtkWidget *
build_row (AdiGroupLesson *lesson)
{
  GtkLabel *title, *count, *pupils, *results;
  GtkWidget *card, *sheet, *task;
  GtkWidget *row = adi_template_build ("lesson-row", "title", &title, "count", &count, "pupils",
                                       &pupils, "results", &results, "project", &card, "print",
                                       &sheet, "assign", &task, NULL);
  g_autofree char *offer = adi_lesson_text_assign (lesson);

  gtk_label_set_text (title, adi_text_spelling_lesson (lesson->guide->id));
  adi_widget_set_spoken_name (row, gtk_label_get_text (title));
  adi_label_take_text (count, adi_lesson_text_count (lesson));
  take_markup (pupils, adi_lesson_markup_pupils (lesson));
  take_markup (results, adi_lesson_markup_results (lesson));
  gtk_button_set_label (GTK_BUTTON (task), offer);
  gtk_widget_set_sensitive (task, adi_lesson_count_unassigned (lesson) > 0);
  gtk_widget_set_visible (gtk_widget_get_parent (task), lesson->pupils->len > 0);
  g_signal_connect (card, "clicked", G_CALLBACK (project), (gpointer) lesson->guide);
  g_signal_connect (sheet, "clicked", G_CALLBACK (print), lesson);
  g_signal_connect (task, "clicked", G_CALLBACK (assign), lesson);
  return row;
}

static void
refresh (GtkWidget *box)
{
  Shown *shown = g_object_get_data (G_OBJECT (box), "shown");

  adi_widget_remove_children (box);
  g_clear_pointer (&shown->lessons, g_ptr_array_unref);
  shown->lessons =
      adi_lessons_list (shown->progress, shown->group, g_get_real_time () / G_USEC_PER_SEC);
  for (guint i = 0; i < shown->lessons->len; i++)
    gtk_box_append (GTK_BOX (box), build_row (shown->lessons->pdata[i]));
  if (shown->lessons->len == 0)
    gtk_box_append (GTK_BOX (box),
                    adi_label_new (_ ("No spelling mistakes to work on. When your pupils write "
                                      "words, the rules that they miss most will show here."),
                                   "detail"));
}

GtkWidget *
adi_lessons_new (AdiServices *services, gint64 group)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  Shown shown = { .progress = services->progress, .group = group };

  adi_sheet_load ("lesson");
  g_object_set_data_full (G_OBJECT (box), "shown", g_memdup2 (&shown, sizeof shown), free_shown);
  adi_refresh_with_progress (box, services->progress, refresh, TRUE);
  return box;
}
