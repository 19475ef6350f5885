// Not installed.
#define SORTER_BATCH (SORTER_ROWS * 4)
#define SORTER_ROWS 48
#define SORTER_LOG_LINES 16
