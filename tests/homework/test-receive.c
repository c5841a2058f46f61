#include "../store/backup-support.h"
#include "../store/school.h"
#include "flow.h"
#include "gradebook-text.h"
#include "inbox.h"
#include "lesson.h"
#include "reply-code.h"
#include "review-task.h"

#define WORDS "vaca|huevo|árbol"

typedef struct {
  AdiProgress *progress;
  gint64 group;
  gint64 ana;
  gint64 luis;
  gint64 task;
} School;

static gint64
give_words (School *school, AdiTaskKind kind, const char *words, gint64 replaces)
{
  g_auto (GStrv) each = g_strsplit (words, "|", -1);
  g_autoptr (AdiWordList) list = adi_word_list_new ();
  AdiTaskPlan plan = { school->group, kind, "Tarea", "es", .replaces = replaces };

  for (char **word = each; *word != NULL; word++)
    adi_word_list_add (list, &(AdiEntry){ *word, "Una pista.", "", ADI_LEVEL_NORMAL }, NULL);
  return adi_tasks_add_words (school->progress, &plan, list, NULL);
}

static void
open_school (School *school, gconstpointer data)
{
  empty_data_folder (NULL, NULL);
  school->progress = adi_progress_open ();
  school->group = add_group (school->progress, "3.º A");
  school->ana = adi_groups_add_pupil (school->progress, school->group, "Ana", "Ana Pérez", NULL);
  school->luis = add_pupil (school->progress, school->group, "Luis");
  school->task = give_words (school, ADI_TASK_WRITE, WORDS, ADI_NO_TASK);
}

static void
close_school (School *school, gconstpointer data)
{
  g_object_unref (school->progress);
}

/* An encoder, written from docs/homework.md. */

static void
put_number (GString *symbols, gint64 number)
{
  for (; number >= 16; number /= 16)
    g_string_append_c (symbols, (char) (number % 16 + 16));
  g_string_append_c (symbols, (char) number);
}

static void
put_text (GString *symbols, const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    g_string_append_c (symbols, (char) (g_ascii_islower (*p) ? *p - 'a' + (*p > 'n') : 27));
    if (!g_ascii_islower (*p))
      put_number (symbols, g_utf8_get_char (p));
  }
  g_string_append_c (symbols, 31);
}

/* @moves are between spaces: a letter, = for the word, ? a hint, ! the clue, . the end, a digit for
 * a puzzle, a minus and the minutes since a pause, or else a text. */
static char *
encode (gint64 task, gint64 run, const char *name, const char *moves)
{
  g_autoptr (GString) symbols = g_string_new (NULL);
  g_auto (GStrv) each = g_strsplit (moves, " ", -1);
  GString *code = g_string_new ("ADIV1");
  guint32 hash = 0x811c9dc5;

  put_number (symbols, task);
  put_number (symbols, 0);
  put_number (symbols, run);
  put_number (symbols, g_get_real_time () / G_TIME_SPAN_MINUTE);
  put_text (symbols, name);
  for (char **move = each; *move != NULL; move++) {
    const char *signs = "01                         = ?!.";
    char c = **move;

    if (c == '-') {
      g_string_append (symbols, "\x1c\x1f");
      put_number (symbols, g_ascii_strtoll (*move + 1, NULL, 10));
    } else if (strlen (*move) > 1) {
      g_string_append_c (symbols, ADI_STEP_TEXT);
      put_text (symbols, *move);
    } else {
      g_string_append_c (symbols,
                         (char) (c >= 'a' ? c - 'a' + (c > 'n') : strchr (signs, c) - signs));
    }
  }
  for (gsize i = 0; i < symbols->len; i++)
    hash = (hash ^ (guint8) symbols->str[i]) * 16777619;
  for (int i = 0; i < 6; i++)
    g_string_append_c (symbols, (char) (hash >> 5 * i & 31));
  for (gsize i = 0; i < symbols->len; i++)
    g_string_append_c (code, "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[(symbols->str[i] + 7 * i) % 32]);
  return g_string_free (g_string_append (code, "FIN"), FALSE);
}

static AdiInbox *
receive_for (School *school, const char *text, gint64 task)
{
  g_autoptr (AdiChat) chat = adi_chat_new (text, strlen (text), NULL);
  AdiInbox *inbox = adi_inbox_receive (school->progress, chat, task, NULL);

  g_assert_nonnull (inbox);
  return inbox;
}

static AdiInbox *
receive (School *school, const char *text)
{
  return receive_for (school, text, ADI_NO_TASK);
}

/* From that @phone, unless it is NULL. */
static AdiInbox *
send_from (School *school, const char *phone, gint64 run, const char *name, const char *moves)
{
  g_autofree char *code = encode (school->task, run, name, moves);
  g_autofree char *text = g_strdup_printf ("3/4/26, 18:05 - %s: ¡Hola!\n%s\n", phone ?: "", code);

  return receive (school, phone != NULL ? text : code);
}

static AdiInbox *
type_from (School *school, const char *phone, int days_ago, const char *message)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) sent = g_date_time_add_days (now, -days_ago);
  g_autofree char *stamp = g_date_time_format (sent, "%F, %R");
  g_autofree char *text = g_strdup_printf ("%s - %s: %s", stamp, phone, message);

  return receive (school, text);
}

static guint
count_new (School *school, gint64 run, const char *name, const char *moves)
{
  g_autoptr (AdiInbox) inbox = send_from (school, NULL, run, name, moves);

  return inbox->n_new;
}

/* A letter for each item: Right, Hinted, Corrected, Unsolved, or - if it has not ended. */
static const char *
get_outcomes (School *school, gint64 pupil)
{
  static char letters[ADI_MAX_TASK_ITEMS + 1];
  g_autoptr (GPtrArray) items = adi_tasks_list_items (school->progress, school->task);
  g_autoptr (GArray) facts = adi_facts_list (school->progress, pupil, NULL, school->task);

  for (guint i = 0; i < items->len; i++) {
    AdiItem item = adi_item_find (facts, ((AdiTaskItem *) items->pdata[i])->subject, school->task);

    letters[i] = item.ended ? "RHCU"[adi_item_get_outcome (&item)] : '-';
  }
  letters[items->len] = '\0';
  return letters;
}

#define assert_outcomes(pupil, letters) g_assert_cmpstr (get_outcomes (school, pupil), ==, letters)

static char *
list_facts (School *school, gint64 pupil)
{
  g_autoptr (GArray) facts = adi_facts_list (school->progress, pupil, NULL, school->task);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < facts->len; i++) {
    const AdiFact *fact = &g_array_index (facts, AdiFact, i);
    g_autofree char *typed = g_ascii_strdown (fact->text ?: "", -1);

    g_string_append_printf (text, "%s %s %s %" G_GUINT64_FORMAT "\n", fact->subject,
                            adi_fact_kind_get_id (fact->kind), typed, fact->patterns);
  }
  return g_string_free (text, FALSE);
}

static void
play_in_class (AdiFlow *flow, const char *move, const char *word)
{
  const char *verb = *move == '?'   ? "hint"
                     : *move == '!' ? "clue"
                     : *move == '.' ? "give-up"
                                    : NULL;

  adi_flow_play (flow, 0, verb ?: "guess", verb != NULL ? NULL : *move == '=' ? word : move);
}

static void
test_same_as_in_class (School *school, gconstpointer data)
{
  static const char *const moves[] = { "=",   "?", "!", "baca", "uevo", "arbol", "toro", "Vaca",
                                       "xq7", "a", "e", "v",    "z",    "k",     "o" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (24);

  for (guint round = 0; round < 6; round++) {
    AdiFlowSetup setup = { school->progress, school->luis, .rand = rand, .blocking = TRUE };
    g_autoptr (AdiFlow) flow = adi_flow_new (&setup);
    g_autoptr (GString) done = g_string_new (NULL);
    g_autofree char *at_home = NULL;
    g_autofree char *in_class = NULL;

    school->task = give_words (school, round % 2 ? ADI_TASK_WRITE : ADI_TASK_HANGMAN, WORDS, 0);
    while (
        adi_flow_deal (flow, &(AdiDeal){ .level = ADI_LEVEL_NORMAL, .task = school->task }, NULL)) {
      const AdiMatch *match = adi_flow_get_match (flow);

      for (guint i = 0; !adi_match_is_over (match); i++) {
        const char *move = i < 9 ? moves[g_rand_int_range (rand, 0, G_N_ELEMENTS (moves))] : ".";

        play_in_class (flow, move, adi_match_get_setup (match)->rounds[0].secret);
        if (*move != '.')
          g_string_append_printf (done, "%s ", move);
      }
      g_string_append (done, ". ");
    }
    g_assert_cmpuint (count_new (school, 1, "ana", g_strchomp (done->str)), ==, 1);
    at_home = list_facts (school, school->ana);
    in_class = list_facts (school, school->luis);
    g_assert_cmpstr (at_home, ==, in_class);
  }
}

static void
test_stops (School *school, gconstpointer data)
{
  const AdiTaskStop stops[] = { { &adi_bulls, "bulls" },
                                { &adi_bulls, "cows" },
                                { &adi_bulls, "reply" },
                                { &adi_bulls, "padlock-3" },
                                { &adi_bulls, "marked" } };
  AdiTaskPlan plan = { school->group, ADI_TASK_PATH, .title = "Camino" };

  school->task = adi_tasks_add_stops (school->progress, &plan, stops, G_N_ELEMENTS (stops), NULL);
  count_new (school, 1, "Ana",
             "? 0 1 1 0 0 0 0 0 0 0 0 . ? ? 0 0 0 0 0 0 0 0 . 0 0 0 0 0 0 . "
             "1 0 1 0 0 0 0 0 . 0 0");
  assert_outcomes (school->ana, "RHUC-");
}

static void
test_fuller_and_second_runs (School *school, gconstpointer data)
{
  g_autoptr (AdiTask) task = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autofree char *state = NULL;
  g_autofree char *missing = NULL;

  g_assert_cmpuint (count_new (school, 1, "Ana", "baca = . ?"), ==, 1);
  assert_outcomes (school->ana, "C--");
  g_assert_cmpuint (count_new (school, 1, "Ana", "baca = . ? = . = ."), ==, 1);
  before = dump_store ();
  g_assert_cmpuint (count_new (school, 1, "Ana", "baca = . ? = . = ."), ==, 0);
  g_assert_cmpuint (count_new (school, 1, "Ana", "baca = . ?"), ==, 0);
  after = dump_store ();
  g_assert_cmpstr (before, ==, after);
  g_assert_cmpuint (count_new (school, 2, "Ana", "= . = . = ."), ==, 1);
  assert_outcomes (school->ana, "CHR");

  task = adi_tasks_get (school->progress, school->task, school->ana);
  state = adi_gradebook_text_state (task, &task->mark);
  g_assert_cmpstr (state, ==, "at home");
  missing = adi_inbox_tell_missing (school->progress, school->task);
  g_assert_cmpstr (missing, ==, "No reply yet: Luis");
}

static void
test_a_mistake_keeps_the_time_of_its_sitting (School *school, gconstpointer data)
{
  change_store ("UPDATE tasks SET created_at = created_at - 86400000000");
  count_new (school, 2, "Ana", "= . = . -30 = .");
  count_new (school, 1, "Ana", "baca = . -60 uevo = . -20 = .");
  assert_outcomes (school->ana, "CRR");
}

static void
assert_newest_task_has_her_clue (School *school, const char *title)
{
  g_autoptr (GPtrArray) tasks = adi_tasks_list (school->progress, school->group);
  const AdiTask *task = tasks->pdata[0];
  g_autoptr (AdiWordList) words = adi_tasks_get_words (school->progress, task->id);

  g_assert_true (g_str_has_prefix (task->title, title));
  g_assert_cmpstr (adi_word_list_find (words, "vaca")->clue, ==, "Una pista.");
}

static void
test_words_missed_at_home_keep_their_clues (School *school, gconstpointer data)
{
  g_autoptr (AdiGroupLesson) lesson = NULL;
  AdiReviewSize size;
  guint n_pupils;

  count_new (school, 1, "Ana", "baca = .");
  g_assert_true (adi_review_task_add (school->progress, school->group, ADI_NO_PLAYER, &size, NULL));
  assert_newest_task_has_her_clue (school, "Review");
  g_assert_true (adi_review_task_add (school->progress, school->group, ADI_NO_PLAYER, &size, NULL));
  g_assert_true (size.was_set && size.n_words == 0);
  lesson = adi_lesson_read (school->progress, school->group, adi_lesson_guide_find ("b-v"));
  g_assert_true (adi_lesson_assign (school->progress, lesson, "Lesson", &n_pupils, NULL));
  assert_newest_task_has_her_clue (school, "Lesson");
}

static void
test_edited_and_closed (School *school, gconstpointer data)
{
  give_words (school, ADI_TASK_WRITE, "sol|árbol|vaca", school->task);
  adi_tasks_set_closed (school->progress, school->task, TRUE, NULL);
  count_new (school, 1, "Ana", "baca = . = . = .");
  assert_outcomes (school->ana, "-RC");
}

static void
test_bad_codes (School *school, gconstpointer data)
{
  g_autofree char *good = encode (school->task, 2, "Luis", "= . = . = .");
  g_autofree char *bad = encode (school->task, 1, "Ana", "baca = . uevo = . = .");
  g_autofree char *foreign = encode (school->task + 1, 1, "Eva", "= .");
  g_autofree char *small = g_ascii_strdown (good + 20, -1);
  g_autofree char *text =
      g_strdup_printf ("%.45s\nHasta el fin de semana, "
                       "familias\n%.30s%s\n%s\nADIV2%s\n%s\n*%.3s\r\n%.17s*\u200b _%s_",
                       bad, bad, bad + 32, foreign, bad + 5, bad + 20, good, good + 3, small);
  g_autoptr (AdiInbox) inbox = receive (school, text);
  const char *const causes[] = { "“Ana” (line 1): the code is cut",
                                 "(line 3): the code was changed",
                                 "“Eva” (line 4): it is for a task", "newer",
                                 "(line 6): the code is cut" };

  g_assert_cmpuint (inbox->problems->len, ==, G_N_ELEMENTS (causes));
  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    g_assert_nonnull (strstr (inbox->problems->pdata[i], causes[i]));
  assert_outcomes (school->luis, "RRR");
  assert_outcomes (school->ana, "---");

  for (char *p = good + strlen ("ADIV1"); strlen (p) > strlen ("FIN"); p++) {
    char kept = *p;
    g_autoptr (GPtrArray) found = NULL;

    *p = kept == '7' ? '8' : '7';
    found = adi_reply_find_codes (good);
    g_assert_cmpint (((AdiHomeReply *) found->pdata[0])->fault, ==, ADI_REPLY_CHANGED);
    *p = kept;
  }
}

static void
test_no_false_alarms (School *school, gconstpointer data)
{
  g_autofree char *half = encode (school->task, 1, "Ana", "baca = . uevo = .");
  g_autofree char *whole = encode (school->task, 1, "Ana", "baca = . uevo = . = .");
  g_autofree char *mended = g_strdup_printf ("%.45s\n%.50s\n%s", half, half, whole);
  g_autofree char *unmended = g_strdup_printf ("%s\n%.50s", half, whole);
  g_autofree char *longer = encode (school->task, 1, "Ana", "baca = . uevo = . ? ? arbol = .");
  g_autofree char *older = g_strdup_printf ("%.*s\n%s", (int) strlen (longer) - 6, longer, half);
  g_autofree char *changed = g_strdup_printf ("Soy Ana\n%.45s%s", whole, whole + 46);
  g_autoptr (AdiInbox) named = receive (school, changed);
  g_autoptr (AdiInbox) outrun = receive (school, older);
  const char *const quiet[] = { "Esta semana se van a hacer tres tareas de fin de mes",
                                "Reunión de la div. 3 el lunes", "Adiv. 1: ¿qué es?",
                                "example.org/d/1BxzMVs0XRA5nFMdKvBdBZjgme74egvE2epmsfin", mended };
  g_autoptr (AdiInbox) cut = receive (school, unmended);

  g_assert_cmpuint (cut->problems->len, ==, 1);
  g_assert_cmpuint (outrun->problems->len, ==, 1);
  g_assert_true (g_str_has_prefix (named->problems->pdata[0], "“Ana”"));
  for (guint i = 0; i < G_N_ELEMENTS (quiet); i++) {
    g_autoptr (AdiInbox) inbox = receive (school, quiet[i]);

    g_assert_cmpuint (inbox->problems->len, ==, 0);
  }
  assert_outcomes (school->ana, "CCR");
}

static void
assert_asks (School *school, const char *phone, gint64 run, const char *name, gint64 answer)
{
  g_autoptr (AdiInbox) inbox = send_from (school, phone, run, name, "= .");

  g_assert_cmpuint (inbox->unnamed->len, ==, answer != 0);
  if (answer > 0)
    g_assert_true (adi_inbox_name (inbox, 0, answer, NULL));
}

static void
test_names (School *school, gconstpointer data)
{
  gint64 ruiz = adi_groups_add_pupil (school->progress, school->group, "Mateo", "Mateo Ruiz", NULL);
  gint64 sosa =
      adi_groups_add_pupil (school->progress, school->group, "Mateo S.", "Mateo Sosa", NULL);
  g_autoptr (AdiInbox) inbox = send_from (school, "Papá de Luis", 1, "", "= .");
  const AdiUnnamed *nameless = inbox->unnamed->pdata[0];

  g_assert_cmpuint (nameless->n_likely, ==, 1);
  g_assert_cmpstr (((AdiPlayer *) nameless->choices->pdata[0])->name, ==, "Luis");
  assert_asks (school, "Rosa", 1, " ANA  perez 🌟", 0);
  assert_asks (school, "Rosa", 2, "Pérez", -1);
  assert_asks (school, "Rosa", 2, "Ana Gómez", -1);
  /* Two children on one phone. */
  assert_asks (school, "Rosa", 3, "Lucho", school->luis);
  assert_asks (school, "Rosa", 4, "lucho", 0);
  assert_asks (school, NULL, 5, "Lucho", 0);
  assert_asks (school, "Rosa", 6, "Anita", -1);
  assert_asks (school, "Otra", 7, "Lucho", -1);
  assert_outcomes (school->luis, "R--");
  /* Namesakes are told apart by their run or their phone, and never by their name alone. */
  assert_asks (school, NULL, 8, "Mateo", sosa);
  assert_asks (school, NULL, 8, "Mateo", 0);
  assert_asks (school, NULL, 9, "Mateo", -1);
  assert_outcomes (ruiz, "---");
  assert_asks (school, "+52 55 1234 5678", 10, "Mateo", ruiz);
  assert_asks (school, "+52 55 1234 5678", 11, "Mateo", 0);
  assert_asks (school, "+52 55 8765 4321", 12, "Mateo", -1);
  assert_asks (school, NULL, 13, "mateo r", 0);
}

static void
test_namesakes (School *school, gconstpointer data)
{
  AdiProgress *progress = school->progress;
  gint64 girl = adi_groups_add_pupil (progress, school->group, "María", "María José Núñez", NULL);
  gint64 boy = adi_groups_add_pupil (progress, school->group, "José", "José María Vera", NULL);
  g_autoptr (AdiInbox) forwarded =
      type_from (school, "Rosa", 0, "José\n1. vaca\n2. uevo\nJosé\n1. baca\n2. huevo");

  g_assert_true (adi_inbox_name (forwarded, 0, boy, NULL));
  g_assert_cmpuint (forwarded->unnamed->len, ==, 1);
  assert_outcomes (boy, "RU-");
  assert_asks (school, NULL, 1, "Maria Jose", 0);
  assert_outcomes (girl, "R--");
  assert_asks (school, NULL, 2, "Maria Nunez", 0);
  assert_asks (school, NULL, 3, "María", -1);
  /* Rosa turns out to forward the work of half the class. */
  assert_asks (school, "Rosa", 4, "José", 0);
  assert_asks (school, "Rosa", 5, "Ana", 0);
  assert_asks (school, "Rosa", 6, "Lucho", school->luis);
  assert_asks (school, "Rosa", 7, "José", -1);
  assert_asks (school, "Rosa", 8, "Lucho", 0);
}

static void
test_typed_habits (School *school, gconstpointer data)
{
  static const char *const scraps[] = { "Ana\n2 huevos", "Ana\n3. arvol", "2. huevo" };

  adi_inbox_free (receive (school, "Buenas tardes\n1° vaca\n2º uevo\n\nAna Pérez\nGracias"));
  assert_outcomes (school->ana, "RU-");
  for (guint i = 0; i < G_N_ELEMENTS (scraps); i++) {
    g_autoptr (AdiInbox) inbox = receive (school, scraps[i]);

    g_assert_cmpuint (inbox->unnamed->len, ==, 1);
    assert_outcomes (school->ana, "RU-");
  }
  adi_inbox_free (receive (school, "Ana\n2. huevo"));
  assert_outcomes (school->ana, "RC-");
}

static void
test_typed (School *school, gconstpointer data)
{
  const char *text = "Hola, soy Ana\nBuenas tardes\n*1.* Baca\n2) huevo.\n\n"
                     "Luis 3 B\n1️⃣ vaca 2 uebo, 3-árbol\n"
                     "Para el 5 de mayo traigan:\n1. tijeras\n2. pegamento\n3. cartulina";
  g_autoptr (AdiInbox) first = receive (school, text);
  g_autoptr (AdiInbox) again = receive (school, text);
  g_autoptr (AdiInbox) fuller = NULL;
  g_autoptr (AdiInbox) doubtful = NULL;
  g_autoptr (GPtrArray) misspelt = adi_gradebook_list_misspelt (school->progress, school->ana);

  assert_outcomes (school->ana, "UR-");
  assert_outcomes (school->luis, "RUR");
  g_assert_cmpuint (first->problems->len, ==, 0);
  g_assert_cmpuint (again->n_known, ==, 2);
  g_assert_cmpuint (misspelt->len, ==, 1);
  g_assert_true (((AdiMisspeltWord *) misspelt->pdata[0])->at_home);
  fuller = receive (school, "Nombre: Ana\n1. vaca\n2. huevo\n3. Árbol");
  assert_outcomes (school->ana, "CRR");

  school->group = add_group (school->progress, "3.º B");
  add_pupil (school->progress, school->group, "Ana");
  give_words (school, ADI_TASK_WRITE, WORDS, ADI_NO_TASK);
  doubtful = receive (school, "Ana\n1. vaca\n2. guevo");
  g_assert_cmpuint (doubtful->unnamed->len, ==, 1);
}

static void
test_typed_shapes (School *school, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "Ana\n1. la vaca\n2. el uevo\n3. el árbol", "RUR" },
    { "Ana\n1. vaca\n2. huevo\n3. árbol gracias profe", "RRR" },
    { "Ana: 1.vaca, 2.uevo y 3.árbol", "RUR" },
    { "Ana\n1. R= vaca\n2. R: uevo\n3. Respuesta: el árbol", "RUR" },
    { "Ana\n1. Es una vaca\n2. La respuesta es huevo\n3. R= planta", "RR-" },
    { "Ana\nvaca, uevo y árbol", "RUR" },
    { "Hola, soy Ana\n\nvaca\nhuevo\nárbol\ngracias", "RRR" },
    { "Palabras de la semana:\nvaca, huevo, árbol", "---" },
    { "Ana\nvaca, pollo, tortillas, leche", "---" },
    { "Ana\n1. vaca\n3. árbol\n2. huevo", "RRR" },
    { "Ana\n1. vaca\n2. huevo\n2. árbol", "RRR" },
    { "Ana\n1. vaca\n2. árbol", "R-R" },
    { "Ana\n1. … vaca\n2. 🥚 huevo\n3. \"árbol\"", "RRR" },
    { "Ana\n1vaca\n02. huevo\n3.\nárbol", "RRR" },
    { "Ana\n1. vaca\n2. huevo\n3. planta", "RR-" },
    { "Ana Pérez 3ro A\n1. vaca\n2. huevo", "RR-" },
    { "Ana 1° grado\n1. vaca\n2. huevo", "RR-" },
    { "la tarea de mi hija Ana, gracias\n1. vaca\n2. huevo", "RR-" },
    { "1. vaca\n2. huevo\nAna <Se editó este mensaje.>", "RR-" },
    { "1. vaca\n2. huevo\nAna\n\n1. baca\n2. uevo\nLuis", "RR-" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AdiInbox) inbox = NULL;

    g_test_message ("%s", cases[i][0]);
    school->task = give_words (school, ADI_TASK_WRITE, WORDS, ADI_NO_TASK);
    inbox = receive_for (school, cases[i][0], school->task);
    assert_outcomes (school->ana, cases[i][1]);
    g_assert_cmpuint (inbox->unnamed->len + inbox->problems->len, ==, 0);
  }
  assert_outcomes (school->luis, "UU-");
  school->task = give_words (school, ADI_TASK_WRITE, "año 2000|niño/a|¿qué tal?", ADI_NO_TASK);
  adi_inbox_free (receive (school, "Ana\n1. año 2000\n2. niño/a\n3. ¿qué tal?"));
  assert_outcomes (school->ana, "RRR");
}

static void
test_typed_doubts (School *school, gconstpointer data)
{
  static const char *const messages[] = {
    "Ana\nBuenas tardes, soy Luis\n1. vaca\n2. huevo",
    "Hola soy Luis\nla tarea de mi hija Ana\n1. vaca\n2. huevo",
    "Tarea de Anita\n1. vaca\n2. huevo\nAtte.\nLuis",
    "Las respuestas eran:\n1. vaca\n2. huevo\nLuis",
    "Buenas tardes, maestra\n1. vaca\n2. huevo\nAtte. Luis",
    "Luis\n1. vaca\n2. huevo",
    "1. vaca\n2. huevo\nLuis\n1. baca\n2. uevo",
  };
  g_autoptr (AdiInbox) teachers = NULL;
  g_autoptr (AdiInbox) old = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (messages); i++) {
    g_autoptr (AdiInbox) inbox =
        type_from (school, *messages[i] == 'L' ? "Luis, papá de Ana" : "Papá", 0, messages[i]);

    g_assert_cmpuint (inbox->n_new, ==, 0);
    g_assert_cmpstr (((AdiUnnamed *) inbox->unnamed->pdata[0])->words, ==, "1. vaca  2. huevo");
  }
  adi_wastebasket_add (school->progress, ADI_DELETED_TASK, school->task, NULL);
  school->task = give_words (school, ADI_TASK_WRITE, WORDS, ADI_NO_TASK);
  old = type_from (school, "Mamá", 8, "Ana\n1. baca\n2. uevo\n3. arbol");
  g_assert_cmpuint (old->problems->len, ==, 1);
  adi_inbox_free (type_from (school, "Mamá", 0, "Ana\n1. vaca\n2. uevo"));
  teachers = type_from (school, "Profe", 0, "Ana: 2. huevo");
  g_assert_cmpuint (teachers->unnamed->len, ==, 1);
  assert_outcomes (school->ana, "RU-");
}

static void
test_practice_after_a_win (void)
{
  const AdiFact won = { .kind = ADI_FACT_WON, .at = 20 };

  for (gint64 at = 10; at <= 30; at += 10) {
    g_autoptr (GArray) facts = adi_facts_new ();
    AdiItem item;

    adi_facts_append (facts, &(AdiFact){ .kind = ADI_FACT_LOST, .at = at, .at_home = TRUE });
    adi_facts_append (facts, &won);
    item = adi_item_gather (facts);
    g_assert_cmpint (adi_item_get_outcome (&item), ==,
                     at > won.at ? ADI_OUTCOME_RIGHT : ADI_OUTCOME_CORRECTED);
  }
}

static void
undo (School *school)
{
  g_assert_true (adi_receipts_undo (school->progress,
                                    adi_receipts_get_last_batch (school->progress).id, NULL));
}

static void
test_undo (School *school, gconstpointer data)
{
  g_autofree char *path = get_backup_path ();
  g_autofree char *later = g_strconcat (path, "-later", NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  count_new (school, 1, "Ana", "baca = .");
  before = dump_store ();
  assert_asks (school, "Rosa", 2, "Lucho", school->luis);
  back_up (school->progress, path);
  undo (school);
  restore (school->progress, path, ADI_RESTORE_MERGE);
  after = dump_store ();
  g_assert_cmpstr (before, ==, after);

  /* Its name is forgotten, and it goes in again. That holds where the first batch still stands. */
  assert_asks (school, "Rosa", 2, "Lucho", school->luis);
  restore (school->progress, path, ADI_RESTORE_MERGE);
  assert_outcomes (school->luis, "R--");
  back_up (school->progress, later);
  move_to_another_computer (&school->progress, path);
  restore (school->progress, later, ADI_RESTORE_MERGE);
  assert_outcomes (school->luis, "R--");
  g_assert_cmpuint (count_new (school, 1, "Ana", "baca = ."), ==, 0);
  undo (school);
  assert_outcomes (school->luis, "---");
  assert_outcomes (school->ana, "C--");
}

static void
test_stamps (void)
{
  static const char *const headers[] = {
    "4/3/26, 18:05 - Rosa: ",
    "04/03/2026 6:05\u202fp.\u00a0m. - Rosa: ",
    "4/3/26 6:05 de la tarde - Rosa: ",
    "3/4/26, 6:05\u202fPM - Rosa: ",
    "04.03.26, 18:05 - Rosa: ",
    "2026-03-04, 6:05 p.m. - Rosa: ",
    "\u200e[4/3/26, 18:05:33] ~\u202fRosa: \u200e",
    "\ufeff[04/03/26 6:05:33\u202fp.\u202fm.] \u202aRosa\u202c: ",
    "[4/3, 18:05] Rosa: ",
    "[6:05 p. m., 4/3/2026] Rosa: ",
  };
  g_autoptr (GDateTime) sent = g_date_time_new_local (2026, 3, 4, 18, 5, 0);
  gint64 time = g_date_time_to_unix (sent);

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++) {
    g_autofree char *text = g_strdup_printf ("%sAna\r\n1 - sol\r\n%sadiós", headers[i], headers[i]);
    g_autoptr (AdiChat) chat = adi_chat_new (text, strlen (text), NULL);
    const AdiMessage *message = &g_array_index (chat->messages, AdiMessage, 0);

    g_assert_cmpuint (chat->messages->len, ==, 2);
    g_assert_cmpstr (message->sender, ==, "Rosa");
    g_assert_cmpstr (message->text, ==, " Ana\n1 - sol");
    g_assert_cmpint (adi_chat_get_time (chat, message, time - 900000, time + 900000), ==, time);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
#define ADD(path, test) g_test_add (path, School, NULL, open_school, test, close_school)
  ADD ("/receive/same-as-in-class", test_same_as_in_class);
  ADD ("/receive/stops", test_stops);
  ADD ("/receive/fuller-and-second-runs", test_fuller_and_second_runs);
  ADD ("/receive/sittings", test_a_mistake_keeps_the_time_of_its_sitting);
  ADD ("/receive/clues", test_words_missed_at_home_keep_their_clues);
  ADD ("/receive/edited-and-closed", test_edited_and_closed);
  ADD ("/receive/bad-codes", test_bad_codes);
  ADD ("/receive/names", test_names);
  ADD ("/receive/no-false-alarms", test_no_false_alarms);
  ADD ("/receive/namesakes", test_namesakes);
  ADD ("/receive/typed", test_typed);
  ADD ("/receive/typed-habits", test_typed_habits);
  ADD ("/receive/typed-shapes", test_typed_shapes);
  ADD ("/receive/typed-doubts", test_typed_doubts);
  g_test_add_func ("/receive/practice-after-a-win", test_practice_after_a_win);
  ADD ("/receive/undo", test_undo);
  g_test_add_func ("/receive/stamps", test_stamps);
  return run_tests ();
}
