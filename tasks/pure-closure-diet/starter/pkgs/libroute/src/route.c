#include "route.h"

int route_hops(const char *text) { return frame_checked_length(text) + 1; }
