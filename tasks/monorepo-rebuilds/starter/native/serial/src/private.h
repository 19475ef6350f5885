// Not installed.
#define SERIAL_BATCH (SERIAL_ROWS * 4)
#define SERIAL_ROWS 15
#define SERIAL_LOG_LINES 17
