#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* A task's two pages for homework that goes by chat. */

/* «Mandar a casa»: saves the task's file, and has the text to paste beside it. */
GtkWidget *adi_send_home_page_new (AdiProgress *progress, gint64 task);

/* «Recibir respuestas»: takes a chat, asks whose the doubtful replies are, and undoes a batch. */
GtkWidget *adi_replies_page_new (AdiProgress *progress, gint64 task);
