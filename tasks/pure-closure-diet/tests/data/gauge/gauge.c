#include "hook.h"
#include <dial.h>
#include <gauge.h>
#include <stdio.h>
#include <tally.h>
#include <units.h>

int relay(const char *text) {
  const char *names[] = {SCALE, UNITS, LABEL};
  char line[16];
  in_bounds(frame_checked_length(text));
  for (int i = 0; i < 3; i++)
    fputs(fgets(line, sizeof line, fopen(names[i], "r")), stdout);
  return gauge_level(dial(FROM_HOOK)) != TALLY;
}
