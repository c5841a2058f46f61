#pragma once

#include "class.h"
#include "html.h"

/* How a page keeps itself up to date without the script. */
typedef enum {
  ADI_REFRESH_NEVER,
  ADI_REFRESH_OFTEN = 2, /* Seconds. */
  ADI_REFRESH_SELDOM = 5,
} AdiRefresh;

typedef struct {
  const char *title;
  const AdiGame *game;   /* Optional: gives the colour. */
  const AdiPupil *pupil; /* Optional. */
  gboolean links_home;
  AdiRefresh refresh;
} AdiFrame;

/* Everything down to the start of <main>, and everything after its content. */
GString *adi_page_begin (const AdiFrame *frame);
GString *adi_page_end (GString *html);

/* What the parts of a round's page share. */
typedef struct {
  GString *html;
  const AdiPlan *plan;
  const AdiDesk *desk;
  const AdiView *view;
} AdiBoard;

/* Opens a form for the desk's next move. A browser with no script comes back to its @name. */
void adi_board_open_form (const AdiBoard *board, const char *name, gboolean come_back);

/* The desk's notice if it has one, else @news, which it frees. */
void adi_board_add_message (const AdiBoard *board, char *news);

/* The field for a guess, with what was last refused still in it. It frees @label. @digits is the
 * most that it takes, or 0 for a word. */
void adi_board_add_field (const AdiBoard *board, char *label, guint digits);

/* The end of the round, and the way to another. */
void adi_board_add_result (const AdiBoard *board);

/* Giving up, and the link to the rules. */
void adi_board_add_footer (const AdiBoard *board);

void adi_board_add_hangman (const AdiBoard *board);
void adi_board_add_bulls (const AdiBoard *board);
void adi_board_add_number (const AdiBoard *board);
