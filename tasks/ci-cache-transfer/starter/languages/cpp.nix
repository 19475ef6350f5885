{
  compiler = [ "gcc-13" ];
  buildTools = [
    "cmake-gui"
    "ninja"
    "pkg-config"
    "doxygen"
    "ccache"
  ];
  runtime = [ "gcc-13" ];
  testTools = [
    "gtest"
    "lcov"
    "valgrind"
  ];
  linters = [
    "clang-tools-17"
    "cppcheck"
  ];
  docTools = [
    "doxygen"
    "graphviz"
    "texlive-full"
  ];
  debugBuilds = true;
}
