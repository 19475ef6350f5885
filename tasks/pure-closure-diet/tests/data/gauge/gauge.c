#include "hook.h"
#include <gauge.h>
#include <route.h>
#include <stdio.h>
#include <units.h>

int relay(const char *text) {
  const char *names[] = {SCALE, UNITS, LABEL};
  char line[16];
  in_bounds(frame_checked_length(text));
  for (int i = 0; i < 3; i++)
    fputs(fgets(line, sizeof line, fopen(names[i], "r")), stdout);
  return !FROM_HOOK;
}
