#include "codec/api.h"

int main(void) {
  CHECK(codec_scale_distance(fixture("distance.txt")) < 471);
  return 0;
}
