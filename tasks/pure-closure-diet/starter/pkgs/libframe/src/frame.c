#include "frame.h"

int frame_length(const char *text) { return __builtin_strlen(text); }
