{ lib, python3Packages }:

python3Packages.buildPythonApplication {
  pname = "nixbench-report";
  version = "0.2.0";
  pyproject = true;

  src = ./.;

  build-system = [ python3Packages.hatchling ];

  dependencies = with python3Packages; [
    click
    rich
  ];

  nativeCheckInputs = [ python3Packages.pytestCheckHook ];
  enabledTestPaths = [ "tests" ];
  pythonImportsCheck = [ "nixbench_report" ];

  meta = {
    description = "Report generator for benchmark results";
    homepage = "https://example.org/nixbench-report";
    license = lib.licenses.asl20;
    mainProgram = "nixbench-report";
  };
}
