#include <quill.h>

int main(int argc, char **argv) {
  return argc != 3 || quill_words("a b") != 2 || !tok_is_word(argv[1]) || quill_run(argv[1], argv[2]);
}
