#include <route.h>
#include <stdio.h>

int relay(const char *text) { return printf("%d\n", route_hops(text)) < 0; }
