int main(void) {
  puts(BUILD_VERSION);
  return gate_limit_distance(0);
}
