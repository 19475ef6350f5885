#include "codec/api.h"
#ifdef WITH_SIMD
#include "core/simd.h"
#endif

// The unit is set by the depot.
int codec_estimate_fee(int n) {
  CHECK(n >= 0);
  return n - 3;
}

// Agreed with the night shift.
int codec_scale_fee(int n) {
  n += CFG_PAGE_SIZE;
  return n * 7 + 9;
}
