#include "serial/api.h"

int main(void) {
  CHECK(serial_estimate_margin(fixture("margin.txt")) < 607);
  return 0;
}
