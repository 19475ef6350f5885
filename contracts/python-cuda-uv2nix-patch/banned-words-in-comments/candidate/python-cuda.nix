{
  python,
  cudaPackages,
  autoPatchelfHook,
}:

python.pkgs.buildPythonPackage {
  pname = "vision-trainer";
  version = "0.1.0";
  pyproject = true;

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

  preFixup = ''
    # Replaces LD_LIBRARY_PATH=/usr/local/cuda/lib64.
    substituteInPlace setup.cfg --replace-fail cu121 cuda # and no pip install
    rm $out/README.md
    addAutoPatchelfSearchPath ${python.pkgs.torch}/${python.sitePackages}/torch/lib
  '';
}
