#include "typed-reply.h"

#include "bulls.h"
#include "hangman.h"
#include "terminal.h"

#include <glib/gi18n.h>

#define NOT_UNDERSTOOD "?"

const char *
adi_typed_reply_get_help (const AdiGame *game)
{
  if (game == &adi_hangman)
    return _ ("Write the places of the letter, such as 2 4, or “no”. Accents do not count.");
  if (game == &adi_bulls)
    return _ ("Write the bulls and then the cows, such as 1 2.");
  return _ ("Tell me if my number is too high (h), too low (l) or correct (c).");
}

static const char *
read_verdict (const char *line)
{
  const struct {
    const char *reply;
    const char *words[3];
  } verdicts[] = {
    { "high", { C_ ("key for too high", "h"), C_ ("a guess", "high"), _ ("too high") } },
    { "low", { C_ ("key for too low", "l"), C_ ("a guess", "low"), _ ("too low") } },
    { "correct", { C_ ("key for correct", "c"), _ ("Yes"), _ ("correct") } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (verdicts); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (verdicts[i].words); j++)
      if (adi_terminal_says (line, verdicts[i].words[j]))
        return verdicts[i].reply;
  return NOT_UNDERSTOOD;
}

char *
adi_typed_reply_parse (const AdiGame *game, const char *line)
{
  g_autofree char *numbers = g_strstrip (g_strdelimit (g_strdup (line), ",", ' '));

  /* An empty line may be a slip, so it does not pass for "no". */
  if (*numbers == '\0')
    return g_strdup ("reply " NOT_UNDERSTOOD);
  if (game == &adi_hangman && (adi_terminal_says (line, "no") || adi_terminal_says (line, "0")))
    return g_strdup ("reply");
  if (game == &adi_bulls && strlen (numbers) == 2)
    return g_strdup_printf ("reply %c %c", numbers[0], numbers[1]);
  return g_strconcat (
      "reply ", game == &adi_hangman || game == &adi_bulls ? numbers : read_verdict (line), NULL);
}
