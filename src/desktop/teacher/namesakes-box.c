#include "namesakes-box.h"

#include "groups.h"
#include "notice.h"
#include "progress/refresh.h"
#include "report.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>
#include <string.h>

static AdiProgress *
get_progress (GtkWidget *card)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_parent (card)), "progress");
}

static void
on_same (GtkWidget *card)
{
  const AdiNamesakes *pair = g_object_get_data (G_OBJECT (card), "pair");
  g_autoptr (GError) error = NULL;

  if (!adi_groups_merge_pupils (get_progress (card), pair->numbered->id, pair->holder->id, &error))
    adi_notice_show_error (card, error);
}

static void
on_apart (GtkWidget *card)
{
  const AdiNamesakes *pair = g_object_get_data (G_OBJECT (card), "pair");
  g_autoptr (GError) error = NULL;

  if (!adi_groups_keep_apart (get_progress (card), pair->numbered->id, &error))
    adi_notice_show_error (card, error);
}

/* What may help her tell them apart. */
static char *
describe (AdiProgress *progress, const AdiPlayer *pupil)
{
  g_autoptr (AdiPlayerReport) report = adi_report_get (progress, pupil->id);
  g_autofree char *rounds = NULL;
  guint played = 0;

  for (guint i = 0; report != NULL && i < ADI_N_GAMES; i++)
    played += report->games[i].played;
  rounds = g_strdup_printf (ngettext ("%u round", "%u rounds", played), played);
  return g_strjoin (" · ", pupil->name, rounds,
                    strlen (pupil->full_name) > strlen (pupil->name) ? pupil->full_name : NULL,
                    NULL);
}

static GtkWidget *
new_card (AdiProgress *progress, AdiNamesakes *pair)
{
  g_autoptr (AdiGroup) group = adi_groups_get (progress, pair->holder->group);
  g_autofree char *first = describe (progress, pair->holder);
  g_autofree char *second = describe (progress, pair->numbered);
  GtkWidget *same, *apart;
  GtkLabel *question, *facts;
  GtkWidget *card = adi_template_build ("namesakes-card", "question", &question, "facts", &facts,
                                        "same", &same, "apart", &apart, NULL);

  adi_label_take_text (question, g_strdup_printf (_ ("Are “%s” and “%s” the same child?"),
                                                  pair->holder->name, pair->numbered->name));
  adi_label_take_text (
      facts, g_strjoin ("\n", group != NULL ? group->name : _ ("No group"), first, second, NULL));
  adi_widget_set_spoken_description (same, gtk_label_get_text (question));
  adi_widget_set_spoken_description (apart, gtk_label_get_text (question));
  g_object_set_data (G_OBJECT (card), "pair", pair);
  g_signal_connect_swapped (same, "clicked", G_CALLBACK (on_same), card);
  g_signal_connect_swapped (apart, "clicked", G_CALLBACK (on_apart), card);
  return card;
}

static void
refresh (GtkWidget *box)
{
  AdiProgress *progress = g_object_get_data (G_OBJECT (box), "progress");
  GPtrArray *pairs = adi_groups_list_namesakes (progress);

  adi_widget_remove_children (box);
  g_object_set_data_full (G_OBJECT (box), "pairs", pairs, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < pairs->len; i++)
    gtk_box_append (GTK_BOX (box), new_card (progress, pairs->pdata[i]));
  gtk_widget_set_visible (box, pairs->len > 0);
}

GtkWidget *
adi_namesakes_box_new (AdiProgress *progress)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  g_object_set_data (G_OBJECT (box), "progress", progress);
  adi_refresh_with_progress (box, refresh, FALSE);
  return box;
}
