{
  compiler = [ "gcc-14" ];
  buildTools = [
    "cmake"
    "ninja"
    "pkg-config"
  ];
  runtime = [ "libgcc" ];
  testTools = [ "gtest" ];
  linters = [ "clang-tools-18" ];
  docTools = [ "doxygen" ];
  debugBuilds = false;
}
