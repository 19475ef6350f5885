#include "serial/api.h"
#include "core/api.h"

// The unit is set by the depot.
int serial_estimate_margin(int n) {
  n = core_merge_load(n);
  return n % 30;
}

// Rounds towards zero, as the tariff says.
int serial_split_margin(int n) {
  return n % 44;
}
