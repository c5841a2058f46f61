#include "piece.h"

#include "widgets/art.h"
#include "widgets/buttons.h"
#include "widgets/widget.h"

#include <adwaita.h>

#define FACE_SIGN 30
#define BADGE_SIGN 26

static const struct {
  const char *css_class;
  const char *badge; /* So that no state is told by its colour alone. */
} states[] = {
  [ADI_STATE_PLAIN] = { "plain" },
  [ADI_STATE_PICKED] = { "picked" },
  [ADI_STATE_CROSSED] = { "crossed" },
  [ADI_STATE_SPENT] = { "spent" },
  [ADI_STATE_RIGHT] = { "right", "controls/yes" },
  [ADI_STATE_WRONG] = { "wrong", "controls/no" },
};

void
adi_signs_show (GtkBox *box, const char *const *signs, int size)
{
  for (; *signs != NULL; signs++)
    gtk_box_append (box, adi_art_new (*signs, size));
}

static GtkWidget *
build_face (const AdiPiece *piece)
{
  gboolean signs_are_face = *piece->text == '\0' && piece->picture == NULL;
  const char *state_badge[] = { states[piece->state].badge, NULL };
  GtkBox *middle, *badges;
  GtkLabel *text;
  GtkWidget *face =
      adi_template_build ("piece-face", "middle", &middle, "text", &text, "badges", &badges, NULL);

  gtk_label_set_text (text, piece->picture != NULL ? piece->picture : piece->text);
  adi_widget_set_css_class (GTK_WIDGET (text), "emoji", piece->picture != NULL);
  if (signs_are_face)
    adi_signs_show (middle, piece->signs, FACE_SIGN);
  adi_signs_show (badges, signs_are_face || piece->signs[0] == NULL ? state_badge : piece->signs,
                  BADGE_SIGN);
  gtk_widget_set_visible (GTK_WIDGET (badges),
                          gtk_widget_get_first_child (GTK_WIDGET (badges)) != NULL);
  return face;
}

static GtkWidget *
build_action (const AdiPiece *piece)
{
  GtkWidget *button = g_object_new (ADI_TYPE_TILE, "compact", TRUE, "picture", piece->signs[0],
                                    "title", piece->text, "hexpand", TRUE, NULL);

  adi_widget_set_css_class (button, "suggested-action", piece->look == ADI_LOOK_MAIN_ACTION);
  gtk_widget_set_sensitive (button, piece->move != NULL);
  return button;
}

static GtkWidget *
build_piece (const AdiPiece *piece)
{
  static const char *const looks[] = {
    [ADI_LOOK_TILE] = "block",
    [ADI_LOOK_DOOR] = "doorway",
    [ADI_LOOK_LETTER] = "bare",
    [ADI_LOOK_SLOT] = "gap",
  };
  GtkWidget *widget = piece->move != NULL ? gtk_button_new ()
                                          : g_object_new (ADW_TYPE_BIN, "accessible-role",
                                                          GTK_ACCESSIBLE_ROLE_IMG, NULL);

  g_object_set (widget, "child", build_face (piece), "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (widget, "piece");
  gtk_widget_add_css_class (widget, looks[piece->look]);
  gtk_widget_add_css_class (widget, states[piece->state].css_class);
  adi_widget_set_css_class (widget, "pointed", piece->pointed);
  adi_widget_set_spoken_name (widget, piece->name);
  return widget;
}

void
adi_pieces_show (GtkBox *box, const GPtrArray *pieces)
{
  adi_widget_remove_children (GTK_WIDGET (box));
  gtk_widget_set_visible (GTK_WIDGET (box), pieces->len > 0);
  for (guint i = 0; i < pieces->len; i++) {
    const AdiPiece *piece = pieces->pdata[i];
    GtkWidget *widget = piece->look >= ADI_LOOK_ACTION ? build_action (piece) : build_piece (piece);

    if (piece->move != NULL) {
      gtk_widget_set_focus_on_click (widget, FALSE);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "s", piece->move);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), "path.play");
    }
    gtk_box_append (box, widget);
  }
}
