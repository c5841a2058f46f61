#include "rounds-chart.h"

#include "game-text.h"
#include "widgets/art.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

#define TALLEST_BAR 64
#define SHORTEST_BAR 6
#define STAR_SIZE 18
/* The bars of a few quick rounds stay short. */
#define SMALLEST_SCALE 6

static GtkWidget *
build_column (const AdiRoundReport *round, guint scale)
{
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                    GTK_ALIGN_END, "spacing", 2, NULL);
  g_autofree char *attempts = g_strdup_printf ("%u", round->attempts);
  int height =
      SHORTEST_BAR + (int) ((double) round->attempts / scale * (TALLEST_BAR - SHORTEST_BAR));
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "height-request", height, NULL);

  gtk_widget_add_css_class (bar, "bar");
  adi_widget_set_css_class (bar, "won", round->won);
  gtk_box_append (GTK_BOX (column),
                  g_object_new (GTK_TYPE_LABEL, "label", attempts, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (column), bar);
  gtk_box_append (GTK_BOX (column), adi_art_new (round->won ? "star" : NULL, STAR_SIZE));
  return column;
}

static char *
describe (const GArray *rounds)
{
  GString *text = g_string_new (_ ("Your last rounds:"));

  for (guint i = 0; i < rounds->len; i++) {
    const AdiRoundReport *round = &g_array_index (rounds, AdiRoundReport, i);
    g_autofree char *attempts = adi_text_attempts (round->attempts);

    g_string_append_c (text, ' ');
    g_string_append_printf (text, round->won ? _ ("%s, won.") : _ ("%s, not won."), attempts);
  }
  return g_string_free (text, FALSE);
}

void
adi_rounds_chart_fill (GtkWidget *chart, const GArray *rounds)
{
  g_autofree char *description = describe (rounds);
  guint scale = SMALLEST_SCALE;

  for (guint i = 0; i < rounds->len; i++)
    scale = MAX (scale, g_array_index (rounds, AdiRoundReport, i).attempts);
  for (guint i = 0; i < ADI_CHART_ROUNDS; i++)
    gtk_box_append (GTK_BOX (chart),
                    i < rounds->len
                        ? build_column (&g_array_index (rounds, AdiRoundReport, i), scale)
                        : adi_art_new (NULL, STAR_SIZE));
  gtk_widget_set_visible (chart, rounds->len > 0);
  adi_widget_set_spoken_name (chart, description);
}
