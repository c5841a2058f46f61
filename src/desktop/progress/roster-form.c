#include "roster-form.h"

#include "config.h"
#include "letters.h"
#include "modal.h"
#include "progress-text.h"
#include "refresh.h"
#include "roster.h"

#include <glib/gi18n.h>

#define MAX_REASONS_SHOWN 4

struct _AdiRosterForm {
  GtkBox parent_instance;

  GtkTextBuffer *names;
  GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE (AdiRosterForm, adi_roster_form, GTK_TYPE_BOX)

/* A huge paste is refused before the text view has to lay it out. */
static void
on_insert (GtkTextBuffer *names, GtkTextIter *place, const char *text, int length,
           AdiRosterForm *self)
{
  GError too_long = { ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_ROSTER_TOO_LONG, NULL };

  if (gtk_text_buffer_get_char_count (names) + length <= ADI_MAX_ROSTER_BYTES)
    return;
  g_signal_stop_emission_by_name (names, "insert-text");
  adi_label_tell (self->outcome, adi_progress_text_error (&too_long), TRUE);
}

static void
append_reason (GString *message, const AdiRosterSkip *skip)
{
  g_autofree char *reason = adi_progress_text_error (skip->error);
  g_autofree char *start =
      g_utf8_substring (skip->text, 0, MIN (g_utf8_strlen (skip->text, -1), ADI_MAX_NAME_CHARS));

  g_string_append_c (message, '\n');
  if (skip->number == 0)
    g_string_append (message, reason);
  else
    g_string_append_printf (message, _ ("“%s”: %s"), start, reason);
}

/* The lines that added nobody stay in the field, to be put right. */
static void
show_skipped (AdiRosterForm *self, guint added, GPtrArray *skipped)
{
  GString *message = g_string_new (NULL);
  g_autoptr (GString) left = g_string_new (NULL);

  g_string_printf (message, ngettext ("%u player was added.", "%u players were added.", added),
                   added);
  for (guint i = 0; i < skipped->len; i++) {
    const AdiRosterSkip *skip = skipped->pdata[i];

    if (i < MAX_REASONS_SHOWN)
      append_reason (message, skip);
    g_string_append_printf (left, "%s\n", skip->text);
  }
  if (added > 0)
    gtk_text_buffer_set_text (self->names, left->str, -1);
  adi_label_tell (self->outcome, g_string_free (message, FALSE), TRUE);
}

static void
on_add (AdiRosterForm *self)
{
  g_autoptr (GPtrArray) skipped = NULL;
  g_autofree char *text = NULL;
  guint added;

  g_object_get (self->names, "text", &text, NULL);
  added = adi_roster_add (adi_get_progress (), text, &skipped);
  if (skipped->len > 0)
    show_skipped (self, added, skipped);
  else if (added == 0)
    adi_label_tell (self->outcome, g_strdup (_ ("Type or paste at least one name.")), TRUE);
  else
    adi_modal_close (GTK_WIDGET (self));
}

static void
adi_roster_form_class_init (AdiRosterFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/roster-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiRosterForm, names);
  gtk_widget_class_bind_template_child (widget_class, AdiRosterForm, outcome);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
adi_roster_form_init (AdiRosterForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->names, "insert-text", G_CALLBACK (on_insert), self, 0);
}

void
adi_roster_form_present (GtkWidget *parent)
{
  adi_modal_present (parent, _ ("Add players"), g_object_new (ADI_TYPE_ROSTER_FORM, NULL));
}
