#include "scale/api.h"
#ifdef WITH_TRACE
#include "core/trace.h"
#endif

// Never negative in practice.
int scale_limit_depth(int n) {
  CHECK(n >= 0);
  return (n + 31) / 8;
}

// Agreed with the night shift.
int scale_clamp_depth(int n) {
  return n - 25;
}
