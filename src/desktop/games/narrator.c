#include "narrator.h"

#include "sounds.h"
#include "speech.h"
#include "thought-text.h"
#include "widgets/screen-reader.h"

#define FRAME_MS 17

static const AdiSound sounds[] = {
  [ADI_CUE_RIGHT] = ADI_SOUND_RIGHT,
  [ADI_CUE_WRONG] = ADI_SOUND_WRONG,
  [ADI_CUE_WON] = ADI_SOUND_WON,
  [ADI_CUE_LOST] = ADI_SOUND_LOST,
};

static gboolean
play_sound (gpointer cue)
{
  adi_sound_play (sounds[GPOINTER_TO_UINT (cue)]);
  return G_SOURCE_REMOVE;
}

/* Starting the player takes a few milliseconds, so the move's frame is drawn first. */
void
adi_narrate_cue (AdiServices *services, AdiCue cue)
{
  if (cue != ADI_CUE_NONE && adi_services_is_on (services, ADI_PREFERENCE_SOUND))
    g_timeout_add_full (G_PRIORITY_LOW, FRAME_MS, play_sound, GUINT_TO_POINTER (cue), NULL);
}

/* A screen reader also hears what the others see change on the board. */
static void
announce (AdiBubble *bubble, AdiFlow *flow, const AdiNews *news)
{
  gboolean changed = news->kind == ADI_NEWS_DEALT || news->kind == ADI_NEWS_MOVED;
  g_autofree char *board = changed ? adi_flow_describe (flow, adi_flow_get_seat (flow)) : NULL;
  g_autofree char *spoken = g_strjoin ("\n", news->text, board, NULL);

  adi_announce (GTK_WIDGET (bubble), spoken);
}

void
adi_narrate (AdiBubble *bubble, AdiFlow *flow, const AdiNews *news)
{
  AdiServices *services = adi_widget_get_services (GTK_WIDGET (bubble));
  gboolean over = adi_match_is_over (adi_flow_get_match (flow));
  const char *aloud = news->kind == ADI_NEWS_DEALT ? adi_flow_get_dictation (flow) : news->aloud;
  const AdiView *view = adi_flow_get_view (flow);
  /* The computer's question stands apart from its bubble. */
  g_autofree char *question = view->pending_guess != NULL ? adi_text_question (view) : NULL;
  g_autofree char *words = g_strjoin ("\n", news->text, question, NULL);

  adi_bubble_say (bubble, news->bubble, news->mood);
  g_object_set_data_full (G_OBJECT (bubble), ADI_OFFERED_ALOUD,
                          g_strjoin ("\n", news->bubble ?: "", question, NULL), g_free);
  /* The result takes the focus, and is read out for that. */
  if (news->text != NULL && !over)
    announce (bubble, flow, news);
  else if (!over)
    adi_announce (GTK_WIDGET (bubble), news->aloud);
  adi_narrate_cue (services, news->cue);
  /* The youngest are already hearing the result, which has the word in it. */
  if (over && adi_services_reads_all (services))
    return;
  if (aloud != NULL && adi_services_voice_is_on (services))
    adi_speech_say (aloud, adi_flow_get_language (flow));
  else if (news->text != NULL && adi_services_reads_all (services))
    adi_services_offer_aloud (services, NULL, words);
  else if (news->kind == ADI_NEWS_DEALT)
    adi_speech_stop ();
}

void
adi_narrate_problem (AdiBubble *bubble, const char *problem)
{
  adi_bubble_say (bubble, problem, ADI_MOOD_PROBLEM);
  adi_announce (GTK_WIDGET (bubble), problem);
  adi_services_offer_aloud (adi_widget_get_services (GTK_WIDGET (bubble)), bubble, problem);
}
