#pragma once

#include "page.h"

/* A page is a function that takes a visit and replies to it. routes.c says which address it has. */

/* routes.c: for AdiHttpSetup, with the class as its data. */
void adi_routes_answer (AdiRequest *request, gpointer class);

/* page-join.c: the pages of a phone that is not in the class. */

typedef struct {
  const char *code; /* As it was typed or scanned. */
  gboolean code_is_right;
  const char *name;
  const char *problem; /* NULL when there is none. */
} AdiJoinForm;

/* In a class with a group, the names show only once the code is right. */
void adi_page_join (const AdiVisit *visit, guint status, const AdiJoinForm *form);

/* It changes with what the page of names shows. */
guint adi_page_get_roster_version (const AdiClass *class);

/* For a phone that waits for the teacher's leave to be @pupil. */
void adi_page_claim (const AdiVisit *visit, guint status, const AdiPupil *pupil);

/* For one that is out of a locked class. */
void adi_page_locked_out (const AdiVisit *visit, const char *farewell);

/* Asks for @player's two secret pictures, or has her choose them. @missed is for after a wrong try.
 */
void adi_page_key (const AdiVisit *visit, const AdiPlayer *player, gboolean missed);

/* Sends the browser to that page. No post that holds a key stays in its history. */
void adi_page_go_to_key (const AdiVisit *visit, gint64 player, gboolean missed);

/* What that page's form sent. A key that is missing is not well formed. */
AdiPupilKey adi_page_read_key (const AdiRequest *request, gboolean repeated);

/* page-menu.c */

/* The pupil's tasks, and the games. */
void adi_page_menu (const AdiVisit *visit);

void adi_page_rules (const AdiVisit *visit);

/* For a task that deals nothing: says that it is finished, closed or gone. */
void adi_page_task_end (const AdiVisit *visit, gint64 id);

/* Says the same above a word or a puzzle that is under way, if @desk's task has ended. */
void adi_page_add_task_end (GString *html, const AdiVisit *visit, const AdiDesk *desk);

/* page-path.c */

/* Shows the board of the walk at @desk, its map or the album. */
void adi_page_path (const AdiVisit *visit, const AdiDesk *desk);

/* page-desk.c */

/* Plays what was posted at the desk that @wish gets, and shows that desk or the menu. */
void adi_page_desk (const AdiVisit *visit, const AdiWish *wish);

/* page-board.c: the board of any game, for a desk that has a flow. */

typedef struct {
  GString *html;
  const AdiVisit *visit;
  const AdiDesk *desk;
} AdiDeskPage;

void adi_page_add_open_board (const AdiDeskPage *page);
void adi_page_add_finished_board (const AdiDeskPage *page,
                                  void (*add_result) (const AdiDeskPage *));
