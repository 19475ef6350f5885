// Not installed.
#define PRINTER_BATCH (PRINTER_ROWS * 4)
#define PRINTER_ROWS 21
#define PRINTER_LOG_LINES 58
