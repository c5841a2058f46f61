#pragma once

#include "view.h"

/* What the terminal knows of one game. All of it is optional, and the texts are still to be
 * translated. */
typedef struct {
  const char *commands;        /* The line that says how to ask for a hint. */
  const char *prompt;          /* In place of the attempt's number. */
  const char *reply_reminder;  /* After a reply that was not understood. */
  const char *secret_question; /* After a secret that was refused. */
  gboolean shows_all_turns;    /* The board holds what the turns said, so none is listed. */
  void (*print) (const AdiView *view);
  /* The move that @line names, or NULL. Without this, the word "hint" asks for one. */
  const char *(*read_command) (const char *line);
  /* Finishes asking for a reply that @line began, and takes @line. */
  char *(*complete_reply) (const AdiView *view, char *line);
} AdiGameBoard;

const AdiGameBoard *adi_game_get_board (const AdiGame *game);
