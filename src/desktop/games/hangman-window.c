#include "game-window.h"

#include "config.h"
#include "game-screen.h"
#include "hangman-replies.h"
#include "hangman-scene.h"
#include "hangman-word.h"
#include "keys.h"
#include "preferences.h"
#include "widgets/children.h"
#include "window-flow.h"

#include <glib/gi18n.h>

#define ADI_TYPE_HANGMAN_WINDOW (adi_hangman_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiHangmanWindow, adi_hangman_window, ADI, HANGMAN_WINDOW, AdiGameWindow)

struct _AdiHangmanWindow {
  AdiGameWindow parent_instance;
  GtkWidget *letters[ADI_N_LETTERS];

  AdiHangmanScene *scene;
  GtkLabel *emoji;
  GtkWidget *word;
  GtkLabel *clue;
  GtkEditable *entry;
  AdiKeyGrid *keys;
  GtkWidget *ask_clue;
};

G_DEFINE_FINAL_TYPE (AdiHangmanWindow, adi_hangman_window, ADI_TYPE_GAME_WINDOW)

static void
on_letter_clicked (GtkButton *key, AdiHangmanWindow *self)
{
  /* A click leaves the entry, so that the keyboard plays single letters again. */
  if (!gtk_widget_has_focus (GTK_WIDGET (key)))
    gtk_widget_grab_focus (self->word);
  adi_widget_play (self, "guess", gtk_button_get_label (key));
}

static void
on_word_submitted (AdiHangmanWindow *self)
{
  adi_entry_play (self->entry, "guess");
}

static void
typed (AdiGameWindow *window, gunichar c)
{
  char text[7] = "";

  g_unichar_to_utf8 (c, text);
  if (c != '\b')
    adi_widget_play (window, "guess", text);
}

static void
pass_focus_on (AdiHangmanWindow *self, const AdiHangmanView *view, int from)
{
  for (int step = 1; step < ADI_N_LETTERS; step++) {
    int next = (from + step) % ADI_N_LETTERS;

    if (!(view->tried >> next & 1) && gtk_widget_grab_focus (self->letters[next]))
      return;
  }
}

static void
update_keys (AdiHangmanWindow *self, const AdiHangmanView *view)
{
  gboolean capitals = adi_preference_is (ADI_PREFERENCE_LETTERS, "capital");

  for (int i = 0; i < ADI_N_LETTERS; i++) {
    GtkWidget *key = self->letters[i];
    const char *capital = adi_letter_get_text (i);
    g_autofree char *label = capitals ? g_strdup (capital) : g_utf8_strdown (capital, -1);
    gboolean tried = (view->tried >> i & 1) != 0;

    if (!g_str_equal (gtk_button_get_label (GTK_BUTTON (key)), label)) {
      gtk_button_set_label (GTK_BUTTON (key), label);
      adi_widget_set_spoken_name (key, capital);
    }
    if (tried && gtk_widget_is_focus (key))
      pass_focus_on (self, view, i);
    gtk_widget_set_visible (key, !tried);
  }
}

static void
refresh (AdiGameWindow *window, const AdiFlow *flow, gboolean afresh)
{
  AdiHangmanWindow *self = ADI_HANGMAN_WINDOW (window);
  const AdiHangmanView *view = adi_hangman_view (adi_flow_get_view (flow));

  adi_hangman_scene_update (self->scene, view);
  adi_hangman_word_update (ADI_HANGMAN_WORD (self->word), view);
  adi_label_take_text (self->emoji, g_strdup (view->picture));
  adi_label_take_text (self->clue, g_strdup (view->clue));
  gtk_widget_set_visible (self->ask_clue, view->has_clue);
  update_keys (self, view);
  if (afresh)
    gtk_editable_set_text (self->entry, "");
}

static void
focus_controls (AdiGameWindow *window)
{
  gtk_widget_grab_focus (ADI_HANGMAN_WINDOW (window)->word);
}

static void
adi_hangman_window_class_init (AdiHangmanWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  AdiGameWindowClass *game_class = ADI_GAME_WINDOW_CLASS (klass);

  game_class->refresh = refresh;
  game_class->focus_controls = focus_controls;
  game_class->typed = typed;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F3, 0, "move.clue", NULL);

  g_type_ensure (ADI_TYPE_HANGMAN_SCENE);
  g_type_ensure (ADI_TYPE_HANGMAN_WORD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/hangman-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, scene);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, emoji);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, word);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, clue);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, entry);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, keys);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, ask_clue);
  gtk_widget_class_bind_template_callback (widget_class, on_word_submitted);
}

static void
adi_hangman_window_init (AdiHangmanWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), ADI_MAX_TYPED_CHARS);
  for (int i = 0; i < ADI_N_LETTERS; i++) {
    self->letters[i] = adi_key_grid_add (self->keys, adi_letter_get_text (i));
    g_signal_connect (self->letters[i], "clicked", G_CALLBACK (on_letter_clicked), self);
  }
}

static GtkWidget *
draw_example (const AdiView *view)
{
  AdiHangmanWord *word = g_object_new (ADI_TYPE_HANGMAN_WORD, NULL);

  adi_hangman_word_update (word, adi_hangman_view (view));
  return GTK_WIDGET (word);
}

static char *
ask_for_secret (AdiLevel level)
{
  return g_strdup (_ ("Write the secret word"));
}

const AdiGameScreen adi_hangman_screen = {
  .get_window_type = adi_hangman_window_get_type,
  .get_reply_pad_type = adi_hangman_replies_get_type,
  .draw_example = draw_example,
  .add_keys = adi_keys_add_letters,
  .ask_for_secret = ask_for_secret,
};
