#pragma once

#include "file-lock.h"
#include "progress.h"
#include "schema.h"

/* The classes that were never closed. A class and each of its pupils is a text that the store does
 * not read; the journal keeps their matches. */

#define ADI_NO_CLASS ((gint64) 0)
/* In place of a pupil's number. */
#define ADI_WHOLE_CLASS 0
/* An older class is not offered, and is deleted when another is saved. */
#define ADI_SAVED_CLASS_DAYS 7

/* Marks a class as running, for every program, until adi_file_unlock() of the result. */
int adi_saved_class_hold (gint64 id);

/* Of the classes that are not running, the one that was saved last, or ADI_NO_CLASS. */
gint64 adi_saved_class_find_last (AdiProgress *progress);

/* Of strings: the class's own text and then its pupils', by number. Empty if it is not there. */
GPtrArray *adi_saved_class_read (AdiProgress *progress, gint64 id);

/* Takes @text. With NULL it deletes the pupil, or the whole class with its matches. */
void adi_saved_class_write (AdiProgress *progress, gint64 id, guint pupil, char *text);

/* Deletes a player who has done nothing, so that a nickname alone leaves no trace. */
void adi_saved_class_forget_idle_player (AdiProgress *progress, gint64 player);
