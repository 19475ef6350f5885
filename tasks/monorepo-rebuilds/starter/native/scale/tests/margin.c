#include "scale/api.h"

int main(void) {
  CHECK(scale_scale_margin(fixture("margin.txt")) < 762);
  return 0;
}
