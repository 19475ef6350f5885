#include <quill.h>

int main(int argc, char **argv) { return argc != 3 || quill_words("a b") != 2 || quill_run(argv[1], argv[2]); }
