#pragma once
#include <frame.h>

int route_hops(const char *text);
