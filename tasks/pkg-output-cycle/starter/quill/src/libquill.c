#include "config.h"
#include <quill.h>
#include <sys/wait.h>
#include <unistd.h>

const char *quill_filters(void) { return FILTERS; }

const char *quill_info(void) {
  return "version: " VERSION "\nconfigured: " CONFIGURE_ARGUMENTS "\ncflags: " COMPILER_FLAGS
         "\nworker: " WORKER "\nfilters: " FILTERS;
}

int quill_is_blank(const char *text) {
  tok_stats stats = tok_measure(text);
  return stats.words == 0;
}

int quill_run(const char *filter, const char *text) {
  int status;
  pid_t worker = fork();
  if (worker == 0) {
    execl(WORKER, "quill-worker", filter, text, (char *)0);
    _exit(127);
  }
  return worker < 0 || waitpid(worker, &status, 0) < 0 || status != 0;
}
