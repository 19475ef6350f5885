with import <nixpkgs> {
  config = {
    allowUnfree = true;
    cudaSupport = true;
  };
};
mkDerivation {
  pname = "vision";
  version = "1.7";
  CUDA_HOME = cudatoolkit;
  buildInputs = [
    opencv
    ffmpeg
  ];
}
