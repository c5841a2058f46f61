#include "instructions.h"

#include <glib/gi18n.h>

typedef struct {
  const char *rules[ADI_N_RULES];
  const char *secret;
  const char *moves[3];
  const char *example;
} Instructions;

static const Instructions instructions[ADI_N_GAMES] = {
  {
      .rules = {
          N_ ("A word is hiding. Each blank is one letter."),
          N_ ("Pick a letter. If it is in the word, it shows in all its places. If not, you lose "
              "one of your 6 chances."),
          N_ ("A also finds Á, but N does not find Ñ. If you know the word, type all of it."),
      },
      /* Translators: the example's word needs two As and no E. */
      .secret = N_ ("pasta"),
      .moves = { "guess a", "guess e" },
      .example = N_ ("The word is “pasta”. You pick A and it shows twice. You pick E: it is not "
                     "there, so you have 5 chances left."),
  },
  {
      .rules = {
          N_ ("There is a secret code. Its digits are all different, and it may start with 0."),
          N_ ("Try a code. A bull is a right digit in the right place. A cow is a right digit in "
              "another place."),
          N_ ("Try as often as you like, and note down what you learn. You win when every digit is "
              "a bull."),
      },
      .secret = "5921",
      .moves = { "guess 8529" },
      .example = N_ ("The code is 5921 and you try 8529. The 2 is in its place: 1 bull. The 5 and "
                     "the 9 are in other places: 2 cows."),
  },
  {
      .rules = {
          N_ ("There is a secret number. Try one, and you will hear if it is too high or too low."),
          N_ ("The number line shows which numbers are still possible."),
          N_ ("In a race you take turns, and whoever finds it first wins. Alone, try to need few "
              "attempts."),
      },
      .secret = "37",
      .moves = { "guess 50", "guess 25" },
      .example = N_ ("The number is 37. You try 50: too high. You try 25: too low. Now you know "
                     "that it is from 26 to 49."),
  },
};

const char *
adi_text_rule (const AdiGame *game, guint index)
{
  return _ (instructions[adi_game_get_index (game)].rules[index]);
}

AdiRound *
adi_text_example_round (const AdiGame *game)
{
  const Instructions *own = &instructions[adi_game_get_index (game)];
  AdiSetup setup = { .game = game, .level = ADI_LEVEL_NORMAL, .secret = _ (own->secret) };
  AdiRound *round = adi_round_new (&setup, NULL);

  for (guint i = 0; own->moves[i] != NULL; i++)
    adi_round_play (round, own->moves[i], NULL);
  return round;
}

const char *
adi_text_example (const AdiGame *game)
{
  return _ (instructions[adi_game_get_index (game)].example);
}

char *
adi_text_instructions (const AdiGame *game)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ADI_N_RULES; i++)
    g_string_append_printf (text, "%u. %s\n", i + 1, adi_text_rule (game, i));
  g_string_append_printf (text, "%s: %s", _ ("Example"), adi_text_example (game));
  return g_string_free (text, FALSE);
}
