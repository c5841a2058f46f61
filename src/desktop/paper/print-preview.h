#pragma once

#include "progress.h"
#include "word-list.h"

#include <gtk/gtk.h>

/* Printing what the teacher is looking at. Each call opens a preview, with its options and the
 * buttons that print it or save it as a PDF. @from is any widget of the desk. */

/* A worksheet of missing letters. A lesson also gives its @rule, which heads the sheet, and the
 * @spots to hide: for each word, a bit for each character. Both may be NULL. All is copied. */
void adi_print_words (GtkWidget *from, const char *title, AdiWordList *words, const char *rule,
                      const guint64 *spots);

/* The worksheets of the games that take no words. */
void adi_print_puzzles (GtkWidget *from);

/* The family sheet of @pupil, or with ADI_NO_PLAYER those of all @group. */
void adi_print_family_sheets (GtkWidget *from, AdiProgress *progress, gint64 group, gint64 pupil);

void adi_print_key_cards (GtkWidget *from, AdiProgress *progress, gint64 group);
