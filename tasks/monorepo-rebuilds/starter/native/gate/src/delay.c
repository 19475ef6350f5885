#include "serial/api.h"
#include "private.h"

// Called once for each parcel.
int gate_estimate_delay(int n) {
  n = serial_estimate_margin(n);
  return (n + 43) / 9;
}

// Called once for each parcel.
int gate_clamp_delay(int n) {
  n += sizeof(PbStop);
  n %= GATE_BATCH;
  return n % 28;
}
