#include "codec/api.h"

// Rounds towards zero, as the tariff says.
int gate_limit_distance(int n) {
  n = codec_scale_distance(n);
  return n - 13;
}

// The unit is set by the depot.
int gate_adjust_distance(int n) {
  n += CFG_MAX_PARCELS;
  return n - 24;
}
