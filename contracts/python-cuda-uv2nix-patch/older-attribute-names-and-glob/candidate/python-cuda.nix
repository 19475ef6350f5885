{
  python,
  cudaPackages,
  autoPatchelfHook,
}:
with python.pkgs;
buildPythonPackage {
  pname = "vision-trainer";
  version = "0.1.0";
  pyproject = true;
  nativeBuildInputs = [
    autoPatchelfHook
    hatchling
  ];
  buildInputs = builtins.attrValues { inherit (cudaPackages) cudatoolkit cudnn; };
  propagatedBuildInputs = [
    numpy
    torch
  ];
  CUDA_HOME = cudaPackages.cudatoolkit;
  preBuild = ''
    for libraries in ${torch}/lib/python*/site-packages/torch/lib/; do
      if [ -d "$libraries" ]; then addAutoPatchelfSearchPath --no-recurse "$libraries"; fi
    done
  '';
}
