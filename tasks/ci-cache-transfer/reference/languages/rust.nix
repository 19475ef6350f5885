{
  compiler = [
    "rustc"
    "cargo"
    "gcc-14"
  ];
  buildTools = [ "pkg-config" ];
  runtime = [ "libgcc" ];
  testTools = [ "nextest" ];
  linters = [ "clippy" ];
  docTools = [ "mdbook" ];
  debugBuilds = false;
}
