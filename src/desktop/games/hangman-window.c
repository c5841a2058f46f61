#include "game-window.h"

#include "config.h"
#include "game-screen.h"
#include "hangman-replies.h"
#include "hangman-scene.h"
#include "hangman-word.h"
#include "hangman-writer.h"
#include "preferences.h"
#include "widgets/art.h"
#include "widgets/keys.h"
#include "widgets/widget.h"
#include "window-flow.h"

#include <glib/gi18n.h>

#define ADI_TYPE_HANGMAN_WINDOW (adi_hangman_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiHangmanWindow, adi_hangman_window, ADI, HANGMAN_WINDOW, AdiGameWindow)

struct _AdiHangmanWindow {
  AdiGameWindow parent_instance;
  GtkWidget *letters[ADI_N_LETTERS];

  AdiHangmanScene *scene;
  AdiEmoji *large_picture;
  GtkWidget *pencil;
  AdiEmoji *small_picture;
  GtkWidget *word;
  GtkWidget *written;
  GtkLabel *clue;
  GtkWidget *guessing;
  AdwBin *writing;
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
  GtkWidget *writer = adw_bin_get_child (ADI_HANGMAN_WINDOW (window)->writing);
  char text[7] = "";

  g_unichar_to_utf8 (c, text);
  if (writer != NULL)
    adi_hangman_writer_type (ADI_HANGMAN_WRITER (writer), c);
  else if (c != '\b')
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

/* A written round has no doll, and shows no blanks until a hint uncovers a letter. */
static void
update_board (AdiHangmanWindow *self, const AdiHangmanView *view, const AdiNews *news)
{
  gboolean over = adi_view_is_over (&view->base);
  gboolean scene_has_picture = adi_hangman_scene_update (self->scene, view);

  gtk_widget_set_visible (GTK_WIDGET (self->scene), !view->written);
  adi_emoji_set (self->large_picture, view->written ? view->picture : NULL);
  gtk_widget_set_visible (self->pencil, view->written && view->picture == NULL);
  adi_emoji_set (self->small_picture, view->written || scene_has_picture ? NULL : view->picture);
  adi_hangman_word_update (ADI_HANGMAN_WORD (self->word), view);
  gtk_widget_set_visible (self->word, !view->written || view->given != 0 || over);
  gtk_widget_set_visible (self->written, news->written != NULL && !over);
  if (news->written != NULL)
    adi_hangman_word_show_mistakes (ADI_HANGMAN_WORD (self->written), news->written,
                                    news->spelling);
  adi_label_take_text (self->clue, g_strdup (view->clue));
}

static void
refresh (AdiGameWindow *window, const AdiFlow *flow, gboolean afresh)
{
  AdiHangmanWindow *self = ADI_HANGMAN_WINDOW (window);
  const AdiHangmanView *view = adi_hangman_view (adi_flow_get_view (flow));

  update_board (self, view, adi_flow_get_news (flow, adi_flow_get_seat (flow)));
  update_keys (self, view);
  gtk_widget_set_visible (self->ask_clue, view->has_clue && !view->written);
  if (!afresh)
    return;
  gtk_editable_set_text (self->entry, "");
  gtk_widget_set_visible (self->guessing, !view->written);
  gtk_widget_set_visible (GTK_WIDGET (self->writing), view->written);
  adw_bin_set_child (self->writing,
                     view->written ? g_object_new (ADI_TYPE_HANGMAN_WRITER, NULL) : NULL);
}

static void
focus_controls (AdiGameWindow *window)
{
  GtkWidget *writer = adw_bin_get_child (ADI_HANGMAN_WINDOW (window)->writing);

  gtk_widget_grab_focus (writer != NULL ? writer : ADI_HANGMAN_WINDOW (window)->word);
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

  adi_sheet_load ("hangman");
  g_type_ensure (ADI_TYPE_EMOJI);
  g_type_ensure (ADI_TYPE_HANGMAN_SCENE);
  g_type_ensure (ADI_TYPE_HANGMAN_WORD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/hangman-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, scene);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, large_picture);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, pencil);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, small_picture);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, written);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, guessing);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, writing);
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
