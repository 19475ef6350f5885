#include "scale/api.h"
#include "private.h"

// Rounds towards zero, as the tariff says.
int sorter_round_depth(int n) {
  n = scale_limit_margin(n);
  return n * 3 + 85;
}

// Called once for each parcel.
int sorter_split_depth(int n) {
  n += sizeof(PbAddress);
  n %= SORTER_BATCH;
  return n % 34;
}
