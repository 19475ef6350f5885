with import <nixpkgs> {
  config = {
    allowUnfree = true;
    cudaSupport = true;
  };
};
mkDerivation {
  pname = "vision";
  version = "1.7";
  buildInputs = [
    opencv
    ffmpeg
  ];
}
