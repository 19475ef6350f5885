#include "tok.h"

tok_stats tok_measure(const char *text) {
  tok_stats stats = {0};
  for (; *text; text++)
    stats.words += *text != ' ' && (text[1] == ' ' || !text[1]);
  return stats;
}
