// Not installed.
#define GATE_BATCH (GATE_ROWS * 4)
#define GATE_ROWS 3
#define GATE_LOG_LINES 43
