#include "typing.h"

#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

typedef struct {
  GtkWidget *window;
  AdiTypedFunc typed;
  GtkIMContext *composer;
} Typing;

static void
free_typing (gpointer data)
{
  Typing *typing = data;

  g_object_unref (typing->composer);
  g_free (typing);
}

static void
on_commit (GtkIMContext *composer, const char *text, Typing *typing)
{
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);

  for (const char *p = composed; *p != '\0'; p = g_utf8_next_char (p))
    typing->typed (typing->window, g_utf8_get_char (p));
}

static gboolean
on_key (GtkEventController *controller, guint key, guint code, GdkModifierType state,
        Typing *typing)
{
  gboolean is_dead = key >= GDK_KEY_dead_grave && key <= GDK_KEY_dead_greek;

  if (state & SHORTCUT_MODIFIERS || GTK_IS_TEXT (gtk_root_get_focus (GTK_ROOT (typing->window))))
    return FALSE;
  if (key == GDK_KEY_BackSpace) {
    gtk_im_context_reset (typing->composer);
    typing->typed (typing->window, '\b');
    return TRUE;
  }
  /* Space, Enter, Tab and the arrows belong to the focused widget. */
  if (!is_dead && !g_unichar_isgraph (gdk_keyval_to_unicode (key)))
    return FALSE;
  return gtk_im_context_filter_keypress (typing->composer,
                                         gtk_event_controller_get_current_event (controller));
}

static gboolean
on_number_pad (GtkEventController *controller, guint key, guint code, GdkModifierType state,
               Typing *typing)
{
  static const guint keys_by_digit[] = {
    GDK_KEY_KP_Insert, GDK_KEY_KP_End,   GDK_KEY_KP_Down, GDK_KEY_KP_Page_Down, GDK_KEY_KP_Left,
    GDK_KEY_KP_Begin,  GDK_KEY_KP_Right, GDK_KEY_KP_Home, GDK_KEY_KP_Up,        GDK_KEY_KP_Page_Up,
  };
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (typing->window));

  for (guint digit = 0; digit < G_N_ELEMENTS (keys_by_digit); digit++) {
    char text[] = { (char) ('0' + digit), '\0' };

    if (key != keys_by_digit[digit] || state & SHORTCUT_MODIFIERS)
      continue;
    if (GTK_IS_TEXT (focus)) {
      gtk_editable_delete_selection (GTK_EDITABLE (focus));
      g_signal_emit_by_name (focus, "insert-at-cursor", text);
    } else {
      typing->typed (typing->window, text[0]);
    }
    return TRUE;
  }
  return FALSE;
}

static void
listen_to_keys (Typing *typing, GtkPropagationPhase phase, GCallback handler)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  g_signal_connect (controller, "key-pressed", handler, typing);
  gtk_widget_add_controller (typing->window, controller);
}

void
adi_typing_attach (GtkWidget *window, AdiTypedFunc typed)
{
  Typing *typing = g_new0 (Typing, 1);

  typing->window = window;
  typing->typed = typed;
  typing->composer = gtk_im_context_simple_new ();
  g_signal_connect (typing->composer, "commit", G_CALLBACK (on_commit), typing);
  g_object_set_data_full (G_OBJECT (window), "adi-typing", typing, free_typing);

  /* An entry would take the pad's keys as arrows, so those are caught on their way down. */
  listen_to_keys (typing, GTK_PHASE_CAPTURE, G_CALLBACK (on_number_pad));
  listen_to_keys (typing, GTK_PHASE_BUBBLE, G_CALLBACK (on_key));
}
