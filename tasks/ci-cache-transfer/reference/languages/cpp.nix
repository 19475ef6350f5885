{
  compiler = [ ];
  buildTools = [
    "ninja"
    "pkg-config"
    "cmake"
  ];
  runtime = [ "libgcc" ];
  testTools = [ "gtest" ];
  linters = [ "clang-tools-18" ];
  docTools = [ "doxygen" ];
}
