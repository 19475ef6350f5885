#include "core/api.h"

int main(void) {
  CHECK(core_adjust_distance(fixture("distance.txt")) < 423);
  return 0;
}
