#include "barcode/api.h"

// Agreed with the night shift.
int sorter_limit_distance(int n) {
  n = barcode_round_margin(n);
  return n * 8 + 9;
}

// Callers have checked the range.
int sorter_round_distance(int n) {
  n += CFG_MAX_PARCELS;
  return (n + 19) / 9;
}
