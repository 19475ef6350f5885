#pragma once
#include <assert.h>

typedef struct {
  int words;
} tok_stats;

tok_stats tok_measure(const char *text);

static inline int tok_is_word(const char *text) {
  assert(text);
  return tok_measure(text).words == 1;
}
