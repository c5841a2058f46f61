#include "print-preview.h"

#include "config.h"
#include "family-page.h"
#include "game-text.h"
#include "key-cards.h"
#include "options.h"
#include "printing.h"
#include "teacher/desk.h"
#include "teacher/notice.h"
#include "widgets/file-chooser.h"
#include "widgets/widget.h"
#include "worksheet.h"

#include <glib/gi18n.h>

#define ADI_TYPE_PRINT_PREVIEW (adi_print_preview_get_type ())
G_DECLARE_FINAL_TYPE (AdiPrintPreview, adi_print_preview, ADI, PRINT_PREVIEW, AdwBin)

struct _AdiPrintPreview {
  AdwBin parent_instance;
  GtkWidget *sheet_options;
  GtkDropDown *kinds;
  GtkDropDown *levels;
  GtkDropDown *versions;
  GtkCheckButton *with_key;
  GtkToggleButton *letter;
  GtkAspectFrame *frame;
  GtkDrawingArea *preview;
  GtkLabel *page_label;
  GtkWidget *previous;

  char *name;
  AdiPrintout printout;
  AdiBooklet *booklet;
  guint page;

  /* Of a worksheet. */
  AdiSheetPlan plan;
  const AdiSheetKind *offered[ADI_N_GAMES];
  GRand *rand;
};

G_DEFINE_FINAL_TYPE (AdiPrintPreview, adi_print_preview, ADW_TYPE_BIN)

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AdiPrintPreview *self = data;
  double scale;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  if (self->booklet == NULL)
    return;
  scale = width / self->booklet->paper.width;
  cairo_scale (cr, scale, scale);
  adi_booklet_paint (self->booklet, self->page, cr);
}

static void
turn_to (AdiPrintPreview *self, guint page)
{
  guint n_pages = self->booklet->pages->len;

  self->page = MIN (page, n_pages - 1);
  adi_label_take_text (self->page_label,
                       g_strdup_printf (_ ("Page %u of %u"), self->page + 1, n_pages));
  gtk_widget_set_visible (self->previous, n_pages > 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
on_previous (AdiPrintPreview *self)
{
  turn_to (self, self->page > 0 ? self->page - 1 : G_MAXUINT);
}

static void
on_next (AdiPrintPreview *self)
{
  turn_to (self, (self->page + 1) % self->booklet->pages->len);
}

static void
compose_again (AdiPrintPreview *self)
{
  const cairo_rectangle_t *paper;

  if (self->printout.compose == NULL)
    return;
  self->printout.paper =
      gtk_toggle_button_get_active (self->letter) ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4;
  g_clear_pointer (&self->booklet, adi_booklet_free);
  self->booklet = adi_printout_compose (&self->printout);
  paper = &self->booklet->paper;
  gtk_aspect_frame_set_ratio (self->frame, (float) (paper->width / paper->height));
  turn_to (self, self->page);
}

static void
plan_again (AdiPrintPreview *self)
{
  AdiSheetPlan *plan = &self->plan;

  /* The drop-downs report changes while they are being filled. */
  if (self->rand == NULL)
    return;
  plan->kind = self->offered[gtk_drop_down_get_selected (self->kinds)];
  plan->level = gtk_drop_down_get_selected (self->levels);
  plan->n_versions = gtk_drop_down_get_selected (self->versions) + 1;
  plan->with_key = gtk_check_button_get_active (self->with_key);
  g_free (self->name);
  self->name = g_strjoin (" - ", _ (plan->kind->title), plan->list_title, NULL);
  self->printout = (AdiPrintout){ self->name, .compose = adi_worksheet_compose, .data = plan };
  self->page = 0;
  compose_again (self);
}

static void
shuffle (AdiPrintPreview *self)
{
  self->plan.seed = g_rand_int (self->rand);
  plan_again (self);
}

static void
on_print (AdiPrintPreview *self)
{
  /* The dialog runs the main loop, and the window owns what is being printed. */
  g_autoptr (GtkWindow) window =
      g_object_ref (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  g_autoptr (AdiPrintPreview) preview = g_object_ref (self);
  g_autoptr (GError) error = NULL;

  if (adi_printout_print (&preview->printout, window, &error) ||
      !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  adi_notice_show (
      GTK_WIDGET (window),
      g_strdup_printf (
          _ ("It could not be printed (%s). Check that there is a printer, or save it as a PDF."),
          error->message));
}

static void
save_to (gpointer owner, GFile *file)
{
  AdiPrintPreview *self = owner;
  g_autoptr (GError) error = NULL;

  adi_printout_save_pdf (&self->printout, adi_export_get_path (file), &error);
  adi_notice_tell_export (owner, file, error);
}

static void
on_save (AdiPrintPreview *self)
{
  g_autofree char *name = g_strconcat (self->name, ".pdf", NULL);

  adi_file_chooser_save (GTK_WIDGET (self), _ ("Save as PDF"), name, save_to);
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&ADI_PRINT_PREVIEW (object)->rand, g_rand_free);
  G_OBJECT_CLASS (adi_print_preview_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  AdiPrintPreview *self = ADI_PRINT_PREVIEW (object);

  g_clear_pointer (&self->booklet, adi_booklet_free);
  g_clear_pointer (&self->plan.words, adi_word_list_unref);
  g_free (self->plan.list_title);
  g_free (self->plan.rule);
  g_free (self->plan.spots);
  g_free (self->name);
  G_OBJECT_CLASS (adi_print_preview_parent_class)->finalize (object);
}

static void
adi_print_preview_class_init (AdiPrintPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = dispose;
  object_class->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/print-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, sheet_options);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, kinds);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, levels);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, versions);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, with_key);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, letter);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, frame);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, preview);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, page_label);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, previous);
  gtk_widget_class_bind_template_callback (widget_class, compose_again);
  gtk_widget_class_bind_template_callback (widget_class, plan_again);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
adi_print_preview_init (AdiPrintPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
  if (g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER))
    gtk_toggle_button_set_active (self->letter, TRUE);
}

static void
offer (GtkDropDown *drop_down, const char *option)
{
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (drop_down)), option);
}

static void
present_worksheet (GtkWidget *from, AdiSheetPlan plan)
{
  AdiPrintPreview *self = g_object_new (ADI_TYPE_PRINT_PREVIEW, NULL);
  guint n_kinds = 0;

  for (guint i = 0; i < ADI_N_GAMES; i++) {
    const AdiSheetKind *kind = adi_game_get_sheet (adi_games[i]);

    if (kind->takes_list == (plan.words != NULL)) {
      self->offered[n_kinds++] = kind;
      offer (self->kinds, _ (kind->title));
    }
  }
  for (AdiLevel level = 0; level < ADI_N_LEVELS; level++)
    offer (self->levels, adi_text_level_name (level));
  for (guint count = 1; count <= ADI_MAX_SHEET_VERSIONS; count++) {
    g_autofree char *label = g_strdup_printf (ngettext ("%u version", "%u versions", count), count);

    offer (self->versions, label);
  }
  gtk_drop_down_set_selected (self->levels, ADI_LEVEL_NORMAL);
  gtk_drop_down_set_selected (self->versions, 1);
  gtk_widget_set_visible (GTK_WIDGET (self->kinds), n_kinds > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->levels), plan.spots == NULL);
  gtk_widget_set_visible (self->sheet_options, TRUE);
  self->plan = plan;
  self->rand = adi_option_parse_seed (adi_widget_get_services (from)->seed, NULL);
  shuffle (self);
  adi_desk_push (from, _ ("Worksheet"), GTK_WIDGET (self));
}

void
adi_print_words (GtkWidget *from, const char *title, AdiWordList *words, const char *rule,
                 const guint64 *spots)
{
  AdiSheetPlan plan = {
    .words = adi_word_list_ref (words),
    .list_title = g_strdup (title),
    .rule = g_strdup (rule),
    .spots = g_memdup2 (spots, adi_word_list_get_size (words) * sizeof *spots),
  };

  present_worksheet (from, plan);
}

void
adi_print_puzzles (GtkWidget *from)
{
  present_worksheet (from, (AdiSheetPlan){ 0 });
}

/* For what has no option but the paper. Takes @data. */
static void
present_pages (GtkWidget *from, const char *title, AdiComposeFunc compose, gpointer data,
               GDestroyNotify free_data)
{
  AdiPrintPreview *self = g_object_new (ADI_TYPE_PRINT_PREVIEW, NULL);

  g_object_set_data_full (G_OBJECT (self), "printed", data, free_data);
  self->name = g_strdup (title);
  self->printout = (AdiPrintout){ self->name, .compose = compose, .data = data };
  compose_again (self);
  adi_desk_push (from, title, GTK_WIDGET (self));
}

void
adi_print_family_sheets (GtkWidget *from, AdiProgress *progress, gint64 group, gint64 pupil)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  AdiFamilySheets *sheets = adi_family_sheets_new (progress, group, pupil, now);

  if (sheets == NULL)
    adi_notice_show (from, g_strdup (_ ("This group has no pupils yet.")));
  else
    present_pages (from, sheets->title, adi_family_sheets_compose, sheets,
                   (GDestroyNotify) adi_family_sheets_free);
}

void
adi_print_key_cards (GtkWidget *from, AdiProgress *progress, gint64 group)
{
  AdiKeyCards *cards = adi_key_cards_new (progress, group);

  present_pages (from, cards->title, adi_key_cards_compose, cards,
                 (GDestroyNotify) adi_key_cards_free);
}
