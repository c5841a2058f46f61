#include "missed-words.h"

#include "catalog.h"
#include "config.h"
#include "import-text.h"
#include "progress/group-picker.h"
#include "progress/modal.h"
#include "progress/refresh.h"
#include "report.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define MAX_WORDS 20

struct _AdiMissedWords {
  GtkBox parent_instance;
  gint64 group;
  GPtrArray *words;
  char *list_id;

  GtkLabel *summary;
  GtkWidget *create;
  GtkLabel *outcome;
  GtkWidget *play;
};

G_DEFINE_FINAL_TYPE (AdiMissedWords, adi_missed_words, GTK_TYPE_BOX)

static void
refresh (GtkWidget *widget)
{
  AdiMissedWords *self = ADI_MISSED_WORDS (widget);
  gint64 group = adi_get_group (TRUE);
  GString *summary = g_string_new (NULL);

  if (group != self->group) {
    g_clear_pointer (&self->list_id, g_free);
    adi_label_take_text (self->outcome, NULL);
  }
  self->group = group;
  g_clear_pointer (&self->words, g_ptr_array_unref);
  self->words = adi_report_list_group_missed_words (adi_get_progress (), group, MAX_WORDS);
  for (guint i = 0; i < self->words->len; i++) {
    const AdiWordReport *word = self->words->pdata[i];

    g_string_append_printf (summary, "%s%s", i > 0 ? ", " : "", word->word);
    if (word->players > 1)
      g_string_append_printf (summary, "\u00a0(%u)", word->players);
  }
  adi_label_take_text (self->summary, g_string_free (summary, FALSE));
  gtk_widget_set_visible (widget, self->words->len > 0);
  gtk_widget_set_visible (self->create, self->list_id == NULL);
  gtk_widget_set_visible (self->play, self->list_id != NULL);
}

static void
on_create (AdiMissedWords *self)
{
  g_autoptr (AdiWordList) list = adi_report_make_list (self->words);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  /* Translators: the title of a list; %d is the day and %m the month. */
  g_autofree char *title = g_date_time_format (now, _ ("Review %d/%m"));
  g_autoptr (GError) error = NULL;

  self->list_id =
      adi_catalog_create (title, adi_report_find_language (self->words)->id, list, &error);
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
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, summary);
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, create);
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, outcome);
  gtk_widget_class_bind_template_child (widget_class, AdiMissedWords, play);
  gtk_widget_class_bind_template_callback (widget_class, on_create);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
adi_missed_words_init (AdiMissedWords *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_refresh_with_progress (GTK_WIDGET (self), refresh, TRUE);
}
