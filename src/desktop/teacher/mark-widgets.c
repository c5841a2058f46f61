#include "mark-widgets.h"

#include "gradebook-text.h"
#include "notice.h"
#include "review-task.h"
#include "services.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* A grade has a sign as well as a colour. */
void
adi_mark_row_add_topic (GtkBox *rows, const AdiTopic *topic)
{
  const AdiScore *mark = &g_array_index (topic->marks, AdiScore, 0);
  const char *name = adi_gradebook_text_topic (topic);
  gboolean weak = mark->grade == ADI_GRADE_WEAK;
  gboolean good = mark->grade == ADI_GRADE_GOOD;
  g_autofree char *score = adi_gradebook_text_mark (topic, mark);
  g_autofree char *detail = adi_gradebook_text_detail (topic, mark);
  g_autofree char *result = g_strjoin (": ", score, detail, NULL);
  g_autofree char *spoken = g_strjoin (". ", result, weak ? _ ("Needs help") : NULL, NULL);
  GtkLabel *name_label, *score_label, *detail_label, *about;
  GtkImage *sign;
  GtkWidget *row =
      adi_template_build ("topic-mark", "name", &name_label, "score", &score_label, "sign", &sign,
                          "outcomes", &detail_label, "about", &about, NULL);

  gtk_label_set_text (name_label, name);
  gtk_label_set_text (score_label, score);
  adi_label_take_text (detail_label, g_steal_pointer (&detail));
  g_object_set (sign, "visible", weak || good, "icon-name",
                weak ? "dialog-warning-symbolic" : "object-select-symbolic", NULL);
  adi_widget_set_css_class (row, "weak", weak);
  adi_widget_set_css_class (row, "good", good);
  adi_widget_set_spoken_name (row, name);
  adi_widget_set_spoken_description (row, spoken);
  adi_label_take_text (about, adi_gradebook_text_about (topic));
  gtk_box_append (rows, row);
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
    adi_notice_show (button, adi_review_task_describe (&size));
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
