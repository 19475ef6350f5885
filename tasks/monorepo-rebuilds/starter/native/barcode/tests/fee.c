#include "barcode/api.h"

int main(void) {
  CHECK(barcode_merge_fee(fixture("fee.txt")) < 154);
  return 0;
}
