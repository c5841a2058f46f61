#include "mode-page.h"

#include "choices.h"
#include "coach/guesser-window.h"
#include "config.h"
#include "game-text.h"
#include "game-windows.h"
#include "modes.h"
#include "names-page.h"
#include "theme-page.h"
#include "widgets/art.h"
#include "widgets/children.h"
#include "widgets/tile.h"

#include <glib/gi18n.h>

struct _AdiModePage {
  AdwBin parent_instance;
  AdiGameWindow *window;
  const AdiGame *game;

  AdiArt *emblem;
  GtkWidget *resume;
  GtkBox *modes;
  GtkBox *levels;
  GtkWidget *rival_row;
  GtkBox *rivals;
  GtkWidget *theme_row;
  GtkWidget *theme;
  GtkLabel *theme_picture;
  GtkLabel *theme_title;
};

G_DEFINE_FINAL_TYPE (AdiModePage, adi_mode_page, ADW_TYPE_BIN)

static guint
get_position (GtkWidget *child)
{
  guint position = 0;

  while ((child = gtk_widget_get_prev_sibling (child)) != NULL)
    position++;
  return position;
}

/* Opens @next at the size of @window, and closes that one. Its round stays saved. */
static void
replace_window (GtkWindow *window, GtkWindow *next)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_object_set (next, "default-width", width, "default-height", height, "maximized",
                gtk_window_is_maximized (window), "fullscreened", gtk_window_is_fullscreen (window),
                NULL);
  gtk_window_present (next);
  gtk_window_close (window);
}

/* The window where people guess: this one, unless the computer was guessing in it. */
static AdiGameWindow *
get_window_to_guess (AdiModePage *self)
{
  GtkWindow *next;

  if (!ADI_IS_GUESSER_WINDOW (self->window))
    return self->window;
  next = adi_game_window_new_choosing (adi_application_get_default (), self->game);
  replace_window (GTK_WINDOW (self->window), next);
  return ADI_GAME_WINDOW (next);
}

static void
on_mode_clicked (GtkWidget *tile, AdiModePage *page)
{
  g_autoptr (AdiModePage) self = g_object_ref (page);
  const AdiModeCard *mode = &adi_modes_get (self->game)[get_position (tile)];
  AdiLevel level = adi_choice_get_level (self->game);
  AdiGameWindow *window;
  AdiDealer plan;

  if (mode->kind == ADI_MODE_COMPUTER_GUESSES) {
    replace_window (GTK_WINDOW (self->window),
                    adi_guesser_window_new (adi_application_get_default (), self->game, level));
    return;
  }
  window = get_window_to_guess (self);
  plan = adi_mode_plan (mode, self->game, level, adi_game_window_get_session (window));
  if (mode->kind == ADI_MODE_TWO_PEOPLE || mode->kind == ADI_MODE_TEAMS)
    adi_game_window_push_page (window,
                               adi_names_page_new (window, &plan, mode->kind == ADI_MODE_TEAMS));
  else
    adi_game_window_start (window, &plan, mode->kind == ADI_MODE_FRIEND_SETS_SECRET);
}

void
adi_mode_page_type (AdiModePage *self, gunichar typed)
{
  ADI_FOR_EACH_CHILD (tile, self->modes) {
    if (typed == '1' + get_position (tile)) {
      on_mode_clicked (tile, self);
      return;
    }
  }
}

static void
add_modes (AdiModePage *self)
{
  const AdiModeCard *modes = adi_modes_get (self->game);

  for (guint i = 0; modes[i].title != NULL; i++) {
    GtkWidget *tile = adi_tile_new (modes[i].picture, _ (modes[i].title), _ (modes[i].detail));
    char key[] = { (char) ('1' + i), '\0' };
    GtkWidget *keycap = adi_label_new (key, "keycap");

    gtk_widget_set_valign (keycap, GTK_ALIGN_CENTER);
    adi_tile_append (tile, keycap);
    adi_widget_set_css_class (tile, "suggested-action", i == 0);
    gtk_widget_set_vexpand (tile, TRUE);
    g_signal_connect (tile, "clicked", G_CALLBACK (on_mode_clicked), self);
    gtk_box_append (self->modes, tile);
  }
}

/* Orca says nothing of a pressed button on old GTK, but it says which radio button is chosen. */
static void
report_checked (GtkWidget *option)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (option), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (option)), -1);
}

static void
on_option_toggled (GtkWidget *option, AdiModePage *self)
{
  report_checked (option);
  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (option)))
    return;
  if (gtk_widget_get_parent (option) == GTK_WIDGET (self->levels))
    adi_choice_set_level (self->game, get_position (option));
  else
    adi_choice_set_rival (ADI_RIVAL_BEGINNER + get_position (option));
}

static void
add_option (AdiModePage *self, GtkBox *row, const char *name, const char *detail, gboolean active)
{
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *option = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_RADIO, "child", lines, "active", active,
                                    "group", gtk_widget_get_first_child (GTK_WIDGET (row)), NULL);

  gtk_box_append (GTK_BOX (lines), adi_label_new (name, NULL));
  if (detail != NULL)
    gtk_box_append (GTK_BOX (lines), adi_label_new (detail, "detail"));
  ADI_FOR_EACH_CHILD (line, lines)
    g_object_set (line, "wrap-mode", PANGO_WRAP_WORD, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (option, "option");
  adi_widget_set_spoken_name (option, name);
  report_checked (option);
  gtk_box_append (row, option);
  g_signal_connect (option, "toggled", G_CALLBACK (on_option_toggled), self);
}

static void
add_options (AdiModePage *self)
{
  for (AdiLevel level = ADI_LEVEL_EASY; level <= ADI_LEVEL_HARD; level++) {
    g_autofree char *detail = adi_text_level_detail (self->game, level);

    add_option (self, self->levels, adi_text_level_name (level), detail,
                level == adi_choice_get_level (self->game));
  }
  for (AdiRival rival = ADI_RIVAL_BEGINNER; rival <= ADI_RIVAL_PERFECT; rival++)
    add_option (self, self->rivals, adi_text_rival_name (rival), NULL,
                rival == adi_choice_get_rival ());
  gtk_widget_set_visible (self->rival_row, self->game != &adi_hangman);
  gtk_widget_set_visible (self->theme_row, self->game == &adi_hangman);
}

static void
on_theme_clicked (AdiModePage *self)
{
  adi_game_window_push_page (self->window, adi_theme_page_new (self->window));
}

/* The theme may have changed on a page above this one. */
static void
on_map (AdiModePage *self)
{
  const AdiListInfo *list;
  g_autofree char *spoken = NULL;

  if (self->game != &adi_hangman)
    return;
  list = adi_session_get_list (adi_game_window_get_session (self->window));
  spoken = g_strdup_printf (_ ("Theme: %s"), list->title);
  gtk_label_set_text (self->theme_picture, list->picture);
  gtk_label_set_text (self->theme_title, list->title);
  adi_widget_set_spoken_name (self->theme, spoken);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  AdiModePage *self = ADI_MODE_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->resume)
                                    ? self->resume
                                    : gtk_widget_get_first_child (GTK_WIDGET (self->modes)));
}

static void
adi_mode_page_class_init (AdiModePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/mode-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, emblem);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, resume);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, modes);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, levels);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, rival_row);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, rivals);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, theme_row);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, theme);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, theme_picture);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, theme_title);
  gtk_widget_class_bind_template_callback (widget_class, on_theme_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
}

static void
adi_mode_page_init (AdiModePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_mode_page_new (AdiGameWindow *window)
{
  AdiModePage *self = g_object_new (ADI_TYPE_MODE_PAGE, NULL);
  const AdiMatch *match = adi_session_get_match (adi_game_window_get_session (window));
  g_autofree char *emblem = g_strconcat ("emblems/", adi_game_window_get_game (window)->id, NULL);

  self->window = window;
  self->game = adi_game_window_get_game (window);
  adi_art_set_picture (self->emblem, emblem);
  gtk_widget_set_visible (self->resume, match != NULL && !adi_match_is_over (match));
  add_modes (self);
  add_options (self);
  return GTK_WIDGET (self);
}
