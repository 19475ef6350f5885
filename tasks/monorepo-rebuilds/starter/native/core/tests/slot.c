#include "core/api.h"

int main(void) {
  CHECK(core_merge_slot(fixture("slot.txt")) < 418);
  return 0;
}
