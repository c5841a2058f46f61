#pragma once

#include "application.h"
#include "coach-text.h"
#include "dealer.h"
#include "list-file.h"

/* The matches of one window: it deals them, saves each move, and plays the computer's turns after a
 * short pause. "changed" carries the accepted AdiMove, or NULL for a new match. "advised" carries
 * the AdiAdvice of a hint. */
#define ADI_TYPE_SESSION (adi_session_get_type ())
G_DECLARE_FINAL_TYPE (AdiSession, adi_session, ADI, SESSION, GObject)

/* It belongs to whoever is the application's player now. */
AdiSession *adi_session_new (AdiApplication *application);

/* The owner's nickname, or NULL for the guest. */
const char *adi_session_get_owner_name (AdiSession *self);

/* Makes a list of the catalogue the source of words, or the default one if that cannot be read. */
void adi_session_use_list (AdiSession *self, const char *list_id);

/* The list in use, which is the one chosen last until another is set. */
const AdiListInfo *adi_session_get_list (AdiSession *self);

/* That list's title if the match's word comes from it, or NULL. */
const char *adi_session_get_theme (AdiSession *self);

/* Each of these three replaces the match, and forgets the old one if it was unfinished. The session
 * brings the deck to @plan, and only a bad @secret fails a deal. */
gboolean adi_session_deal (AdiSession *self, const AdiDealer *plan, const char *secret,
                           GError **error);
void adi_session_adopt (AdiSession *self, AdiMatch *match);
gboolean adi_session_resume (AdiSession *self, gint64 saved_id, GError **error);

/* NULL before the first match. */
const AdiMatch *adi_session_get_match (AdiSession *self);

/* The view of the person at the keyboard. */
const AdiView *adi_session_get_view (AdiSession *self);

/* How the coach and the computer are to read the match. It is valid until the next match. */
AdiStrategy adi_session_get_strategy (AdiSession *self);

/* Plays a move of the person at the keyboard. @argument may be NULL. */
gboolean adi_session_play (AdiSession *self, const char *verb, const char *argument,
                           GError **error);

/* The level that the owner's recent rounds call for, which may be the present one. */
AdiLevel adi_session_suggest_level (AdiSession *self);
