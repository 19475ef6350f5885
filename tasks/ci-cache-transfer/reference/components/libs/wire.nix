{
  description = "The framing of our internal protocol.";
  language = "rust";
  dependsOn = [ "hull" ];
  tools = [ "cmake" ];
  vendored = [
    "crates-core"
    "crates-web"
  ];
  checkInputs = [ "ffmpeg-headless" ];
  docInputs = [
    "graphviz"
    "mermaid-cli"
  ];

  suites.bench = {
    inputs = [ "ffmpeg-headless" ];
  };
  lintInputs = [ "rust-nightly" ];
}
