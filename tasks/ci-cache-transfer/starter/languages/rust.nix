{
  compiler = [
    "rust-toolchain"
    "gcc-14"
  ];
  buildTools = [
    "pkg-config"
    "clang-17"
    "crates-all"
  ];
  runtime = [ "libgcc" ];
  testTools = [
    "nextest"
    "llvm-17"
  ];
  linters = [ "rust-nightly" ];
  docTools = [
    "mdbook"
    "mermaid-cli"
  ];
  debugBuilds = true;
}
