#pragma once

#include "deal.h"

#include <adwaita.h>

/* Where the computer asks a person to think of a secret, and in hangman for its length. */
#define ADI_TYPE_INVITATION_PAGE (adi_invitation_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiInvitationPage, adi_invitation_page, ADI, INVITATION_PAGE, AdwBin)

/* The answer makes @deal in the window's flow. */
GtkWidget *adi_invitation_page_new (const AdiDeal *deal);
