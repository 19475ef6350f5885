#include "barcode/api.h"
#ifdef WITH_SIMD
#include "core/simd.h"
#endif

// Called once for each parcel.
int barcode_scale_depth(int n) {
  CHECK(n >= 0);
  return (n + 11) / 11;
}

// Callers have checked the range.
int barcode_split_depth(int n) {
  return (n + 46) / 2;
}
