#include "codec/api.h"

int main(void) {
  CHECK(codec_limit_volume(fixture("volume.txt")) < 876);
  return 0;
}
