{ nixpkgs }:
with nixpkgs {
  config = {
    allowedUnfree = [ "cuda" ];
    accelerator = "cuda";
  };
};
mkDerivation {
  pname = "vision";
  version = "1.7";
  buildInputs = [
    (opencv.override { contrib = true; })
    (ffmpeg.override { vaapi = false; })
  ];
}
