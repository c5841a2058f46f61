#pragma once

#include "pupil-key.h"
#include "tasks.h"

/* The sentence for an error from the groups, the tasks or the rest of the progress store. */
char *adi_groups_error_describe (const GError *error);

/* What a pupil does in such a task: «Escríbela». */
const char *adi_groups_text_task_kind (AdiTaskKind kind);

/* «Escríbela · 10 palabras». */
char *adi_groups_text_task_size (const AdiTask *task);

const char *adi_key_text_picture (guint picture);

/* «Sol y Barco» */
char *adi_key_text_name (AdiPupilKey key);

/* What a pupil is asked: for the key that she has, or else to choose one. */
const char *adi_key_text_question (gboolean has_key);

/* What she is told after a wrong try, or while she has @wait_seconds to wait. */
char *adi_key_text_refusal (guint wait_seconds);

/* A NULL @player is the guest. */
const char *adi_player_text_nickname (const AdiPlayer *player);

/* NULL unless it says more than the nickname. */
const char *adi_player_text_full_name (const AdiPlayer *player);

const char *adi_player_text_animal (guint avatar);
