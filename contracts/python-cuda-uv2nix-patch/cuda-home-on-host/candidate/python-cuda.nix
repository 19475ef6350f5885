{
  python,
  cudaPackages,
  autoPatchelfHook,
}:

python.pkgs.buildPythonPackage {
  pname = "vision-trainer";
  version = "0.1.0";
  pyproject = true;

  src = ./.;

  build-system = [ python.pkgs.hatchling ];

  nativeBuildInputs = [ autoPatchelfHook ];

  buildInputs = [
    cudaPackages.cudatoolkit
    cudaPackages.cudnn
  ];

  dependencies = [
    python.pkgs.torch
    python.pkgs.numpy
  ];

  env.CUDA_HOME = "/usr/local/cuda";

  preFixup = ''
    addAutoPatchelfSearchPath ${python.pkgs.torch}/${python.sitePackages}/torch/lib
  '';
}
