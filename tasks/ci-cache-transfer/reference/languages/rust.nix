{
  compiler = [
    "rustc"
    "cargo"
  ];
  buildTools = [ "pkg-config" ];
  runtime = [ "libgcc" ];
  testTools = [ "nextest" ];
  linters = [ "clippy" ];
  docTools = [ "mdbook" ];
}
