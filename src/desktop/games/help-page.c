#include "help-page.h"

#include "bulls.h"
#include "config.h"
#include "history.h"
#include "instructions.h"
#include "number-line.h"
#include "widgets/announce.h"
#include "widgets/children.h"
#include "word-view.h"

struct _AdiHelpPage {
  AdwBin parent_instance;
  const AdiGame *game;

  GtkBox *rules;
  AdwBin *drawing;
  GtkLabel *example;
  GtkWidget *done;
};

G_DEFINE_FINAL_TYPE (AdiHelpPage, adi_help_page, ADW_TYPE_BIN)

static GtkWidget *
build_rule (const AdiGame *game, guint index)
{
  char number[] = { (char) ('1' + index), '\0' };
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *badge = adi_label_new (number, "badge");
  GtkWidget *text = adi_label_new (adi_text_rule (game, index), NULL);

  gtk_widget_set_valign (badge, GTK_ALIGN_START);
  g_object_set (text, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (row), badge);
  gtk_box_append (GTK_BOX (row), text);
  return row;
}

static GtkWidget *
draw_example (const AdiView *view)
{
  GtkWidget *drawing;

  if (view->game == &adi_bulls)
    return adi_history_row_new (view, 0, NULL);
  if (view->game == &adi_hangman) {
    drawing = g_object_new (ADI_TYPE_WORD_VIEW, NULL);
    adi_word_view_update (ADI_WORD_VIEW (drawing), adi_hangman_view (view));
  } else {
    drawing = g_object_new (ADI_TYPE_NUMBER_LINE, NULL);
    adi_number_line_update (ADI_NUMBER_LINE (drawing), adi_number_view (view));
  }
  return drawing;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  AdiHelpPage *self = ADI_HELP_PAGE (widget);
  g_autofree char *spoken = adi_text_instructions (self->game);

  if (!gtk_widget_grab_focus (self->done))
    return FALSE;
  adi_announce (widget, spoken);
  return TRUE;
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
}

static void
adi_help_page_init (AdiHelpPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_help_page_new (const AdiGame *game)
{
  AdiHelpPage *self = g_object_new (ADI_TYPE_HELP_PAGE, NULL);
  g_autoptr (AdiRound) round = adi_text_example_round (game);

  self->game = game;
  for (guint i = 0; i < ADI_N_RULES; i++)
    gtk_box_append (self->rules, build_rule (game, i));
  adw_bin_set_child (self->drawing, draw_example (adi_round_get_view (round)));
  gtk_label_set_text (self->example, adi_text_example (game));
  return GTK_WIDGET (self);
}
