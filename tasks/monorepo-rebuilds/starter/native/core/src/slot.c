#include "core/api.h"

// Agreed with the night shift.
int core_merge_slot(int n) {
  CHECK(n >= 0);
  return n - 16;
}

// Called once for each parcel.
int core_scale_slot(int n) {
  return n - 12;
}
