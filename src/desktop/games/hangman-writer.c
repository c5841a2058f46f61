#include "hangman-writer.h"

#include "audio/speech.h"
#include "config.h"
#include "widgets/keys.h"
#include "window-flow.h"

struct _AdiHangmanWriter {
  GtkBox parent_instance;
  GCancellable *voice_search;

  GtkWidget *listen;
  GtkEditable *entry;
  AdiKeyGrid *keys;
};

G_DEFINE_FINAL_TYPE (AdiHangmanWriter, adi_hangman_writer, GTK_TYPE_BOX)

static void
dictate (AdiHangmanWriter *self)
{
  AdiFlow *flow = adi_widget_get_flow (self);

  if (adi_flow_get_dictation (flow) != NULL)
    adi_speech_say (adi_flow_get_dictation (flow), adi_flow_get_language (flow));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (ADI_HANGMAN_WRITER (widget)->entry));
}

void
adi_hangman_writer_type (AdiHangmanWriter *self, gunichar typed)
{
  grab_focus (GTK_WIDGET (self));
  adi_editable_type (self->entry, typed);
}

static void
on_submit (AdiHangmanWriter *self)
{
  adi_entry_play (self->entry, "guess");
}

/* A button that can say nothing would only puzzle a child. */
static void
on_voice_found (GObject *source, GAsyncResult *result, gpointer writer)
{
  g_autoptr (GError) cancelled = NULL;
  gboolean found = adi_speech_find_voice_finish (result, &cancelled);

  if (cancelled == NULL)
    gtk_widget_set_visible (ADI_HANGMAN_WRITER (writer)->listen, found);
}

static void
dispose (GObject *object)
{
  g_cancellable_cancel (ADI_HANGMAN_WRITER (object)->voice_search);
  g_clear_object (&ADI_HANGMAN_WRITER (object)->voice_search);
  G_OBJECT_CLASS (adi_hangman_writer_parent_class)->dispose (object);
}

static void
adi_hangman_writer_class_init (AdiHangmanWriterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/hangman-writer.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWriter, listen);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWriter, entry);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWriter, keys);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
  gtk_widget_class_bind_template_callback (widget_class, dictate);
}

static void
adi_hangman_writer_init (AdiHangmanWriter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), ADI_MAX_TYPED_CHARS);
  adi_keys_add_letters (self->keys, self->entry);
  self->voice_search = g_cancellable_new ();
  adi_speech_find_voice_async (self->voice_search, on_voice_found, self);
}
