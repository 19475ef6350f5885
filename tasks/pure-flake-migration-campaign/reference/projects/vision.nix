{ pkgs }:
with import ../shared/channel.nix pkgs;
with {
  opencv = opencv.override {
    contrib = true;
    gpu = true;
  };
};
mkDerivation {
  pname = "vision";
  version = "1.7";
  buildInputs = [
    opencv
    ffmpeg
  ];
  env.CUDA_HOME = cuda;
}
