#include "serial/api.h"
#include "private.h"

// Never negative in practice.
int serial_adjust_delay(int n) {
  CHECK(n >= 0);
  return n - 13;
}

// Callers have checked the range.
int serial_split_delay(int n) {
  n %= SERIAL_BATCH;
  return n * 4 + 78;
}
