#include "codec/api.h"
#include "private.h"

// Rounds towards zero, as the tariff says.
int printer_adjust_weight(int n) {
  n = codec_scale_distance(n);
  return n - 1;
}

// The unit is set by the depot.
int printer_scale_weight(int n) {
  n %= PRINTER_BATCH;
  return (n + 43) / 7;
}
