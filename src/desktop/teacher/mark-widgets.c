#include "mark-widgets.h"

#include "gradebook-text.h"
#include "notice.h"
#include "players/avatar.h"
#include "review-task.h"
#include "services.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* Builds ui/@template.ui, and gives its part @extra_id. A grade has a sign as well as a colour. */
static GtkWidget *
build_row (const char *template, const char *extra_id, gpointer extra, const char *name,
           const AdiTopic *topic, const AdiScore *mark)
{
  gboolean weak = mark->grade == ADI_GRADE_WEAK;
  gboolean good = mark->grade == ADI_GRADE_GOOD;
  g_autofree char *score = adi_gradebook_text_mark (topic, mark);
  g_autofree char *detail = adi_gradebook_text_detail (topic, mark);
  g_autofree char *result = g_strjoin (": ", score, detail, NULL);
  g_autofree char *spoken = g_strjoin (". ", result, weak ? _ ("Needs help") : NULL, NULL);
  GtkLabel *name_label, *score_label, *detail_label;
  GtkImage *sign;
  GtkWidget *row = adi_template_build (template, "name", &name_label, "score", &score_label, "sign",
                                       &sign, "outcomes", &detail_label, extra_id, extra, NULL);

  gtk_label_set_text (name_label, name);
  gtk_label_set_text (score_label, score);
  adi_label_take_text (detail_label, g_steal_pointer (&detail));
  g_object_set (sign, "visible", weak || good, "icon-name",
                weak ? "dialog-warning-symbolic" : "object-select-symbolic", NULL);
  adi_widget_set_css_class (row, "weak", weak);
  adi_widget_set_css_class (row, "good", good);
  adi_widget_set_spoken_name (row, name);
  adi_widget_set_spoken_description (row, spoken);
  return row;
}

void
adi_mark_row_add_pupil (GtkBox *rows, const AdiTopic *topic, const AdiScore *mark)
{
  AdiArt *avatar;
  GtkWidget *row = build_row ("pupil-mark", "avatar", &avatar, mark->pupil->name, topic, mark);

  adi_avatar_show (avatar, mark->pupil);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "x", mark->pupil->id);
  gtk_box_append (rows, row);
}

void
adi_mark_row_add_topic (GtkBox *rows, const AdiTopic *topic)
{
  GtkLabel *about;

  gtk_box_append (rows, build_row ("topic-mark", "about", &about, adi_gradebook_text_topic (topic),
                                   topic, &g_array_index (topic->marks, AdiScore, 0)));
  adi_label_take_text (about, adi_gradebook_text_about (topic));
}

static char *
describe_review (const AdiReviewSize *size)
{
  g_autofree char *words = g_strdup_printf (
      ngettext ("%u word to write", "%u words to write", size->n_words), size->n_words);
  g_autofree char *stops = g_strdup_printf (
      ngettext ("%u stop of the path", "%u stops of the path", size->n_stops), size->n_stops);

  if (size->n_words == 0 && size->n_stops == 0)
    return g_strdup (_ ("There are no mistakes to review."));
  if (size->n_words > 0 && size->n_stops > 0)
    return g_strdup_printf (_ ("The review is set: %s and %s."), words, stops);
  return g_strdup_printf (_ ("The review is set: %s."), size->n_words > 0 ? words : stops);
}

typedef struct {
  gint64 group;
  gint64 pupil;
} Reviewed;

static void
set_review (GtkWidget *button, const Reviewed *whom)
{
  g_autoptr (GError) error = NULL;
  AdiReviewSize size;

  if (adi_review_task_add (adi_widget_get_services (button)->progress, whom->group, whom->pupil,
                           &size, &error))
    adi_notice_show (button, describe_review (&size));
  else
    adi_notice_show_error (button, error);
  /* A double click must not set it twice. */
  gtk_widget_set_sensitive (button, size.n_words + size.n_stops == 0);
}

void
adi_review_button_offer (GtkWidget *button, AdiProgress *progress, gint64 group, gint64 pupil)
{
  g_autoptr (AdiGroup) found = adi_groups_get (progress, group);
  Reviewed *whom = g_object_get_data (G_OBJECT (button), "whom");

  if (whom == NULL) {
    g_object_set_data_full (G_OBJECT (button), "whom", whom = g_new0 (Reviewed, 1), g_free);
    g_signal_connect (button, "clicked", G_CALLBACK (set_review), whom);
  }
  if (group != whom->group)
    gtk_widget_set_sensitive (button, TRUE);
  *whom = (Reviewed){ group, pupil };
  gtk_widget_set_visible (button, found != NULL && !found->archived);
}
