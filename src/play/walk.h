#pragma once

#include "walk-board.h"
#include "walk-course.h"

/* One player's walk along one game's path, for a window, a terminal or a phone. It deals the
 * puzzles, judges, adapts and saves. A front end draws the board, or the map while there is no
 * board, and passes moves in. Every call returns at once. The album's words are in
 * store/report.h, and its stickers are those of each game's map. */
typedef struct _AdiWalk AdiWalk;

/* With no @progress, nothing outlasts the walk. @rand is only read here, for a seed. */
AdiWalk *adi_walk_new (AdiProgress *progress, gint64 player, const AdiGame *game, GRand *rand);
void adi_walk_free (AdiWalk *walk);

AdiMap *adi_walk_get_map (AdiWalk *walk);

/* The same player's map of any game, for the album. */
AdiMap *adi_walk_get_map_of (AdiWalk *walk, const AdiGame *game);

/* Opens @stop as a tap on the map does, so one that lies ahead starts as a trial. NULL is the
 * player's next stop. */
void adi_walk_open (AdiWalk *walk, const AdiStop *stop);

/* Opens @stop to learn it, wherever it lies, as when a review or a grown-up suggests it. */
void adi_walk_visit (AdiWalk *walk, const AdiStop *stop);

/* Opens the padlock of the day. The map says whether the game has one. */
void adi_walk_open_daily (AdiWalk *walk);

/* Walks the stops that the player has left in a task, of whichever game, and nothing else. FALSE if
 * there are none. */
gboolean adi_walk_open_task (AdiWalk *walk, gint64 task);

/* Goes back to the map. */
void adi_walk_close (AdiWalk *walk);

/* Plays the move of a piece, or one of these, which costs nothing if it is refused:
 *
 *   key C         the choice that a key stands for
 *   erase         empties the last slot that is filled
 *   answer TEXT   a whole answer, as docs/path.md writes it
 *
 * Pieces have "tap N", "clear N", "mark DIGIT", "check", "hint", "show", "skip", "next" and
 * "map". */
gboolean adi_walk_play (AdiWalk *walk, const char *move);

/* The open stop and its puzzle as text, which is empty on the map. Restoring it in a new walk of
 * the same player records nothing, and a text that cannot be read leaves that walk on its map. */
char *adi_walk_save (const AdiWalk *walk);
void adi_walk_restore (AdiWalk *walk, const char *text);

/* NULL while no stop is open, as after the last "next" of a task. It lasts until the next call that
 * opens, closes or plays. */
const AdiWalkBoard *adi_walk_get_board (const AdiWalk *walk);

/* The stop that is open, or NULL. A puzzle that comes back from another does not change it. */
const AdiStop *adi_walk_get_stop (const AdiWalk *walk);

/* This holds the answer: it is for tests and benchmarks, never for showing. */
const AdiPuzzle *adi_walk_get_puzzle (const AdiWalk *walk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiWalk, adi_walk_free)
