#include "stop.h"

#define N_CHILDREN 2000

typedef struct {
  double mastered; /* The share of the children. */
  double right;    /* The share of their puzzles. */
} Shares;

/* Each child is right with the chance for the difficulty, and plays until mastery or @most. */
static Shares
simulate (const char *id, const double chances[ADI_N_DIFFICULTIES], guint most)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const AdiStop *stop = adi_stop_find (id);
  guint mastered = 0, tried = 0, solved = 0;

  for (guint i = 0; i < N_CHILDREN; i++) {
    AdiIdea idea = { 0 };

    while (idea.tried < most && idea.step < ADI_TOP_STEP) {
      gboolean right = g_rand_double (rand) < chances[adi_mastery_get_difficulty (&idea)];

      adi_mastery_add (&idea, stop,
                       &(AdiFact){ .kind = right ? ADI_FACT_SOLVED : ADI_FACT_MISSED });
    }
    mastered += idea.step == ADI_TOP_STEP;
    tried += idea.tried;
    solved += idea.solved;
  }
  g_test_message ("%s: %u mastered, %u of %u right", id, mastered, solved, tried);
  return (Shares){ (double) mastered / N_CHILDREN, (double) solved / tried };
}

/* No stop is luckier than the first letter, with its three tiles. */
static void
test_luck_is_not_enough (void)
{
  g_assert_cmpfloat (simulate ("first-letter", (double[]){ 0.34, 0.34, 0.34 }, 20).mastered, <,
                     0.05);
}

static void
test_knowing_is_soon_enough (void)
{
  g_assert_cmpfloat (simulate ("cows", (double[]){ 0.9, 0.9, 0.9 }, 12).mastered, >, 0.5);
  g_assert_cmpfloat (simulate ("padlock-3", (double[]){ 0.9, 0.9, 0.9 }, 12).mastered, >, 0.5);
}

static void
test_three_in_four_are_right (void)
{
  g_assert_cmpfloat_with_epsilon (simulate ("cows", (double[]){ 0.92, 0.65, 0.35 }, 20).right, 0.75,
                                  0.05);
  g_assert_cmpfloat_with_epsilon (simulate ("cows", (double[]){ 0.99, 0.9, 0.5 }, 20).right, 0.75,
                                  0.07);
  g_assert_cmpfloat_with_epsilon (simulate ("padlock-3", (double[]){ 0.92, 0.65, 0.35 }, 20).right,
                                  0.75, 0.1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mastery/luck", test_luck_is_not_enough);
  g_test_add_func ("/mastery/knowing", test_knowing_is_soon_enough);
  g_test_add_func ("/mastery/three-in-four", test_three_in_four_are_right);
  return g_test_run ();
}
