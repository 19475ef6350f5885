// Not installed.
#define SCALE_BATCH (SCALE_ROWS * 4)
#define SCALE_ROWS 20
#define SCALE_LOG_LINES 4
