#include "scale/api.h"

int main(void) {
  CHECK(scale_round_fee(fixture("fee.txt")) < 695);
  return 0;
}
