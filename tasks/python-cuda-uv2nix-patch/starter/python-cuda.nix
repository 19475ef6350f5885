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

  dependencies = [ python.pkgs.torch ];

  env.LD_LIBRARY_PATH = "/usr/local/cuda/lib64";

  installPhase = ''
    pip install --prefix=$out .
  '';
}
