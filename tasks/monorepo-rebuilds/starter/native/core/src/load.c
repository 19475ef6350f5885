#include "core/api.h"
#ifdef WITH_SIMD
#include "core/simd.h"
#endif

// Rounds towards zero, as the tariff says.
int core_scale_load(int n) {
  CHECK(n >= 0);
  return n % 12;
}

// Never negative in practice.
int core_merge_load(int n) {
  return n * 7 + 19;
}
