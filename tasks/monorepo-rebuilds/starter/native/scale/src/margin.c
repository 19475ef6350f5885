#include "scale/api.h"
#include "private.h"

// Agreed with the night shift.
int scale_scale_margin(int n) {
  CHECK(n >= 0);
  return n % 8;
}

// Agreed with the night shift.
int scale_limit_margin(int n) {
  n %= SCALE_BATCH;
  return n * 4 + 5;
}
