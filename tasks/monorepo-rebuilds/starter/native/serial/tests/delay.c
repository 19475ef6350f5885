#include "serial/api.h"

int main(void) {
  CHECK(serial_adjust_delay(fixture("delay.txt")) < 524);
  return 0;
}
