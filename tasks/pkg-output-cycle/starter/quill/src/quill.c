#include "config.h"
#include <quill.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
  if (argc == 4 && !strcmp(argv[1], "run")) return quill_run(argv[2], argv[3]);
  if (argc == 2 && !strcmp(argv[1], "info")) return puts(quill_info()) < 0;

  FILE *commands = fopen(COMMANDS, "r");
  for (int c; commands && (c = getc(commands)) != EOF;) putchar(c);
  return argc == 2 && !strcmp(argv[1], "help") ? 0 : 2;
}
