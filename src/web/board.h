#pragma once

#include "page.h"

/* The parts that the games' pages share. */
typedef struct {
  GString *html;
  const AdiVisit *visit;
  const AdiDesk *desk;
  const AdiView *view;
  const AdiNews *news;
} AdiBoard;

/* What phones show of one game. */
typedef struct {
  void (*add_round) (const AdiBoard *board);
  /* What goes before and after the result. Either may be NULL. */
  void (*add_before_result) (const AdiBoard *board);
  void (*add_after_result) (const AdiBoard *board);
} AdiGamePage;

/* The owl, who gives a hint when tapped, and what it or the class has to say. */
void adi_board_add_coach (const AdiBoard *board);

typedef struct {
  const char *label;
  guint digits; /* The most that it takes, or 0 for a word. */
  /* Optional: the script adds a key for each of these characters, and marks some of them. */
  const char *keys;
  const char *crossed;
  const char *circled;
} AdiField;

#define ADI_DIGIT_KEYS "1234567890"

/* The form for a typed guess, with what was last refused still in it. */
void adi_board_add_field (const AdiBoard *board, const AdiField *field);

/* A button that posts @move, in a form that is open. @picture and @css_class may be NULL. */
void adi_board_add_button (GString *html, const char *move, const char *css_class,
                           const char *picture, const char *label);

/* " pointed" for a turn that the owl's words rest on, else "". */
const char *adi_board_get_turn_class (const AdiBoard *board, guint turn);

/* The ways out for a pupil whom their rival keeps waiting, if they are on offer. */
void adi_board_add_offer (const AdiBoard *board);

/* Giving up, and the link to the rules. */
void adi_board_add_footer (const AdiBoard *board);
