#pragma once

#include "services.h"

/* The pages and forms of the desk, each in the file of its name. */

/* Who has not done the task, who needs help and what to teach next; or else the first steps. */
GtkWidget *adi_week_page_new (AdiServices *services);

/* The group by game, with those who need help first. A click on a row opens that pupil's page. */
GtkWidget *adi_pupil_table_new (AdiServices *services);

GtkWidget *adi_settings_page_new (AdiServices *services);

/* Saves a backup or the group's copy, merges or restores one, and asks about namesakes. */
GtkWidget *adi_backup_page_new (AdiProgress *progress);

/* Lists what was deleted, puts it back, and empties it. */
GtkWidget *adi_wastebasket_page_new (AdiProgress *progress);

/* One pupil: what they wrote, what they have mastered, and how it changed by week. It activates
 * "teacher.back" when the pupil is gone. */
GtkWidget *adi_record_page_new (AdiProgress *progress, gint64 pupil);

/* Lets the teacher rename, promote, archive or delete this computer's group. */
void adi_group_form_present (GtkWidget *parent);

/* Lets the teacher rename, move, merge or delete a pupil. */
void adi_pupil_form_present (GtkWidget *parent, AdiProgress *progress, gint64 pupil);

/* Opens the page of the group's keys, to reset them or print them. */
void adi_key_list_present (GtkWidget *parent);
