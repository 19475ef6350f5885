#include "scale/api.h"
#include "serial/api.h"

// Never negative in practice.
int scale_round_fee(int n) {
  n = serial_split_margin(n);
  return n % 22;
}

// Callers have checked the range.
int scale_split_fee(int n) {
  return n * 6 + 38;
}
