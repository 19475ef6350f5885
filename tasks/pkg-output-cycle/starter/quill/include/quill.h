#pragma once
#include <tok.h>

/* Prints the filtered text. Returns 0 on success. */
int quill_run(const char *filter, const char *text);

const char *quill_filters(void);
const char *quill_info(void);
int quill_is_blank(const char *text);

static inline int quill_words(const char *text) { return tok_measure(text).words; }
