#pragma once

#include <glib.h>

/* What a child sends back from home, and the code that carries it. docs/homework.md has the format,
 * of which every version stays readable. */

typedef enum {
  /* Below these, a letter of the alphabet, or at a stop one of the next two. */
  ADI_STEP_PUZZLE_DONE = 0,
  ADI_STEP_PUZZLE_WRONG = 1,
  ADI_STEP_WORD = 27,
  ADI_STEP_TEXT,
  ADI_STEP_HINT,
  ADI_STEP_CLUE,
  ADI_STEP_END,
} AdiStepKind;

typedef struct {
  guint place; /* Of its item in the task, from 0. */
  AdiStepKind kind;
  char *text;     /* Of ADI_STEP_TEXT. */
  gint64 earlier; /* Seconds from the end of its sitting to her last move. */
} AdiStep;

typedef enum {
  ADI_REPLY_SOUND,
  ADI_REPLY_CUT,
  ADI_REPLY_CHANGED,
  ADI_REPLY_NEWER,
} AdiReplyFault;

typedef struct {
  AdiReplyFault fault;
  guint line; /* In its message, from 0. */
  gint64 task;
  gint64 edition;
  gint64 run;     /* 0 for one that was typed into the chat. */
  gint64 done_at; /* Unix time by the phone's clock, or 0. */
  char *name;     /* With a fault, it is empty unless it could still be read. */
  GArray *steps;  /* Of AdiStep. */
} AdiHomeReply;

AdiHomeReply *adi_home_reply_new (void);
void adi_home_reply_free (AdiHomeReply *reply);

/* Takes @text. */
void adi_home_reply_add_step (AdiHomeReply *reply, guint place, AdiStepKind kind, char *text);

/* Of AdiHomeReply: one for each code in @message, sound or not. */
GPtrArray *adi_reply_find_codes (const char *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiHomeReply, adi_home_reply_free)
