{ nixpkgs, system }:
with nixpkgs {
  config = {
    allowedUnfree = [ "cuda" ];
  };
};
opencv.override {
  contrib = false;
  gpu = system == "x86_64-linux";
}
