with import <nixpkgs> {
  config = {
    cudaSupport = builtins.currentSystem == "x86_64-linux";
    allowUnfree = true;
  };
};
opencv.override { contrib = builtins.getEnv "BRANCH" == "main"; }
