#include "review-chart.h"

#include "review-text.h"
#include "widgets/widget.h"

/* The row's parts go into the columns of the chart, so that those of all rows line up. */
static void
add_bar (GtkGrid *chart, const AdiReview *review, int move)
{
  guint left = adi_review_count_left (review, move);
  guint before = move != ADI_NO_MOVE ? adi_review_get_move (review, move)->before : left;
  GtkLabel *label, *count;
  GtkProgressBar *bar, *ghost;
  GtkWidget *star, *part;
  g_autoptr (GtkWidget) row =
      g_object_ref_sink (adi_template_build ("review-bar", "label", &label, "bar", &bar, "ghost",
                                             &ghost, "count", &count, "star", &star, NULL));

  gtk_label_set_text (label, adi_text_review_label (review, move));
  adi_label_take_text (count, adi_text_review_count (review, move));
  gtk_progress_bar_set_fraction (bar, adi_review_scale (review, left));
  gtk_progress_bar_set_fraction (ghost, adi_review_scale (review, before));
  adi_widget_set_css_class (GTK_WIDGET (bar), "start", move == ADI_NO_MOVE);
  adi_widget_set_css_class (GTK_WIDGET (bar), "best",
                            move != ADI_NO_MOVE && move == review->best_move);
  gtk_widget_set_visible (star, gtk_widget_has_css_class (GTK_WIDGET (bar), "best"));
  for (int column = 0; (part = gtk_widget_get_first_child (row)) != NULL; column++) {
    gtk_box_remove (GTK_BOX (row), g_object_ref (part));
    gtk_grid_attach (chart, part, column, move - ADI_NO_MOVE, 1, 1);
    g_object_unref (part);
  }
}

GtkWidget *
adi_review_chart_new (const AdiReview *review)
{
  GtkWidget *chart =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, "focusable", TRUE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autoptr (GString) spoken = g_string_new (adi_text_review_caption (review));

  gtk_widget_add_css_class (chart, "review-chart");
  for (int move = ADI_NO_MOVE; move < (int) review->moves->len; move++) {
    g_autofree char *sentence = adi_text_review_bar (review, move);

    add_bar (GTK_GRID (chart), review, move);
    g_string_append_printf (spoken, ". %s", sentence);
  }
  adi_widget_set_spoken_name (chart, spoken->str);
  return chart;
}
