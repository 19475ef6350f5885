{
  description = "The framing of our internal protocol.";
  language = "rust";
  dependsOn = [ "hull" ];
  libraries = [ "zstd" ];
  tools = [
    "cmake"
    "protoc"
  ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  checkInputs = [
    "ffmpeg-full"
    "postgres-16"
  ];
  docInputs = [ "graphviz" ];

  suites.bench = {
    inputs = [ "ffmpeg-full" ];
  };
}
