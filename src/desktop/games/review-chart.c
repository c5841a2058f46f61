#include "review-chart.h"

#include "review-text.h"
#include "widgets/art.h"
#include "widgets/children.h"

#define STAR_SIZE 22
#define MAX_LABEL_CHARS 10

enum {
  COLUMN_LABEL,
  COLUMN_BAR,
  COLUMN_COUNT,
  COLUMN_STAR,
};

static GtkWidget *
create_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
add_bar (GtkGrid *chart, const AdiReview *review, int move)
{
  int row = move - ADI_NO_MOVE;
  guint left = adi_review_count_left (review, move);
  g_autofree char *count = g_strdup_printf ("%u", left);
  GtkWidget *label = create_label (adi_text_review_label (review, move));
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", adi_review_scale (review, left),
                                 "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  /* A guess at a whole phrase must leave room for the bars. */
  if (g_utf8_strlen (adi_text_review_label (review, move), -1) > MAX_LABEL_CHARS)
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", MAX_LABEL_CHARS,
                  NULL);
  gtk_grid_attach (chart, label, COLUMN_LABEL, row, 1, 1);
  gtk_grid_attach (chart, bar, COLUMN_BAR, row, 1, 1);
  gtk_grid_attach (chart, create_label (count), COLUMN_COUNT, row, 1, 1);

  if (move == ADI_NO_MOVE) {
    gtk_widget_add_css_class (bar, "start");
    return;
  }
  gtk_widget_add_css_class (label, "strong");
  if (move == review->best_move) {
    gtk_widget_add_css_class (bar, "best");
    gtk_grid_attach (chart, adi_art_new ("star", STAR_SIZE), COLUMN_STAR, row, 1, 1);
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
