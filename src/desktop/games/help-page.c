#include "help-page.h"

#include "config.h"
#include "game-screen.h"
#include "game-text.h"
#include "speech.h"
#include "widgets/art.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

struct _AdiHelpPage {
  AdwBin parent_instance;
  const AdiGame *game;
  gboolean pictured;

  GtkBox *rules;
  AdwBin *drawing;
  GtkLabel *example;
  GtkWidget *done;
};

G_DEFINE_FINAL_TYPE (AdiHelpPage, adi_help_page, ADW_TYPE_BIN)

static char *
reword (AdiHelpPage *self, char *text)
{
  return adi_text_reword (text, self->game, self->pictured);
}

static GtkWidget *
build_rule (AdiHelpPage *self, guint index)
{
  GtkLabel *number, *text;
  GtkWidget *row = adi_template_build ("rule-row", "number", &number, "text", &text, NULL);

  adi_label_take_text (number, g_strdup_printf ("%u", index + 1));
  adi_label_take_text (text, reword (self, g_strdup (adi_text_rule (self->game, index))));
  return row;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  AdiHelpPage *self = ADI_HELP_PAGE (widget);
  g_autofree char *spoken = reword (self, adi_text_instructions (self->game));

  if (!gtk_widget_grab_focus (self->done))
    return FALSE;
  adi_announce (widget, spoken);
  adi_services_offer_aloud (adi_widget_get_services (widget), self, spoken);
  return TRUE;
}

static void
read_aloud (AdiHelpPage *self)
{
  g_autofree char *spoken = reword (self, adi_text_instructions (self->game));

  adi_speech_read (spoken);
}

static void
adi_help_page_class_init (AdiHelpPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/help-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiHelpPage, rules);
  gtk_widget_class_bind_template_child (widget_class, AdiHelpPage, drawing);
  gtk_widget_class_bind_template_child (widget_class, AdiHelpPage, example);
  gtk_widget_class_bind_template_child (widget_class, AdiHelpPage, done);
  gtk_widget_class_bind_template_callback (widget_class, read_aloud);
}

static void
adi_help_page_init (AdiHelpPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_help_page_new (AdiServices *services, const AdiGame *game, gboolean pictured)
{
  AdiHelpPage *self = g_object_new (ADI_TYPE_HELP_PAGE, NULL);
  g_autoptr (AdiRound) round = adi_text_example_round (game, pictured);
  const AdiView *view = adi_round_get_view (round);
  g_autoptr (AdiBoard) board = adi_board_of_view (view);

  self->game = game;
  self->pictured = pictured;
  for (guint i = 0; i < ADI_N_RULES; i++)
    gtk_box_append (self->rules, build_rule (self, i));
  adw_bin_set_child (self->drawing,
                     adi_game_get_screen (game)->draw_example (services, board, view));
  adi_label_take_text (self->example, reword (self, g_strdup (adi_text_example (game))));
  adi_art_draw_in_text (self->example, gtk_label_get_text (self->example), FALSE,
                        ADI_PICTURE_IN_TEXT);
  return GTK_WIDGET (self);
}
