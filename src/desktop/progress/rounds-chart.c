#include "rounds-chart.h"

#include "widgets/art.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* Rounds that were saved before there were stars have none, and count as one if they were won. */
static guint
count_stars (const AdiRoundReport *round)
{
  return MAX (round->stars, (guint) round->won);
}

/* The stars pile up from the bottom, so a better round stands taller. */
static void
add_column (GtkWidget *chart, const AdiRoundReport *round)
{
  GtkWidget *column = adi_template_build ("star-column", NULL);
  guint height = 0;

  for (GtkWidget *star = gtk_widget_get_last_child (column); star != NULL;
       star = gtk_widget_get_prev_sibling (star))
    if (round != NULL && ++height <= MAX (count_stars (round), 1))
      adi_art_set_picture (ADI_ART (star), count_stars (round) > 0 ? "star" : "star-empty");
  gtk_box_append (GTK_BOX (chart), column);
}

void
adi_rounds_chart_fill (GtkWidget *chart, const GArray *rounds)
{
  g_autoptr (GString) spoken = g_string_new (_ ("Your last rounds:"));

  for (guint i = 0; i < ADI_CHART_ROUNDS; i++) {
    const AdiRoundReport *round =
        i < rounds->len ? &g_array_index (rounds, AdiRoundReport, i) : NULL;

    add_column (chart, round);
    if (round != NULL) {
      g_string_append (spoken, i > 0 ? ", " : " ");
      g_string_append_printf (spoken, ngettext ("%u star", "%u stars", count_stars (round)),
                              count_stars (round));
    }
  }
  gtk_widget_set_visible (chart, rounds->len > 0);
  adi_widget_set_spoken_name (chart, spoken->str);
}
