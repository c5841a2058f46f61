#include "paper-window.h"

#include "catalog.h"
#include "config.h"
#include "game-text.h"
#include "options.h"
#include "print-preview.h"
#include "widgets/messages.h"
#include "widgets/screen-reader.h"
#include "worksheet.h"

#define ADI_TYPE_PAPER_WINDOW (adi_paper_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiPaperWindow, adi_paper_window, ADI, PAPER_WINDOW, AdwApplicationWindow)

struct _AdiPaperWindow {
  AdwApplicationWindow parent_instance;
  AdiPrintPreview *preview;
  GtkDropDown *kinds;
  GtkWidget *list_row;
  GtkDropDown *lists;
  GtkDropDown *levels;
  GtkDropDown *versions;
  GtkCheckButton *with_key;

  GRand *rand;
  GPtrArray *catalog; /* Of AdiListInfo, as the drop-down has them. */
  AdiListInfo *list;  /* Of the plan's words. */
  AdiSheetPlan plan;
};

G_DEFINE_FINAL_TYPE (AdiPaperWindow, adi_paper_window, ADW_TYPE_APPLICATION_WINDOW)

static void
load_list (AdiPaperWindow *self)
{
  const AdiListInfo *chosen = self->catalog->pdata[gtk_drop_down_get_selected (self->lists)];

  if (self->list != NULL && g_str_equal (self->list->id, chosen->id))
    return;
  g_clear_pointer (&self->list, adi_list_info_free);
  g_clear_pointer (&self->plan.words, adi_word_list_unref);
  self->plan.words = adi_catalog_load_or_default (chosen->id, &self->list);
  self->plan.list_title = self->list->title;
  if (!g_str_equal (self->list->id, chosen->id))
    adi_toast_show (GTK_WIDGET (self->preview),
                    _ ("That list is gone, or cannot be read. Here is another."));
}

static void
update (AdiPaperWindow *self)
{
  AdiSheetPlan *plan = &self->plan;
  g_autofree char *name = NULL;

  /* The drop-downs report changes while they are being filled. */
  if (self->rand == NULL)
    return;
  plan->kind = adi_game_get_sheet (adi_games[gtk_drop_down_get_selected (self->kinds)]);
  plan->level = gtk_drop_down_get_selected (self->levels);
  plan->n_versions = gtk_drop_down_get_selected (self->versions) + 1;
  plan->with_key = gtk_check_button_get_active (self->with_key);
  gtk_widget_set_visible (self->list_row, plan->kind->takes_list);
  load_list (self);
  name = g_strjoin (" - ", _ (plan->kind->title), plan->kind->takes_list ? plan->list_title : NULL,
                    NULL);
  adi_print_preview_show (self->preview, name, adi_worksheet_compose, plan);
}

static void
shuffle (AdiPaperWindow *self)
{
  self->plan.seed = g_rand_int (self->rand);
  update (self);
}

static GtkStringList *
get_options (GtkDropDown *drop_down)
{
  return GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
}

static void
offer_choices (AdiPaperWindow *self)
{
  for (guint i = 0; i < ADI_N_GAMES; i++)
    gtk_string_list_append (get_options (self->kinds),
                            _ (adi_game_get_sheet (adi_games[i])->title));
  for (guint i = 0; i < self->catalog->len; i++)
    gtk_string_list_append (get_options (self->lists),
                            ((AdiListInfo *) self->catalog->pdata[i])->title);
  for (AdiLevel level = 0; level < ADI_N_LEVELS; level++)
    gtk_string_list_append (get_options (self->levels), adi_text_level_name (level));
  for (guint count = 1; count <= ADI_MAX_SHEET_VERSIONS; count++)
    gtk_string_list_take (get_options (self->versions),
                          g_strdup_printf (ngettext ("%u version", "%u versions", count), count));
  gtk_drop_down_set_selected (self->levels, ADI_LEVEL_NORMAL);
  gtk_drop_down_set_selected (self->versions, 1);
}

GtkWindow *
adi_paper_window_new (AdiServices *services)
{
  AdiPaperWindow *self =
      g_object_new (ADI_TYPE_PAPER_WINDOW, "application", services->application, NULL);

  self->catalog = adi_catalog_list ();
  offer_choices (self);
  self->rand = adi_option_parse_seed (services->seed, NULL);
  shuffle (self);
  return GTK_WINDOW (self);
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&ADI_PAPER_WINDOW (object)->rand, g_rand_free);
  G_OBJECT_CLASS (adi_paper_window_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  AdiPaperWindow *self = ADI_PAPER_WINDOW (object);

  g_clear_pointer (&self->catalog, g_ptr_array_unref);
  g_clear_pointer (&self->list, adi_list_info_free);
  g_clear_pointer (&self->plan.words, adi_word_list_unref);
  G_OBJECT_CLASS (adi_paper_window_parent_class)->finalize (object);
}

static void
adi_paper_window_class_init (AdiPaperWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_type_ensure (ADI_TYPE_PRINT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/paper-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPaperWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, AdiPaperWindow, kinds);
  gtk_widget_class_bind_template_child (widget_class, AdiPaperWindow, list_row);
  gtk_widget_class_bind_template_child (widget_class, AdiPaperWindow, lists);
  gtk_widget_class_bind_template_child (widget_class, AdiPaperWindow, levels);
  gtk_widget_class_bind_template_child (widget_class, AdiPaperWindow, versions);
  gtk_widget_class_bind_template_child (widget_class, AdiPaperWindow, with_key);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
}

static void
adi_paper_window_init (AdiPaperWindow *self)
{
  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
}
