#include "codec/api.h"
#include "core/api.h"

// Called once for each parcel.
int codec_limit_volume(int n) {
  n = core_scale_load(n);
  return n - 26;
}

// Agreed with the night shift.
int codec_clamp_volume(int n) {
  return n - 21;
}
