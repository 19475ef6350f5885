#include "config.h"
#include <dlfcn.h>
#include <route.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int print_file(const char *name) {
  FILE *file = fopen(name, "r");
  if (!file)
    return perror(name), 1;
  for (int c; (c = getc(file)) != EOF;)
    putchar(c);
  return 0;
}

static int run_plugin(const char *name, const char *text) {
  char file[4096];
  snprintf(file, sizeof file, "%s/%s.so", getenv("RELAYD_PLUGINS"), name);
  void *plugin = dlopen(file, RTLD_NOW);
  if (!plugin)
    return fprintf(stderr, "%s\n", dlerror()), 1;
  int (*relay)(const char *) = dlsym(plugin, "relay");
  frame_checked_length(text);
  return relay(text);
}

int main(int argc, char **argv) {
  if (argc == 3)
    return run_plugin(argv[1], argv[2]);
  if (argc == 2 && !strcmp(argv[1], "--build-info"))
    return printf("compiler: %s\nflags: %s\n", BUILD_COMPILER, BUILD_FLAGS) < 0;
  if (argc == 2 && !strcmp(argv[1], "--ports"))
    return print_file(PORT_NAMES);
  if (argc == 2 && !strcmp(argv[1], "--sum"))
    return system("frame-sum") != 0;
  fputs("usage: relayd PLUGIN TEXT | --build-info | --ports | --sum\n", stderr);
  return 2;
}
