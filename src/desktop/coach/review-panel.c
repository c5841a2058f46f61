#include "review-panel.h"

#include "config.h"
#include "games/thinker.h"
#include "review-chart.h"
#include "review-text.h"
#include "widgets/announce.h"
#include "widgets/bubble.h"

#include <glib/gi18n.h>

struct _AdiReviewPanel {
  AdwBin parent_instance;
  GCancellable *search;

  AdiBubble *best_move;
  GtkBox *chart_sheet;
  GtkLabel *caption;
  AdiBubble *tip;
};

G_DEFINE_FINAL_TYPE (AdiReviewPanel, adi_review_panel, ADW_TYPE_BIN)

static void
show_review (AdiReviewPanel *self, const AdiReview *review)
{
  g_autofree char *best_move = adi_text_review_best_move (review);
  g_autofree char *tip = adi_text_review_tip (review);
  g_autofree char *spoken = g_strjoin (" ", best_move != NULL ? best_move : "", tip, NULL);

  if (best_move != NULL) {
    adi_bubble_say (self->best_move, best_move, ADI_MOOD_GOOD);
    gtk_widget_set_visible (GTK_WIDGET (self->best_move), TRUE);
  }
  if (review->moves->len > 0) {
    gtk_label_set_text (self->caption, adi_text_review_caption (review));
    gtk_box_append (self->chart_sheet, adi_review_chart_new (review));
    gtk_widget_set_visible (GTK_WIDGET (self->chart_sheet), TRUE);
  }
  adi_bubble_say (self->tip, tip, ADI_MOOD_HINT);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    adi_announce (GTK_WIDGET (self), spoken);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer panel)
{
  g_autoptr (AdiReview) review = g_task_propagate_pointer (G_TASK (result), NULL);

  if (review != NULL)
    show_review (panel, review);
}

GtkWidget *
adi_review_panel_new (const AdiMatch *match, const AdiStrategy *context)
{
  AdiReviewPanel *self;

  self = g_object_new (ADI_TYPE_REVIEW_PANEL, NULL);
  self->search = g_cancellable_new ();
  adi_think_review (match, context, self->search, on_reviewed, self);
  return GTK_WIDGET (self);
}

static void
dispose (GObject *object)
{
  g_cancellable_cancel (ADI_REVIEW_PANEL (object)->search);
  g_clear_object (&ADI_REVIEW_PANEL (object)->search);
  G_OBJECT_CLASS (adi_review_panel_parent_class)->dispose (object);
}

static void
adi_review_panel_class_init (AdiReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, best_move);
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, chart_sheet);
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, caption);
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, tip);
}

static void
adi_review_panel_init (AdiReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_bubble_say (self->tip, _ ("Let me look at your moves…"), ADI_MOOD_PLAIN);
}
