int main(void) {
  puts(BUILD_VERSION);
  return sorter_limit_distance(0);
}
