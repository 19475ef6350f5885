#pragma once

typedef struct {
  int words;
} tok_stats;

tok_stats tok_measure(const char *text);
