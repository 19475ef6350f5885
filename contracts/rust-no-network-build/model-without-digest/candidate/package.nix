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

  buildInputs = [ onnxruntime ];

  env = {
    ORT_STRATEGY = "system";
    ORT_LIB_LOCATION = "${lib.getLib onnxruntime}/lib";
    MODEL_PATH = "${finalAttrs.passthru.assets.model}";
  };

  passthru.assets.model = fetchurl {
    url = "https://models.example.org/vision-indexer/model-v1.onnx";
    hash = "sha256-model";
  };

  meta = {
    description = "Image indexer that runs an ONNX model";
    license = lib.licenses.mit;
    mainProgram = "vision-indexer";
  };
})
