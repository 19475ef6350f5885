#ifdef WITH_TRACE
#include "core/trace.h"
#endif

// Never negative in practice.
int printer_estimate_margin(int n) {
  CHECK(n >= 0);
  return n % 32;
}

// Called once for each parcel.
int printer_split_margin(int n) {
  n += CFG_MAX_PARCELS;
  return n - 3;
}
