#pragma once

#include "stop.h"

/* A puzzle is some rows, a question about them, and the choices that an answer is picked from. It
 * holds its own answer, so front ends get only the board that play/walk.h makes of it. It owns no
 * memory, and may be copied. docs/path.md describes each question. */

#define ADI_MAX_PUZZLE_ROWS 10
#define ADI_MAX_CHOICES 20
#define ADI_PUZZLE_TEXT_SIZE 48

/* In a word, this stands for a gap; as a choice, ADI_NO_LETTER leaves its gap empty. */
#define ADI_GAP '_'
#define ADI_NO_LETTER "-"

typedef enum {
  ADI_ROW_SECRET,  /* A code in plain view. */
  ADI_ROW_TRY,     /* A guess at it, with no reply yet. */
  ADI_ROW_MARKED,  /* A guess whose reply marks each piece: see adi_row_get_mark(). */
  ADI_ROW_CODE,    /* A guess, with its bulls and cows. */
  ADI_ROW_NUMBER,  /* A guess, with its AdiVerdict. */
  ADI_ROW_DOORS,   /* Numbers, between spaces. */
  ADI_ROW_HALVING, /* How many numbers are left before each guess, between spaces. */
  ADI_ROW_GAPS,    /* A word whose gaps take the answer. */
  ADI_ROW_BLANKS,  /* A word as hangman shows it. */
  ADI_ROW_MISSES,  /* Letters that are not in that word. */
  ADI_ROW_WORD,
  ADI_ROW_SYLLABLES, /* Between spaces. */
} AdiRowKind;

typedef enum {
  ADI_PIECE_ABSENT,
  ADI_PIECE_COW,
  ADI_PIECE_BULL,
} AdiPieceMark;

typedef struct {
  AdiRowKind kind;
  char text[ADI_PUZZLE_TEXT_SIZE];
  AdiReply reply;
  /* For a word with gaps. Each may be NULL, and they last as long as the program. */
  const char *word;
  const char *picture;
  const char *clue;
} AdiPuzzleRow;

/* Places in a puzzle's choices. */
typedef struct {
  guint count;
  guint8 picks[ADI_MAX_CHOICES];
} AdiAnswer;

typedef enum {
  ADI_FORM_ONE,    /* One choice. */
  ADI_FORM_SOME,   /* Any set of choices, in any order. */
  ADI_FORM_RANGE,  /* The same, where the choices are a run of numbers. */
  ADI_FORM_FILL,   /* A choice for each slot. */
  ADI_FORM_NUMBER, /* The digits of a number. */
} AdiAnswerForm;

typedef enum {
  ADI_ASK_BULLS,
  ADI_ASK_COWS,
  ADI_ASK_REPLY,
  ADI_ASK_MARKED,
  ADI_ASK_CODE,
  ADI_ASK_OUT,
  ADI_ASK_IN,
  ADI_ASK_COULD_BE,
  ADI_ASK_DOOR,
  ADI_ASK_CLOSED,
  ADI_ASK_RANGE,
  ADI_ASK_WASTED,
  ADI_ASK_MIDDLE,
  ADI_ASK_FIND,
  ADI_ASK_ENOUGH,
  ADI_ASK_RACE,
  ADI_ASK_GAPS,
  ADI_ASK_TILES,
  ADI_ASK_FITS,
  ADI_ASK_LETTER,
  ADI_ASK_ACCENT,
  ADI_N_ASKS,
} AdiAsk;

/* Why an answer is wrong. The comments name the fields of AdiProof that each one sets. */
typedef enum {
  ADI_PROOF_BULL,          /* The piece pointed at is one. */
  ADI_PROOF_COW,           /* The same. */
  ADI_PROOF_ABSENT,        /* The same. */
  ADI_PROOF_COUNT_MARKS,   /* The extra row marks each piece. */
  ADI_PROOF_OTHER_REPLY,   /* If subject were the code, the row would get `reply`. */
  ADI_PROOF_MAY_BE_IN,     /* The extra row fits every row, and has the digit in subject. */
  ADI_PROOF_MAY_BE_OUT,    /* It fits, and lacks that digit. */
  ADI_PROOF_DIGITS,        /* By `reason`, the digits in `in` are in, and those in `out` are out. */
  ADI_PROOF_RULED_OUT,     /* The row rules out the number in subject. */
  ADI_PROOF_STILL_OPEN,    /* No row does. */
  ADI_PROOF_UNEVEN,        /* Subject leaves counts[0] numbers below and counts[1] above. */
  ADI_PROOF_ODD_SIDES,     /* The same. */
  ADI_PROOF_TOO_MANY_LEFT, /* It leaves counts[0]; the other guesses find one of counts[1]. */
  ADI_PROOF_HALVINGS,      /* The extra row has a piece for each guess. */
  ADI_PROOF_SOUND,         /* The row's word does not sound like subject. */
  ADI_PROOF_SPELLING,      /* It is not spelt as subject. */
  ADI_PROOF_OTHER_LETTER,  /* The word in subject lacks the letter pointed at, in that place. */
  ADI_PROOF_HAS_MISS,      /* It has the letter pointed at. */
  ADI_PROOF_WOULD_SHOW,    /* It has a letter that shows, in the blank pointed at. */
  ADI_PROOF_FEWER_WORDS,   /* The letter in subject is in counts[0] words, another in counts[1]. */
  ADI_PROOF_STRESS,        /* The syllable pointed at, in the extra row, is the strong one. */
} AdiProofKind;

typedef struct {
  AdiProofKind kind;
  guint32 rows;                        /* A bit for each row to point at. */
  guint32 pieces[ADI_MAX_PUZZLE_ROWS]; /* And for each piece of those. */
  guint32 bad_picks;                   /* A bit for each place in the answer that has to change. */
  char subject[ADI_PUZZLE_TEXT_SIZE];
  AdiReply reply;
  guint reason; /* An AdiCodeReason. */
  guint in;
  guint out;
  int counts[2];
  AdiPuzzleRow extra; /* A row to show under the others, unless its text is empty. */
  guint32 extra_pieces;
} AdiProof;

typedef enum {
  ADI_ANSWER_WRONG,
  ADI_ANSWER_GOES_ON, /* A good guess in a search, which now has one more row. */
  ADI_ANSWER_SOLVED,
} AdiAnswerVerdict;

struct _AdiPuzzle {
  const AdiStop *stop;
  guint difficulty;
  AdiAsk ask;
  AdiAnswerForm form;
  /* Fills in the proof of an answer that is not the right one. */
  void (*refute) (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
  gboolean one_proof; /* That works on the right answer too, and an example shows it. */
  /* Only a search has this, since it takes several answers and more than one may be good. */
  AdiAnswerVerdict (*advance) (AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
  /* Only a puzzle that needs a notebook has this. It proves the next digits that are not among
   * @settled, as ADI_PROOF_DIGITS, or fails when there are none. */
  gboolean (*deduce) (const AdiPuzzle *puzzle, guint settled, AdiProof *proof);

  AdiPuzzleRow rows[ADI_MAX_PUZZLE_ROWS];
  guint n_rows;
  guint32 key_rows; /* Those that show the stop's idea. */
  char choices[ADI_MAX_CHOICES][ADI_PUZZLE_TEXT_SIZE];
  guint n_choices;
  guint n_slots;
  gboolean reuse; /* A choice may fill several slots. */
  /* With this, each choice is a piece of the last row, at its entry in `places`. */
  gboolean choices_in_row;
  guint8 places[ADI_MAX_CHOICES];
  AdiAnswer right; /* In a search, the best next guess. */
  char secret[ADI_PUZZLE_TEXT_SIZE];

  char symbols[ADI_PUZZLE_TEXT_SIZE]; /* The digits that a code is made of. */
  gboolean pictures; /* Pictures stand for those digits, or for the clues of words. */
  gboolean doors;    /* The choices are doors. */
  int min;           /* The numbers in play, before any row. */
  int max;
  guint guesses;  /* What a search allows in all. */
  guint32 dodges; /* Bit i: between equal sides, the secret flees upwards from guess i. */
};

AdiPuzzle *adi_puzzle_new (const AdiStop *stop, guint difficulty, GRand *rand);

/* The one that shows everybody the idea of @stop. */
AdiPuzzle *adi_puzzle_new_example (const AdiStop *stop);

/* The one that everybody gets on @day, a Julian day, from a daily @stop. */
AdiPuzzle *adi_puzzle_new_daily (const AdiStop *stop, guint32 day);

/* Judges a whole @answer, and fills in @proof if it is wrong. Only a search ever changes. */
AdiAnswerVerdict adi_puzzle_answer (AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);

/* Whether to pick a choice is to cross it out. */
gboolean adi_puzzle_crosses_out (const AdiPuzzle *puzzle);

gboolean adi_answer_has (const AdiAnswer *answer, guint choice);

/* The pieces of a row: its digits, letters, numbers or syllables. */
GStrv adi_row_split (const AdiPuzzleRow *row);
AdiPieceMark adi_row_get_mark (const AdiPuzzleRow *row, guint place);

/* The choices of @answer, one after another. */
char *adi_puzzle_join (const AdiPuzzle *puzzle, const AdiAnswer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiPuzzle, g_free)

/* What every game's generators build their puzzles and proofs with. */

/* From @low to @high, both included. */
int adi_draw (GRand *rand, int low, int high);

/* Shuffles @count items of @size bytes each. */
void adi_shuffle (GRand *rand, gpointer items, guint count, gsize size);

AdiPuzzleRow *adi_puzzle_add_row (AdiPuzzle *puzzle, AdiRowKind kind, const char *text,
                                  AdiReply reply);
guint32 adi_puzzle_get_all_rows (const AdiPuzzle *puzzle);

void adi_puzzle_add_choice (AdiPuzzle *puzzle, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same, but it fails if the puzzle has that choice. */
gboolean adi_puzzle_offer (AdiPuzzle *puzzle, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Its place among the choices, or -1. */
int adi_puzzle_find_choice (const AdiPuzzle *puzzle, const char *text);
void adi_puzzle_shuffle_choices (AdiPuzzle *puzzle, GRand *rand);

/* Adds the choice that says this to the right answer, once the choices are in their order. */
void adi_puzzle_add_right (AdiPuzzle *puzzle, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For an answer that is a set: the first choice that it should not have, which goes into the
 * proof's bad picks, or else the first that it lacks. */
guint adi_proof_find_fault (AdiProof *proof, const AdiPuzzle *puzzle, const AdiAnswer *answer);

void adi_proof_set (AdiProof *proof, AdiProofKind kind, const char *subject);
void adi_proof_point (AdiProof *proof, guint row, guint32 pieces);
void adi_proof_show (AdiProof *proof, AdiRowKind kind, const char *text, AdiReply reply);
