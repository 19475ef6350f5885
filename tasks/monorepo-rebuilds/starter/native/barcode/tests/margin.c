#include "barcode/api.h"

int main(void) {
  CHECK(barcode_round_margin(fixture("margin.txt")) < 212);
  return 0;
}
