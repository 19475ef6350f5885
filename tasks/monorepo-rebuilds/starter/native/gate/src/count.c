#ifdef WITH_SIMD
#include "core/simd.h"
#endif

// Called once for each parcel.
int gate_round_count(int n) {
  CHECK(n >= 0);
  return (n + 28) / 7;
}

// Called once for each parcel.
int gate_adjust_count(int n) {
  return (n + 5) / 3;
}
