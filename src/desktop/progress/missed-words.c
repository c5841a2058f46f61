#include "missed-words.h"

#include "catalog.h"
#include "config.h"
#include "import-text.h"
#include "modal.h"
#include "refresh.h"
#include "report.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

#define MAX_WORDS 20

struct _AdiMissedWords {
  GtkBox parent_instance;
  GPtrArray *words;
  char *list_id;

  GtkWidget *invitation;
  GtkWidget *summary;
  GtkWidget *create;
  GtkLabel *outcome;
  GtkWidget *play;
  GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE (AdiMissedWords, adi_missed_words, GTK_TYPE_BOX)

static void
add_row (AdiMissedWords *self, const AdiWordReport *word, int row)
{
  g_autofree char *players =
      g_strdup_printf (ngettext ("%u player", "%u players", word->players), word->players);
  GtkWidget *name = adi_label_new (word->word, "strong");

  g_object_set (name, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_grid_attach (GTK_GRID (self->rows), gtk_label_new (word->picture), 0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self->rows), name, 1, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self->rows),
                   g_object_new (GTK_TYPE_LABEL, "label", players, "xalign", 1.0, NULL), 2, row, 1,
                   1);
}

static void
refresh (GtkWidget *widget)
{
  AdiMissedWords *self = ADI_MISSED_WORDS (widget);
  gboolean any;

  g_clear_pointer (&self->words, g_ptr_array_unref);
  self->words = adi_report_list_missed_words (adi_get_progress (), MAX_WORDS);
  any = self->words->len > 0;
  adi_widget_remove_children (self->rows);
  for (guint i = 0; i < self->words->len; i++)
    add_row (self, self->words->pdata[i], i);
  gtk_widget_set_visible (self->invitation, !any);
  gtk_widget_set_visible (self->summary, any);
  gtk_widget_set_visible (self->rows, any);
  gtk_widget_set_visible (self->create, any && self->list_id == NULL);
}

static void
on_create (AdiMissedWords *self)
{
  g_autoptr (AdiWordList) list = adi_report_make_list (self->words);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  /* Translators: the title of a list; %d is the day and %m the month. */
  g_autofree char *title = g_date_time_format (now, _ ("Review %d/%m"));
  g_autoptr (GError) error = NULL;

  self->list_id = adi_catalog_create (title, "es", list, &error);
  if (self->list_id == NULL) {
    adi_label_tell (self->outcome, adi_text_list_error (error), TRUE);
    return;
  }
  adi_label_tell (self->outcome, g_strdup_printf (_ ("The list “%s” is now in My lists."), title),
                  FALSE);
  gtk_widget_set_visible (self->play, TRUE);
  gtk_widget_grab_focus (self->play);
  gtk_widget_set_visible (self->create, FALSE);
}

static void
on_play (AdiMissedWords *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "app.play-list", "s", self->list_id);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (ADI_MISSED_WORDS (object)->words);
  g_free (ADI_MISSED_WORDS (object)->list_id);
  G_OBJECT_CLASS (adi_missed_words_parent_class)->finalize (object);
}

static void
adi_missed_words_class_init (AdiMissedWordsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/missed-words.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, invitation);
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, summary);
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, create);
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, outcome);
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, play);
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_create);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
adi_missed_words_init (AdiMissedWords *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_refresh_with_progress (GTK_WIDGET (self), refresh, TRUE);
}
