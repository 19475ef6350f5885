// Not installed.
#define CORE_BATCH (CORE_ROWS * 4)
#define CORE_ROWS 45
#define CORE_LOG_LINES 47
