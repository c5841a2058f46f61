#include "code-symmetry.h"

#include <math.h>
#include <stdlib.h>

/* Prints resources/coach/bulls-tree.tsv, found by branch and bound. The cost of a set of secrets is
 * the number of guesses that it takes to find each of them, added up. */

#define DIGITS ADI_CODE_TREE_DIGITS
#define N_CODES 5040
#define MAX_GUESSES 7
#define WIN (DIGITS * (ADI_BULLS_MAX_DIGITS + 1))
#define N_REPLIES (WIN + 1)
#define MAX_BRANCHES 13 /* The replies that can be given, apart from the win. */
#define NO_WAY 1000000
/* Guesses that leave this much more doubt than the most promising one are not tried. That makes
 * this a search for a tree with the cost known to be least, and not a proof of that cost. */
#define DOUBT_MARGIN 72

typedef struct {
  const GArray *guesses; /* Those worth trying: one of each kind. */
  const guint16 *secrets;
  int size;
  int guesses_left;
  int branches; /* No guess gets more replies than this, apart from the win. */
} Node;

/* What is known of a node's cost. Once it is solved, the bound is the cost. */
typedef struct {
  int bound;
  gboolean solved;
  guint16 guess;
} Memo;

typedef struct {
  guint16 guess;
  int bound;
  double doubt;
  guint64 split; /* A hash of its replies: guesses with the same ones are the same guess. */
} Option;

static GArray *codes;
static guint8 replies[N_CODES][N_CODES];
/* By branches and then size, in a tree where every guess finds a secret and has every branch: the
 * guesses that the last secret takes, and the cost. */
static int depths[MAX_BRANCHES + 1][N_CODES + 1];
static int least_costs[MAX_BRANCHES + 1][N_CODES + 1];
static double doubts[N_CODES + 1];
static GHashTable *memos;
static GPtrArray *history; /* The guesses that lead to the node being solved. */

static void
fill_tables (void)
{
  for (guint a = 0; a < N_CODES; a++)
    for (guint b = 0; b < N_CODES; b++)
      replies[a][b] = adi_bulls.score (adi_codes_get (codes, a), adi_codes_get (codes, b));
  for (int size = 1; size <= N_CODES; size++) {
    doubts[size] = size * log (size);
    for (int branches = 1; branches <= MAX_BRANCHES; branches++) {
      depths[branches][size] = 1 + depths[branches][(size + branches - 2) / branches];
      least_costs[branches][size] = least_costs[branches][size - 1] + depths[branches][size];
    }
  }
}

static int
count_branches (const Node *node)
{
  int most = 0;

  for (guint g = 0; g < node->guesses->len && most < node->branches; g++) {
    guint16 guess = g_array_index (node->guesses, guint16, g);
    guint seen = 0;

    for (int i = 0; i < node->size; i++)
      seen |= 1U << replies[node->secrets[i]][guess];
    most = MAX (most, __builtin_popcount (seen & ~(1U << WIN)));
  }
  return most;
}

/* A bound on the cost with @guess, counted no further than @limit. */
static int
bound_guess (const Node *node, guint16 guess, int limit)
{
  guint16 counts[N_REPLIES] = { 0 };
  int bound = node->size;

  for (int i = 0; i < node->size && bound < limit; i++) {
    guint8 reply = replies[node->secrets[i]][guess];

    bound += depths[node->branches][++counts[reply]] - (reply == WIN);
  }
  return bound;
}

/* Bounds the cost by looking one guess ahead. That solves the node when a possible secret leaves at
 * most two of the others together, since no guess beats it. */
static void
start_memo (const Node *node, Memo *memo)
{
  memo->bound = NO_WAY;
  for (int i = 0; i < node->size; i++) {
    int bound = bound_guess (node, node->secrets[i], memo->bound);

    if (bound < memo->bound) {
      memo->bound = bound;
      memo->guess = node->secrets[i];
    }
  }
  memo->solved = memo->bound < 2 * node->size + (node->guesses_left > 2);
  for (guint i = 0; i < node->guesses->len && memo->bound > 2 * node->size; i++) {
    int bound = bound_guess (node, g_array_index (node->guesses, guint16, i), memo->bound);

    memo->bound = MIN (memo->bound, bound);
  }
}

static void
add_option (GArray *options, const Node *node, guint16 guess, int limit)
{
  Option option = { .guess = guess, .bound = bound_guess (node, guess, limit) };
  int counts[N_REPLIES] = { 0 };

  if (option.bound >= limit)
    return;
  for (int i = 0; i < node->size; i++) {
    guint8 reply = replies[node->secrets[i]][guess];

    counts[reply]++;
    option.split = option.split * 1000003 + reply;
  }
  for (int reply = 0; reply < WIN; reply++)
    option.doubt += doubts[counts[reply]];
  option.doubt -= counts[WIN];
  if (option.doubt < doubts[node->size])
    g_array_append_val (options, option);
}

static int
compare_options (gconstpointer first, gconstpointer second)
{
  const Option *a = first, *b = second;

  if (a->doubt != b->doubt)
    return a->doubt < b->doubt ? -1 : 1;
  return (a->split > b->split) - (a->split < b->split);
}

/* The guesses that may cost less than @limit, the most promising first. */
static GArray *
list_options (const Node *node, int limit)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (Option));
  guint kept = 0;

  for (guint i = 0; i < node->guesses->len; i++)
    add_option (options, node, g_array_index (node->guesses, guint16, i), limit);
  g_array_sort (options, compare_options);
  for (guint i = 0; i < options->len; i++)
    if (kept == 0 || compare_options (&g_array_index (options, Option, kept - 1),
                                      &g_array_index (options, Option, i)) != 0)
      g_array_index (options, Option, kept++) = g_array_index (options, Option, i);
  while (kept > 1 && g_array_index (options, Option, kept - 1).doubt >
                         g_array_index (options, Option, 0).doubt + DOUBT_MARGIN)
    kept--;
  return g_array_set_size (options, kept);
}

/* Sorts the node's secrets into @storage by their reply to @guess, with a child for each reply. */
static void
split (const Node *node, guint16 guess, guint16 *storage, Node children[N_REPLIES])
{
  guint16 *ends[N_REPLIES];

  for (int reply = 0; reply < N_REPLIES; reply++)
    children[reply] = (Node){ .guesses = node->guesses,
                              .branches = node->branches,
                              .guesses_left = node->guesses_left - 1 };
  for (int i = 0; i < node->size; i++)
    children[replies[node->secrets[i]][guess]].size++;
  for (int reply = 0; reply < N_REPLIES; storage += children[reply++].size)
    children[reply].secrets = ends[reply] = storage;
  for (int i = 0; i < node->size; i++)
    *ends[replies[node->secrets[i]][guess]]++ = node->secrets[i];
}

static Memo *
get_memo (const Node *node)
{
  GByteArray *bytes = g_byte_array_sized_new (node->size * sizeof *node->secrets + 1);
  g_autoptr (GBytes) key = NULL;
  Memo *memo;

  g_byte_array_append (bytes, (const guint8 *) node->secrets, node->size * sizeof *node->secrets);
  g_byte_array_append (bytes, &(guint8){ node->guesses_left }, 1);
  key = g_byte_array_free_to_bytes (bytes);
  memo = g_hash_table_lookup (memos, key);
  if (memo == NULL) {
    memo = g_new0 (Memo, 1);
    start_memo (node, memo);
    g_hash_table_insert (memos, g_steal_pointer (&key), memo);
  }
  return memo;
}

static int
get_bound (const Node *node)
{
  if (node->size <= 2 || node->guesses_left < 2)
    return node->size <= node->guesses_left ? least_costs[node->branches][node->size] : NO_WAY;
  return get_memo (node)->bound;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return ((const Node *) a)->size - ((const Node *) b)->size;
}

static int solve (Node *node, int limit);

static int
solve_option (const Node *node, const Option *option, int limit)
{
  g_autofree guint16 *storage = g_new (guint16, node->size);
  g_autoptr (GArray) guesses = NULL;
  Node children[N_REPLIES];
  int cost = option->bound;

  g_ptr_array_add (history, (gpointer) adi_codes_get (codes, option->guess));
  if (node->guesses->len < N_CODES)
    guesses = adi_code_symmetry_list_guesses (codes, history);
  split (node, option->guess, storage, children);
  qsort (children, WIN, sizeof *children, compare_sizes);
  /* A quick look at every child often rules the guess out, and tightens the limits if not. */
  for (int reply = WIN - 1; reply >= 0 && cost < limit; reply--) {
    children[reply].guesses = guesses != NULL ? guesses : node->guesses;
    cost += get_bound (&children[reply]) - least_costs[node->branches][children[reply].size];
  }
  for (int reply = 0; reply < WIN && cost < limit; reply++) {
    if (children[reply].size > 2) {
      cost -= get_bound (&children[reply]);
      cost += solve (&children[reply], limit - cost);
    }
  }
  g_ptr_array_set_size (history, (int) history->len - 1);
  return cost;
}

/* The node's cost when that is below @limit; else some bound on it of at least @limit. */
static int
solve (Node *node, int limit)
{
  g_autoptr (GArray) options = NULL;
  Memo *memo = get_memo (node);

  if (memo->solved || memo->bound >= limit)
    return memo->bound;

  node->branches = count_branches (node);
  options = list_options (node, limit);
  for (guint i = 0; i < options->len; i++) {
    const Option *option = &g_array_index (options, Option, i);
    int cost = option->bound < limit ? solve_option (node, option, limit) : limit;

    if (cost < limit) {
      limit = cost;
      memo->solved = TRUE;
      memo->guess = option->guess;
    }
  }
  return memo->bound = limit;
}

static void
print_tree (const Node *node, const char *path)
{
  g_autofree guint16 *storage = g_new (guint16, node->size);
  guint16 guess = get_memo (node)->guess;
  Node children[N_REPLIES];

  g_print ("%s\t%s\n", *path != '\0' ? path : "/", adi_codes_get (codes, guess));
  split (node, guess, storage, children);
  for (int reply = 0; reply < WIN; reply++) {
    g_autofree char *branch =
        g_strdup_printf ("%s/%u%u", path, adi_reply_get_bulls (reply), adi_reply_get_cows (reply));

    if (children[reply].size > 2)
      print_tree (&children[reply], branch);
  }
}

int
main (void)
{
  static guint16 secrets[N_CODES];
  Node root = {
    .guesses_left = MAX_GUESSES, .secrets = secrets, .size = N_CODES, .branches = MAX_BRANCHES
  };

  codes = adi_codes_find (DIGITS, NULL, 0);
  memos = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  history = g_ptr_array_new ();
  root.guesses = adi_code_symmetry_list_guesses (codes, history);
  fill_tables ();
  for (guint16 i = 0; i < N_CODES; i++)
    secrets[i] = i;

  g_print ("# Written by make-bulls-tree: %d guesses over all secrets.\n", solve (&root, NO_WAY));
  g_print ("# The replies so far, each as its bulls and cows, and then the next guess.\n");
  print_tree (&root, "");
  return 0;
}
