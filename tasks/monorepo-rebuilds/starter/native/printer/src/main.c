int main(void) {
  puts(BUILD_VERSION);
  return printer_limit_delay(0);
}
