#pragma once

#include "game-play.h"
#include "news.h"

/* What a front end draws of a round in free play, the same for every game, and the pieces that the
 * path's board is made of too. Texts are translated and plain. Art is a name under resources/art,
 * without ".svg". */

#define ADI_MAX_SIGNS 5

typedef enum {
  ADI_LOOK_TILE,
  ADI_LOOK_DOOR,
  ADI_LOOK_LETTER, /* A letter of a word, with no frame, so that long words fit. */
  ADI_LOOK_SLOT,   /* A gap, empty or filled. */
  ADI_LOOK_ACTION, /* A button with its sign and its text. */
  ADI_LOOK_MAIN_ACTION,
} AdiLook;

typedef enum {
  ADI_STATE_PLAIN,
  ADI_STATE_PICKED,  /* Chosen, or circled. */
  ADI_STATE_CROSSED, /* Crossed out, or a closed door. */
  ADI_STATE_SPENT,   /* In a slot already, or not on offer. */
  ADI_STATE_RIGHT,
  ADI_STATE_WRONG,
} AdiPieceState;

typedef struct {
  AdiLook look;
  AdiPieceState state;
  gboolean pointed;
  char *text;          /* Empty in an empty slot, and where the signs are the piece's whole face. */
  const char *picture; /* An emoji that is drawn in the place of the text, or NULL. */
  const char *signs[ADI_MAX_SIGNS + 1]; /* Art, up to a NULL. Beside a text or picture, a badge. */
  char *name;                           /* For a screen reader, with its state. */
  char *move;                           /* What a tap plays. NULL when it cannot be tapped. */
} AdiPiece;

/* Any string may be NULL. */
struct _AdiBoardRow {
  const char *label; /* «Secreto», before the pieces. */
  const char *picture;
  const char *clue;  /* Above the pieces. */
  GPtrArray *pieces; /* Of AdiPiece. Rows of the same length line up in columns. */
  const char *signs[ADI_MAX_SIGNS + 1]; /* The reply as art, after the pieces. */
  char *reply;                          /* And in words. */
  gboolean secret;                      /* It is the secret, or could be. */
  gboolean pointed;
  gboolean wraps; /* It may take several lines, as no word or code does. */
  char *name;     /* The whole row, for a screen reader. */
};

/* The numbers from low to high are left, of those from min to max. There is none if max is 0. */
typedef struct {
  int min;
  int max;
  int low;
  int high;
} AdiBoardLine;

/* Each of these arrays frees what is added to it. */
GPtrArray *adi_pieces_new (void);
GPtrArray *adi_board_rows_new (void);
AdiBoardRow *adi_board_rows_add (GPtrArray *rows);

/* Adds a piece with a copy of @text, and no name yet. */
AdiPiece *adi_pieces_add (GPtrArray *pieces, AdiLook look, const char *text);

typedef enum {
  ADI_HISTORY_NONE,      /* The rest of the board holds all that the turns said. */
  ADI_HISTORY_NUMBERED,  /* The signs count the reply out. */
  ADI_HISTORY_BY_PLAYER, /* One sign follows the reply. */
} AdiHistoryStyle;

/* A game fills the parts that it has. The others stay 0, NULL or empty. */
struct _AdiBoard {
  gboolean over;
  gboolean won;
  gboolean has_turn;
  gboolean pictured; /* Each piece that is a digit has a picture. */
  gboolean written;  /* The word is to be written whole, from its picture and its clue. */

  /* The doll, who has `chances` in all. */
  guint chances;
  guint misses;
  char *chances_left;
  char *hidden_left;
  char *right; /* The guesses so far, in a line. */
  char *wrong;

  const char *picture;    /* An emoji. */
  gboolean picture_leads; /* It is the largest thing, and does not stand beside the clue. */
  const char *clue;
  gboolean offers_clue; /* The move "clue" shows it, or has. */
  /* Of AdiPiece, one for each character: empty while hidden, RIGHT if just found, WRONG if not. */
  GPtrArray *word;
  gboolean word_is_blank;
  char *word_name;

  AdiBoardLine line;
  char *range; /* The line in words, while somebody is guessing at it. */

  AdiHistoryStyle history;
  GPtrArray *turns;    /* Of AdiBoardRow, oldest first, with a piece for each character. */
  const char *credits; /* Shown until there is a turn. */
  /* Of AdiBoardRow, one for each digit: its own cell, and then one for each place. */
  GPtrArray *notebook;
  gboolean notes_places; /* A place has a mark of its own. */

  /* A guess is one tap on a choice, or is typed. */
  char *prompt;
  GPtrArray *choices; /* Of AdiPiece: doors, or letters on tiles. A tap guesses its text. */
  gboolean taps_only;
  guint digits;    /* The most that are typed, or 0 for a word. */
  GPtrArray *keys; /* Of AdiPiece: characters to type with, in the notebook's states. */
};

/* The board of @seat, with the turns that its @news points at. It lasts until the next move. */
AdiBoard *adi_board_new (const AdiMatch *match, guint seat, const AdiNews *news);
/* The same without what only a match knows: whose turn it is, and the usual prompt. */
AdiBoard *adi_board_of_view (const AdiView *view);
void adi_board_free (AdiBoard *board);

/* For the games: adds a piece for each character of @text. */
void adi_pieces_add_each (GPtrArray *pieces, AdiLook look, const char *text);

#define ADI_DIGIT_KEYS "1234567890"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiBoard, adi_board_free)
