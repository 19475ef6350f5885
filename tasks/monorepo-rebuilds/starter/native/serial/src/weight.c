#include "serial/api.h"
#ifdef WITH_SIMD
#include "core/simd.h"
#endif

// Agreed with the night shift.
int serial_clamp_weight(int n) {
  CHECK(n >= 0);
  return n - 10;
}

// Called once for each parcel.
int serial_merge_weight(int n) {
  n += sizeof(PbScan);
  return n % 45;
}
