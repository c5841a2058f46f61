#include "path-text.h"

#include "game-text.h"

#include <glib/gi18n.h>

static const AdiStopText *
find_text (const AdiStop *stop)
{
  const AdiStopText *text = adi_game_get_text (stop->game)->stops;

  while (g_strcmp0 (text->id, stop->id) != 0) {
    g_assert (text->id != NULL);
    text++;
  }
  return text;
}

const char *
adi_text_world_name (const AdiGame *game)
{
  return _ (adi_game_get_text (game)->world);
}

const char *
adi_text_stop_title (const AdiStop *stop)
{
  return _ (find_text (stop)->title);
}

const char *
adi_text_stop_idea (const AdiStop *stop)
{
  return _ (find_text (stop)->idea);
}

char *
adi_text_puzzle_prompt (const AdiPuzzle *puzzle)
{
  return adi_game_get_text (puzzle->stop->game)->prompt (puzzle);
}

char *
adi_text_proof (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  return adi_game_get_text (puzzle->stop->game)->proof (puzzle, proof);
}

char *
adi_text_answer_form (const AdiPuzzle *puzzle)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (guint i = 0; i < puzzle->n_choices; i++)
    g_string_append_printf (choices, "%s%s", i > 0 ? "  " : "", puzzle->choices[i]);
  if (puzzle->form == ADI_FORM_NUMBER)
    return g_strdup_printf (_ ("Write a number from %d to %d."), puzzle->min, puzzle->max);
  if (puzzle->form == ADI_FORM_RANGE)
    return g_strdup_printf (_ ("Write the first door and the last, such as %d-%d."), puzzle->min,
                            puzzle->max);
  if (puzzle->form == ADI_FORM_SOME)
    return g_strdup_printf (_ ("Write one or more of these, once each: %s"), choices->str);
  if (puzzle->n_slots <= 1)
    return g_strdup_printf (_ ("Write one of these: %s"), choices->str);
  if (puzzle->reuse)
    return g_strdup_printf (_ ("Write one of these for each gap: %s"), choices->str);
  return g_strdup_printf (ngettext ("Write %u of these in order, using each once: %s",
                                    "Write %u of these in order, using each once: %s",
                                    puzzle->n_slots),
                          puzzle->n_slots, choices->str);
}
