#pragma once

#include "players.h"
#include "pupil-name.h"
#include "schema.h"
#include "wastebasket.h"

/* A teacher's groups and the pupils in them. A pupil is a player, whose shown name is theirs alone
 * within the group. Every change here fails, and changes nothing, while the store is not saving,
 * and emits "players-changed" when it works. pupils.c has the changes to pupils, and rosters.c
 * their arrival and order. */

#define ADI_MAX_FULL_NAME_CHARS 120

typedef struct {
  gint64 id;
  char *name;
  gboolean archived;
  guint n_pupils;
} AdiGroup;

void adi_group_free (AdiGroup *group);

/* NULL for ADI_NO_GROUP and for an id that is not there. */
AdiGroup *adi_groups_get (AdiProgress *progress, gint64 id);

/* Whether there is any group, in use, archived or in the wastebasket. */
gboolean adi_groups_exist (AdiProgress *progress);

/* Of AdiGroup, by name: those in use, or the @archived ones. */
GPtrArray *adi_groups_list (AdiProgress *progress, gboolean archived);

/* @group may be ADI_NO_GROUP. */
guint adi_groups_count_pupils (AdiProgress *progress, gint64 group);

/* These three return ADI_NO_GROUP for none. Only groups in use hold on to their name, in any
 * letter case. */
gint64 adi_groups_find (AdiProgress *progress, const char *name);
gint64 adi_groups_add (AdiProgress *progress, const char *name, GError **error);
gint64 adi_groups_find_or_add (AdiProgress *progress, const char *name, GError **error);

/* Like adi_groups_add(), and every player who has no group joins it. */
gint64 adi_groups_add_gathering (AdiProgress *progress, const char *name, GError **error);

gboolean adi_groups_rename (AdiProgress *progress, gint64 id, const char *name, GError **error);

/* An archived group keeps everything, but is in no picker and gives no tasks. */
gboolean adi_groups_set_archived (AdiProgress *progress, gint64 id, gboolean archived,
                                  GError **error);

/* Starts the group's next year: it takes @name and its tasks close. Pupils keep their progress. */
gboolean adi_groups_promote (AdiProgress *progress, gint64 id, const char *name, GError **error);

/* @name with its first number raised by one, as "4.º B" after "3.º B", or a copy if it has none. */
char *adi_groups_suggest_next_name (const char *name);

/* Adds a pupil to @group, which may be ADI_NO_GROUP. @full_name may be NULL. Returns their id, or
 * ADI_NO_PLAYER. */
gint64 adi_groups_add_pupil (AdiProgress *progress, gint64 group, const char *name,
                             const char *full_name, GError **error);

/* Adds each AdiPupilName of @names to @group, except those who are in it already, and sets
 * @n_added. Namesakes, old and new, get a surname's initial: the shown names in @names become those
 * that the group has. A roster that names most of the group gives it its order; any other goes
 * last. After a failure, the pupils added so far stay. */
gboolean adi_groups_add_roster (AdiProgress *progress, gint64 group, GPtrArray *names,
                                guint *n_added, GError **error);

/* Of AdiPlayer, in the order that the teacher chose: her roster's, with those who were on none
 * after the rest, or by surname. Children's own pickers go by adi_players_list_in_group(). */
GPtrArray *adi_groups_list_pupils (AdiProgress *progress, gint64 group);

/* It is kept in the preferences. */
gboolean adi_groups_are_by_surname (void);
void adi_groups_set_by_surname (gboolean by_surname);

/* The age that all of @group have, if there is one. Pupils from a roster have never been asked
 * theirs. Setting ADI_AGE_UNKNOWN changes nothing. */
AdiAge adi_groups_get_age (AdiProgress *progress, gint64 group);
void adi_groups_set_age (AdiProgress *progress, gint64 group, AdiAge age);

/* Changes a pupil's names. With a NULL @full_name, that one stays. */
gboolean adi_groups_rename_pupil (AdiProgress *progress, gint64 pupil, const char *name,
                                  const char *full_name, GError **error);

/* If the pupil's shown name is taken in @group, a number is put after it. */
gboolean adi_groups_move_pupil (AdiProgress *progress, gint64 pupil, gint64 group, GError **error);

/* Gives @kept all that @duplicate did, and deletes @duplicate. */
gboolean adi_groups_merge_pupils (AdiProgress *progress, gint64 duplicate, gint64 kept,
                                  GError **error);

/* Two pupils whom a merge brought together under one name, and who may or may not be one child. */
typedef struct {
  AdiPlayer *holder;   /* Shown with that name. */
  AdiPlayer *numbered; /* Shown with a number after it. */
} AdiNamesakes;

/* Of AdiNamesakes: those that are not yet merged, renamed, moved or kept apart. */
GPtrArray *adi_groups_list_namesakes (AdiProgress *progress);

/* Makes the name that @numbered is shown with their own. */
gboolean adi_groups_keep_apart (AdiProgress *progress, gint64 numbered, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiGroup, adi_group_free)
