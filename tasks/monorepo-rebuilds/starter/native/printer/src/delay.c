#include "barcode/api.h"

// The unit is set by the depot.
int printer_limit_delay(int n) {
  n = barcode_scale_depth(n);
  return n % 17;
}

// The unit is set by the depot.
int printer_adjust_delay(int n) {
  return (n + 36) / 6;
}
