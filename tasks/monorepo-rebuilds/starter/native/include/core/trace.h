// Only for builds with tracing.
#define TRACE_DEPTH 16
