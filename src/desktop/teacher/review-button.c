#include "review-button.h"

#include "notice.h"
#include "progress/refresh.h"
#include "review-task.h"

#include <glib/gi18n.h>

struct _AdiReviewButton {
  GtkButton parent_instance;
  gint64 group;
  gint64 pupil;
};

G_DEFINE_FINAL_TYPE (AdiReviewButton, adi_review_button, GTK_TYPE_BUTTON)

static char *
describe (const AdiReviewSize *size)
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

static void
clicked (GtkButton *button)
{
  AdiReviewButton *self = ADI_REVIEW_BUTTON (button);
  g_autoptr (GError) error = NULL;
  AdiReviewSize size;

  if (adi_review_task_add (adi_get_progress (), self->group, self->pupil, &size, &error))
    adi_notice_show (GTK_WIDGET (self), describe (&size));
  else
    adi_notice_show_error (GTK_WIDGET (self), error);
  /* A double click must not set it twice. */
  gtk_widget_set_sensitive (GTK_WIDGET (self), size.n_words + size.n_stops == 0);
}

static void
adi_review_button_class_init (AdiReviewButtonClass *klass)
{
  GTK_BUTTON_CLASS (klass)->clicked = clicked;
}

static void
adi_review_button_init (AdiReviewButton *self)
{
  gtk_button_set_label (GTK_BUTTON (self), _ ("Set a review"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), _ ("A task made from the mistakes"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "suggested-action");
}

void
adi_review_button_set_target (AdiReviewButton *self, gint64 group, gint64 pupil)
{
  g_autoptr (AdiGroup) found = adi_groups_get (adi_get_progress (), group);

  if (group != self->group)
    gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
  self->group = group;
  self->pupil = pupil;
  gtk_widget_set_visible (GTK_WIDGET (self), found != NULL && !found->archived);
}
