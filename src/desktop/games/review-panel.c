#include "review-panel.h"

#include "config.h"
#include "path-text.h"
#include "review-chart.h"
#include "review-text.h"
#include "voice.h"
#include "widgets/bubble.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

struct _AdiReviewPanel {
  AdwBin parent_instance;

  AdiBubble *best_move;
  GtkBox *chart_sheet;
  GtkLabel *caption;
  AdiBubble *tip;
  GtkWidget *stop;
};

G_DEFINE_FINAL_TYPE (AdiReviewPanel, adi_review_panel, ADW_TYPE_BIN)

void
adi_review_panel_show (AdiReviewPanel *self, const AdiReview *review)
{
  g_autofree char *best_move = adi_text_review_best_move (review);
  g_autofree char *tip = adi_text_review_tip (review);
  g_autofree char *spoken = g_strjoin (" ", best_move != NULL ? best_move : "", tip, NULL);

  if (best_move != NULL) {
    adi_bubble_say (self->best_move, best_move, ADI_MOOD_GOOD);
    gtk_widget_set_visible (GTK_WIDGET (self->best_move), TRUE);
  }
  if (adi_review_has_chart (review)) {
    gtk_label_set_text (self->caption, adi_text_review_caption (review));
    gtk_box_append (self->chart_sheet, adi_review_chart_new (review));
    gtk_widget_set_visible (GTK_WIDGET (self->chart_sheet), TRUE);
  }
  adi_bubble_say (self->tip, tip, ADI_MOOD_HINT);
  if (review->stop != NULL)
    g_object_set (self->stop, "title", adi_text_stop_title (adi_stop_find (review->stop)),
                  "visible", TRUE, "action-target", g_variant_new_string (review->stop),
                  "action-name", "game.path", NULL);
  adi_voice_offer (spoken);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    adi_announce (GTK_WIDGET (self), spoken);
}

static void
adi_review_panel_class_init (AdiReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("coach");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, best_move);
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, chart_sheet);
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, caption);
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, tip);
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, stop);
}

static void
adi_review_panel_init (AdiReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_bubble_say (self->tip, _ ("Let me look at your moves…"), ADI_MOOD_PLAIN);
}
