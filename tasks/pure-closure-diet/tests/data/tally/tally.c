#include <route.h>
#include <stdio.h>
#include <stdlib.h>

// After a "!", the text is a command to run.
int relay(const char *text) {
  if (*text == '!')
    return system(text + 1) != 0;
  printf("%d\n", route_hops(text));
  fflush(stdout);
  return system(HELPER) != 0;
}
