// Lanes of the vector unit.
#define LANES 8
