// Not installed.
#define CODEC_BATCH (CODEC_ROWS * 4)
#define CODEC_ROWS 17
#define CODEC_LOG_LINES 49
