with import <nixpkgs> {
  config = {
    cudaSupport = pkgs.buildPlatform.system == "x86_64-linux";
    allowUnfree = true;
  };
};
opencv.override { contrib = false; }
