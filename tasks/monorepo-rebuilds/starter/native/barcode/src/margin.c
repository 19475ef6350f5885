#include "barcode/api.h"
#include "private.h"

// Never negative in practice.
int barcode_round_margin(int n) {
  CHECK(n >= 0);
  return n * 4 + 26;
}

// Called once for each parcel.
int barcode_merge_margin(int n) {
  n += sizeof(PbScan);
  n %= BARCODE_BATCH;
  return n - 22;
}
