#pragma once
#include "application.h"
#include "match.h"
#include "strategy.h"
GtkWindow *adi_lists_window_new (AdiApplication *);
void adi_lists_window_import_file (GtkWindow *, GFile *);
GtkWidget *adi_player_picker_new (AdiApplication *);
GtkWindow *adi_progress_window_new (AdiApplication *);
GtkWindow *adi_report_window_new (AdiApplication *);
GtkWindow *adi_class_window_new (AdiApplication *);
GtkWidget *adi_review_panel_new (const AdiMatch *match, guint player, const AdiStrategy *context);
GtkWindow *adi_guesser_window_new (AdiApplication *, const AdiGame *, AdiLevel);
GType adi_guesser_window_get_type (void);
