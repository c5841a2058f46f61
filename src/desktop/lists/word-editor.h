#pragma once

#include "word-list.h"

#include <gtk/gtk.h>

/* The words of a list, with a form to add, change and remove them, and undo. It never alters an
 * AdiWordList: each change makes a new one, so a worker thread may go on reading the old. It emits
 * "changed" then. */
#define ADI_TYPE_WORD_EDITOR (adi_word_editor_get_type ())
G_DECLARE_FINAL_TYPE (AdiWordEditor, adi_word_editor, ADI, WORD_EDITOR, GtkBox)

/* Starts afresh with @words, or with none for NULL. */
void adi_word_editor_reset (AdiWordEditor *self, AdiWordList *words);

/* Takes @words as a change that can be undone, and scrolls to @position. */
void adi_word_editor_replace (AdiWordEditor *self, AdiWordList *words, guint position);

/* A typed word gets its picture from the built-in lists in @language. */
void adi_word_editor_set_language (AdiWordEditor *self, const char *language);

AdiWordList *adi_word_editor_get_words (AdiWordEditor *self);

/* Whether anything was changed or typed since the last reset. */
gboolean adi_word_editor_is_changed (AdiWordEditor *self);

/* Opens the form for a new word. */
void adi_word_editor_begin_adding (AdiWordEditor *self);

/* Takes what is still in the form. Returns FALSE, with the reason shown, if that is refused. */
gboolean adi_word_editor_commit (AdiWordEditor *self);
