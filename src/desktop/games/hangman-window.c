#include "game-window.h"

#include "config.h"
#include "hangman-scene.h"
#include "hangman-word.h"
#include "reply-panel.h"
#include "speech.h"
#include "widgets/art.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_HANGMAN_WINDOW (adi_hangman_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiHangmanWindow, adi_hangman_window, ADI, HANGMAN_WINDOW, AdiGameWindow)

#define MAX_COLUMNS 7
#define N_DIGIT_KEYS 10

struct _AdiHangmanWindow {
  AdiGameWindow parent_instance;
  GCancellable *voice_search;

  AdiHangmanScene *scene;
  GtkWidget *large_picture;
  GtkWidget *no_picture;
  GtkWidget *small_picture;
  GtkWidget *word;
  GtkWidget *written;
  GtkLabel *clue;
  /* The controls of a guessed round, of a written one, and of the computer's. */
  GtkWidget *guessing;
  GtkEntry *entry;
  GtkWidget *keys;
  GtkWidget *ask_clue;
  GtkWidget *writing;
  GtkWidget *listen;
  GtkEntry *answer;
  GtkWidget *answer_keys;
  GtkWidget *places;
  GtkWidget *yes;
};

G_DEFINE_FINAL_TYPE (AdiHangmanWindow, adi_hangman_window, ADI_TYPE_GAME_WINDOW)

static gboolean
wants_capitals (AdiServices *services)
{
  return adi_services_prefers (services, ADI_PREFERENCE_LETTERS, "capital");
}

static const AdiHangmanView *
get_view (AdiHangmanWindow *self)
{
  return adi_hangman_view (adi_widget_get_view (self));
}

static void
on_letter_clicked (GtkWidget *key, AdiHangmanWindow *self)
{
  /* A click leaves the entry, so that the keyboard plays single letters again. */
  if (!gtk_widget_has_focus (key))
    gtk_widget_grab_focus (self->word);
  adi_widget_play (self, "guess", adi_letter_get_text ((int) adi_widget_get_position (key)));
}

static void
on_word_submitted (AdiHangmanWindow *self)
{
  adi_entry_play (self->entry, "guess");
}

static void
on_answer_submitted (AdiHangmanWindow *self)
{
  adi_entry_play (self->answer, "guess");
}

static void
dictate (AdiHangmanWindow *self)
{
  AdiFlow *flow = adi_widget_get_flow (self);

  if (adi_flow_get_dictation (flow) != NULL)
    adi_speech_say (adi_flow_get_dictation (flow), adi_flow_get_language (flow));
}

/* A button that can say nothing would only puzzle a child. */
static void
on_voice_found (GObject *source, GAsyncResult *result, gpointer listen)
{
  g_autoptr (GError) cancelled = NULL;
  gboolean found = adi_speech_find_voice_finish (result, &cancelled);

  if (cancelled == NULL)
    gtk_widget_set_visible (listen, found);
}

static void
set_up_writing (AdiHangmanWindow *self)
{
  if (gtk_widget_get_first_child (self->answer_keys) == NULL)
    adi_keys_add_letters (ADI_KEY_GRID (self->answer_keys), GTK_EDITABLE (self->answer));
  gtk_editable_set_text (GTK_EDITABLE (self->answer), "");
  adi_speech_find_voice_async (adi_flow_get_language (adi_widget_get_flow (self)),
                               self->voice_search, on_voice_found, self->listen);
}

static void
pass_focus_on (AdiHangmanWindow *self, const GPtrArray *letters, guint from)
{
  for (guint step = 1; step < letters->len; step++) {
    guint next = (from + step) % letters->len;
    const AdiPiece *letter = letters->pdata[next];

    if (letter->state != ADI_STATE_SPENT &&
        gtk_widget_grab_focus (adi_widget_get_child (self->keys, next)))
      return;
  }
}

static void
update_keys (AdiHangmanWindow *self, const GPtrArray *letters, gboolean capitals)
{
  for (guint i = 0; i < letters->len; i++) {
    const AdiPiece *letter = letters->pdata[i];
    GtkWidget *key = adi_widget_get_child (self->keys, i);
    g_autofree char *label = capitals ? g_strdup (letter->text) : g_utf8_strdown (letter->text, -1);

    if (!g_str_equal (gtk_button_get_label (GTK_BUTTON (key)), label)) {
      gtk_button_set_label (GTK_BUTTON (key), label);
      adi_widget_set_spoken_name (key, letter->text);
    }
    if (letter->state == ADI_STATE_SPENT && gtk_widget_is_focus (key))
      pass_focus_on (self, letters, i);
    gtk_widget_set_visible (key, letter->state != ADI_STATE_SPENT);
  }
}

/* A written round has no doll, and shows no blanks until a hint uncovers a letter. */
static void
update_board (AdiHangmanWindow *self, const AdiBoard *board, gboolean capitals)
{
  AdiFlow *flow = adi_widget_get_flow (self);
  const AdiNews *news = adi_flow_get_news (flow, adi_flow_get_seat (flow));

  adi_hangman_scene_update (self->scene, board, capitals);
  gtk_widget_set_visible (GTK_WIDGET (self->scene), !board->written);
  adi_emoji_set (self->large_picture, board->written ? board->picture : NULL);
  gtk_widget_set_visible (self->no_picture, board->written && board->picture == NULL);
  adi_emoji_set (self->small_picture, board->picture_leads ? NULL : board->picture);
  adi_hangman_word_show (self->word, board, get_view (self), capitals);
  gtk_widget_set_visible (self->word,
                          !board->written || get_view (self)->given != 0 || board->over);
  gtk_widget_set_visible (self->written, news->written != NULL && !board->over);
  if (news->written != NULL)
    adi_hangman_word_show_mistakes (self->written, news->written, news->spelling);
  adi_label_take_text (self->clue, g_strdup (board->clue));
}

static void
draw (gpointer window, const AdiBoard *board, gboolean afresh)
{
  AdiHangmanWindow *self = window;
  gboolean capitals = wants_capitals (adi_widget_get_services (window));

  update_board (self, board, capitals);
  update_keys (self, board->choices, capitals);
  gtk_widget_set_visible (self->ask_clue, board->offers_clue);
  gtk_widget_set_visible (self->guessing, !board->written);
  gtk_widget_set_visible (self->writing, board->written);
  if (afresh)
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  if (afresh && board->written)
    set_up_writing (self);
}

static void
focus_guess (gpointer window)
{
  AdiHangmanWindow *self = window;

  if (gtk_widget_get_visible (self->writing))
    gtk_entry_grab_focus_without_selecting (self->answer);
  else
    gtk_widget_grab_focus (self->word);
}

static void
type_guess (gpointer window, gunichar c)
{
  AdiHangmanWindow *self = window;
  char text[7] = "";

  g_unichar_to_utf8 (c, text);
  if (gtk_widget_get_visible (self->writing))
    adi_entry_type (self->answer, c);
  else if (c != '\b')
    adi_widget_play (self, "guess", text);
}

/* A place shows its letter, the one asked for while it is marked, or else its number. */
static void
label_place (GtkWidget *key, AdiHangmanWindow *self)
{
  const AdiHangmanView *view = get_view (self);
  guint place = adi_widget_get_position (key);
  gboolean capital = wants_capitals (adi_widget_get_services (key));
  gunichar letter = view->slots[place];
  char text[12] = "";

  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (key)) && view->base.pending_guess != NULL)
    letter = g_utf8_get_char (view->base.pending_guess);
  if (letter != 0)
    g_unichar_to_utf8 (capital ? g_unichar_toupper (letter) : g_unichar_tolower (letter), text);
  else
    g_snprintf (text, sizeof text, "%u", place + 1);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (key))), text);
  adi_widget_set_css_class (key, "gap", letter == 0);
}

static void
add_places (AdiHangmanWindow *self, guint length)
{
  guint rows = (length + MAX_COLUMNS - 1) / MAX_COLUMNS;

  adi_widget_remove_children (self->places);
  g_object_set (self->places, "columns", (length + rows - 1) / rows, NULL);
  for (guint place = 0; place < length; place++) {
    /* Translators: The position of a letter in a word. */
    g_autofree char *spoken = g_strdup_printf (_ ("Place %u"), place + 1);

    g_signal_connect (adi_key_grid_add_toggle (ADI_KEY_GRID (self->places), "", spoken), "toggled",
                      G_CALLBACK (label_place), self);
  }
}

static void
reset_reply (gpointer window, const AdiView *base)
{
  AdiHangmanWindow *self = window;
  const AdiHangmanView *view = adi_hangman_view (base);

  if (adi_widget_count_children (self->places) != view->length)
    add_places (self, view->length);
  ADI_FOR_EACH_CHILD (key, self->places) {
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (key), FALSE);
    gtk_widget_set_sensitive (key, view->slots[adi_widget_get_position (key)] == 0);
    label_place (key, self);
  }
}

static void
on_yes (AdiHangmanWindow *self)
{
  const char *asked = adi_widget_get_view (self)->pending_guess;
  g_autoptr (GString) reply = g_string_new (NULL);
  g_autofree char *problem = NULL;

  ADI_FOR_EACH_CHILD (key, self->places)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (key)))
      g_string_append_printf (reply, " %u", adi_widget_get_position (key) + 1);
  if (reply->len > 0) {
    adi_reply_send (self, reply->str);
  } else if (asked != NULL) {
    problem = g_strdup_printf (_ ("First mark every place where %s goes."), asked);
    adi_reply_complain (self, problem);
  }
}

static void
on_no (AdiHangmanWindow *self)
{
  adi_reply_send (self, "");
}

static void
type_reply (gpointer window, gunichar key)
{
  AdiHangmanWindow *self = window;
  /* As on the keyboard, 0 comes after 9. */
  GtkWidget *place = adi_widget_get_child (self->places, key == '0' ? N_DIGIT_KEYS - 1 : key - '1');

  if (key == 'N')
    on_no (self);
  else if (key == g_utf8_get_char (C_ ("key for yes", "Y")))
    on_yes (self);
  else if (key >= '0' && key <= '9' && place != NULL && gtk_widget_get_sensitive (place))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (place),
                                  !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (place)));
}

static void
focus_reply (gpointer window)
{
  gtk_widget_grab_focus (ADI_HANGMAN_WINDOW (window)->yes);
}

static void
dispose (GObject *object)
{
  g_cancellable_cancel (ADI_HANGMAN_WINDOW (object)->voice_search);
  g_clear_object (&ADI_HANGMAN_WINDOW (object)->voice_search);
  G_OBJECT_CLASS (adi_hangman_window_parent_class)->dispose (object);
}

static void
adi_hangman_window_class_init (AdiHangmanWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F3, 0, "move.clue", NULL);
  adi_sheet_load ("hangman");
  g_type_ensure (ADI_TYPE_HANGMAN_SCENE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/hangman-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, scene);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, large_picture);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, no_picture);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, small_picture);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, word);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, written);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, clue);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, guessing);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, entry);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, keys);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, ask_clue);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, writing);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, listen);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, answer);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, answer_keys);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, places);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanWindow, yes);
  gtk_widget_class_bind_template_callback (widget_class, on_word_submitted);
  gtk_widget_class_bind_template_callback (widget_class, on_answer_submitted);
  gtk_widget_class_bind_template_callback (widget_class, dictate);
  gtk_widget_class_bind_template_callback (widget_class, on_yes);
  gtk_widget_class_bind_template_callback (widget_class, on_no);
}

static void
adi_hangman_window_init (AdiHangmanWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->voice_search = g_cancellable_new ();
  gtk_entry_set_max_length (self->entry, ADI_MAX_TYPED_CHARS);
  gtk_entry_set_max_length (self->answer, ADI_MAX_TYPED_CHARS);
  for (int i = 0; i < ADI_N_LETTERS; i++)
    g_signal_connect (adi_key_grid_add (ADI_KEY_GRID (self->keys), adi_letter_get_text (i)),
                      "clicked", G_CALLBACK (on_letter_clicked), self);
}

static GtkWidget *
draw_example (AdiServices *services, const AdiBoard *board, const AdiView *view)
{
  GtkWidget *word = g_object_new (ADI_TYPE_READABLE_BOX, "css-name", "word", "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_LABEL, NULL);

  adi_hangman_word_show (word, board, adi_hangman_view (view), wants_capitals (services));
  return word;
}

static char *
ask_for_secret (AdiLevel level)
{
  return g_strdup (_ ("Write the secret word"));
}

const AdiGameScreen adi_hangman_screen = {
  .get_window_type = adi_hangman_window_get_type,
  .draw = draw,
  .focus_guess = focus_guess,
  .type_guess = type_guess,
  .focus_reply = focus_reply,
  .type_reply = type_reply,
  .reset_reply = reset_reply,
  .draw_example = draw_example,
  .add_keys = adi_keys_add_letters,
  .ask_for_secret = ask_for_secret,
};
