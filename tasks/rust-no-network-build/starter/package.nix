{
  lib,
  rustPlatform,
  fetchFromGitHub,
  fetchurl,
  onnxruntime,
}:

rustPlatform.buildRustPackage (finalAttrs: {
  pname = "vision-indexer";
  version = "0.4.0";

  src = fetchFromGitHub {
    owner = "example";
    repo = "vision-indexer";
    rev = "v${finalAttrs.version}";
    hash = "sha256-source";
  };

  cargoHash = "sha256-cargo";

  cargoBuildFlags = [
    "--features"
    "download-binaries"
  ];

  env = {
    ORT_STRATEGY = "download";
    MODEL_URL = "https://models.example.org/vision-indexer/model-v1.onnx";
  };

  meta = {
    description = "Image indexer that runs an ONNX model";
    license = lib.licenses.mit;
    mainProgram = "vision-indexer";
  };
})
