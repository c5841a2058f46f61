#include "question-page.h"

#include "bubble.h"
#include "children.h"
#include "template.h"
#include "tile.h"
#include "voice.h"

GtkWidget *
adi_question_page_new (const char *picture, const char *question)
{
  AdiBubble *bubble;
  GtkWidget *answers;
  GtkWidget *page =
      adi_template_build ("question-page", "bubble", &bubble, "answers", &answers, NULL);

  adi_bubble_set_picture (bubble, picture);
  adi_bubble_say (bubble, question, ADI_MOOD_PLAIN);
  /* A screen reader says the group's name when the focus enters it. */
  adi_widget_set_spoken_name (answers, question);
  adi_voice_offer (question);
  g_object_set_data (G_OBJECT (page), "answers", answers);
  return page;
}

void
adi_question_page_add (GtkWidget *page, GtkWidget *answer)
{
  gtk_box_append (g_object_get_data (G_OBJECT (page), "answers"), answer);
}

GtkWidget *
adi_question_page_add_tile (GtkWidget *page, const char *picture, const char *title,
                            const char *action, GVariant *target)
{
  GtkWidget *tile = adi_tile_new (picture, title, NULL);

  g_object_set (tile, "action-target", target, "action-name", action, NULL);
  adi_question_page_add (page, tile);
  return tile;
}

gboolean
adi_is_question_page (GtkWidget *page)
{
  return page != NULL && g_object_get_data (G_OBJECT (page), "answers") != NULL;
}
