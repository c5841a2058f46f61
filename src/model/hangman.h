#pragma once

#include "game.h"
#include "letters.h"

/* A guess is one letter, kept as its capital, or a whole word. A reply has bit i set when the
 * guess uncovers character i; as a move, it lists those places from 1 ("reply 2 4"), or none.
 * The move "clue" shows the word's clue and picture, and "uncover" is a hint that gives away the
 * first hidden letter. In a written round a guess is always the whole word, and accents count. */
extern const AdiGame adi_hangman;

#define ADI_HANGMAN_CHANCES 6

typedef struct {
  AdiView base;
  guint length;
  gunichar slots[ADI_MAX_WORD_CHARS]; /* 0 while hidden; all show at the end. */
  guint64 unfound;                    /* Bit i: the player has not uncovered slot i. */
  guint32 tried;                      /* A bit for each letter of the alphabet. */
  guint32 right;
  guint32 given;  /* The right letters that "uncover" gave away. They are in no turn. */
  int last_given; /* The newest of those, or -1. */
  guint misses;
  gboolean written;
  gboolean has_clue;
  const char *clue;    /* NULL until it is asked for, and without the word until the end. */
  const char *picture; /* An emoji, on the easy level, with the clue and at the end; else NULL. */
  const char *list_id;
} AdiHangmanView;

const AdiHangmanView *adi_hangman_view (const AdiView *view);

guint adi_hangman_count_hidden (const AdiHangmanView *view);

/* The alphabet index of a one-letter guess, or -1 for a whole word. */
int adi_hangman_guess_letter (const char *guess);
