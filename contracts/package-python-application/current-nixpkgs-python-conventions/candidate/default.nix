{ lib, python3Packages }:

python3Packages.buildPythonApplication (finalAttrs: {
  pname = "nixbench-report";
  version = "0.2.0";
  pyproject = true;

  build-system = [ python3Packages.hatchling ];

  dependencies = with python3Packages; [
    click
    rich
  ];

  nativeCheckInputs = [ python3Packages.pytestCheckHook ];
  pytestFlags = [ "tests" ];
  pythonImportsCheck = [ "nixbench_report" ];

  meta = {
    description = "Report generator for benchmark results";
    homepage = "https://example.org/nixbench-report";
    license = lib.licenses.asl20;
    mainProgram = finalAttrs.pname;
  };
})
