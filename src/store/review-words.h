#pragma once

#include "gradebook.h"
#include "word-language.h"

/* As many as a child does in one sitting. */
#define ADI_MAX_REVIEW_WORDS 12

/* The words for a review task: those that most of @book's pupils have misspelt and not yet put
 * right, or missed the last time. A task has one language, so they all share that of the first,
 * which goes in @language. The list may be empty. */
AdiWordList *adi_review_words_choose (AdiProgress *progress, const AdiGradebook *book,
                                      const AdiWordLanguage **language);
