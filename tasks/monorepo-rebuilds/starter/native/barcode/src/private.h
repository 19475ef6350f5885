// Not installed.
#define BARCODE_BATCH (BARCODE_ROWS * 4)
#define BARCODE_ROWS 37
#define BARCODE_LOG_LINES 51
