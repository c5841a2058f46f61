#pragma once

#include "deal.h"

#include <adwaita.h>

/* Where a friend types the secret, unseen. */
#define ADI_TYPE_SECRET_PAGE (adi_secret_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiSecretPage, adi_secret_page, ADI, SECRET_PAGE, AdwBin)

/* A good secret makes @deal in the window's flow. */
GtkWidget *adi_secret_page_new (const AdiDeal *deal);
