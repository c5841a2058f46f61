#pragma once

#include "page.h"

/* The pupil's tasks, and the games. */
void adi_page_menu (const AdiVisit *visit);

void adi_page_rules (const AdiVisit *visit);

/* For a task that deals nothing: says that it is finished, closed or gone. */
void adi_page_task_end (const AdiVisit *visit, gint64 id);

/* Says the same above a word or a puzzle that is under way, if @desk's task has ended. */
void adi_page_add_task_end (GString *html, const AdiVisit *visit, const AdiDesk *desk);
