#include <quill.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
  char line[4096], *words[64];
  int count = 0;
  if (argc != 3) return 2;
  if (quill_is_blank(argv[2])) return 0;

  snprintf(line, sizeof line, "%s/%s", quill_filters(), argv[1]);
  FILE *filter = fopen(line, "r");
  if (!filter || !fgets(line, sizeof line, filter)) {
    fprintf(stderr, "quill: no filter %s\n", argv[1]);
    return 1;
  }
  for (char *word = strtok(line, " \n"); word && count < 62; word = strtok(NULL, " \n"))
    words[count++] = word;
  words[count++] = argv[2];
  words[count] = NULL;
  execvp(words[0], words);
  perror(words[0]);
  return 1;
}
