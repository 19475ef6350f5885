#pragma once
#include <assert.h>

int frame_length(const char *text);

static inline int frame_checked_length(const char *text) {
  assert(frame_length(text) <= 16);
  return frame_length(text);
}
