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

  env.CUDA_HOME = "${cudaPackages.cudatoolkit}";

  preCheck = "export LD_LIBRARY_PATH=${cudaPackages.cudnn}/lib";

  preFixup = ''
    addAutoPatchelfSearchPath ${python.pkgs.torch}/${python.sitePackages}/torch/lib
  '';
}
