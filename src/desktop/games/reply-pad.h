#pragma once

#include "game.h"

#include <gtk/gtk.h>

/* The buttons with which a person answers the computer's guess, in the game window that holds
 * them. Each game has its own kind. */
#define ADI_TYPE_REPLY_PAD (adi_reply_pad_get_type ())
G_DECLARE_DERIVABLE_TYPE (AdiReplyPad, adi_reply_pad, ADI, REPLY_PAD, GtkBox)

struct _AdiReplyPadClass {
  GtkBoxClass parent_class;

  /* Optional: clears what was picked, and fits the buttons to @view. */
  void (*reset) (AdiReplyPad *self, const AdiView *view);
  /* A key, as a capital, while a guess waits for its reply. */
  void (*typed) (AdiReplyPad *self, gunichar typed);
};

void adi_reply_pad_update (AdiReplyPad *self, const AdiView *view);
void adi_reply_pad_type (AdiReplyPad *self, gunichar typed);

/* For the subclasses. The view is NULL unless a guess waits for its reply, and only then do the
 * other two act; else they ask the person to wait. */
const AdiView *adi_reply_pad_get_question (AdiReplyPad *self);
void adi_reply_pad_send (AdiReplyPad *self, const char *reply);
void adi_reply_pad_complain (AdiReplyPad *self, const char *problem);

/* Appends a key that stays pressed to an AdiKeyGrid. */
GtkWidget *adi_reply_pad_add_toggle (GtkWidget *grid, const char *label, const char *spoken);
