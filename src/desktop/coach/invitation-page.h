#pragma once

#include "games/session.h"

/* Where the computer asks a person to think of a secret, and in hangman for its length. */
#define ADI_TYPE_INVITATION_PAGE (adi_invitation_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiInvitationPage, adi_invitation_page, ADI, INVITATION_PAGE, AdwBin)

/* The answer starts the match in @session. */
GtkWidget *adi_invitation_page_new (AdiSession *session, const AdiGame *game, AdiLevel level);
