#include "review-panel.h"

#include "config.h"
#include "path-text.h"
#include "review-text.h"
#include "widgets/art.h"
#include "widgets/bubble.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

struct _AdiReviewPanel {
  AdwBin parent_instance;

  AdiBubble *best_move;
  GtkWidget *chart_sheet;
  GtkWidget *chart;
  GtkLabel *caption;
  AdiBubble *tip;
  GtkWidget *stop;
};

G_DEFINE_FINAL_TYPE (AdiReviewPanel, adi_review_panel, ADW_TYPE_BIN)

/* The row's parts go into the columns of the chart, so that those of all rows line up. */
static void
add_bar (GtkGrid *chart, const AdiReview *review, int move)
{
  guint left = adi_review_count_left (review, move);
  guint before = move != ADI_NO_MOVE ? adi_review_get_move (review, move)->before : left;
  gboolean best = move != ADI_NO_MOVE && move == review->best_move;
  GtkLabel *label, *count;
  GtkProgressBar *bar, *ghost;
  GtkWidget *star, *part;
  g_autoptr (GtkWidget) row =
      g_object_ref_sink (adi_template_build ("review-bar", "label", &label, "bar", &bar, "ghost",
                                             &ghost, "count", &count, "star", &star, NULL));

  adi_label_take_text (label, adi_text_review_label (review, move));
  adi_art_draw_in_text (label, gtk_label_get_text (label), FALSE, ADI_PICTURE_IN_TEXT);
  adi_label_take_text (count, adi_text_review_count (review, move));
  gtk_progress_bar_set_fraction (bar, adi_review_scale (review, left));
  gtk_progress_bar_set_fraction (ghost, adi_review_scale (review, before));
  adi_widget_set_css_class (GTK_WIDGET (bar), "start", move == ADI_NO_MOVE);
  adi_widget_set_css_class (GTK_WIDGET (bar), "best", best);
  gtk_widget_set_visible (star, best);
  for (int column = 0; (part = gtk_widget_get_first_child (row)) != NULL; column++) {
    gtk_box_remove (GTK_BOX (row), g_object_ref (part));
    gtk_grid_attach (chart, part, column, move - ADI_NO_MOVE, 1, 1);
    g_object_unref (part);
  }
}

/* A bar for the secrets still possible after each move, with a star on the best one. A screen
 * reader gets it as one picture, whose name reads out every bar. */
static void
fill_chart (GtkWidget *chart, const AdiReview *review)
{
  g_autoptr (GString) spoken = g_string_new (adi_text_review_caption (review));

  for (int move = ADI_NO_MOVE; move < (int) review->moves->len; move++) {
    g_autofree char *sentence = adi_text_review_bar (review, move);

    add_bar (GTK_GRID (chart), review, move);
    g_string_append_printf (spoken, ". %s", sentence);
  }
  adi_widget_set_spoken_name (chart, spoken->str);
}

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
    fill_chart (self->chart, review);
    gtk_widget_set_visible (self->chart_sheet, TRUE);
  }
  adi_bubble_say (self->tip, tip, ADI_MOOD_HINT);
  if (review->stop != NULL)
    g_object_set (self->stop, "title", adi_text_stop_title (adi_stop_find (review->stop)),
                  "visible", TRUE, "action-target", g_variant_new_string (review->stop),
                  "action-name", "game.path", NULL);
  adi_services_offer_aloud (adi_widget_get_services (GTK_WIDGET (self)), self, spoken);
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
  gtk_widget_class_bind_template_child (widget_class, AdiReviewPanel, chart);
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
