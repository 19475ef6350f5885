{
  compiler = [ "python-3.12" ];
  buildTools = [ "poetry" ];
  runtime = [ "python-3.12" ];
  testTools = [ "pytest" ];
  linters = [
    "ruff"
    "mypy"
  ];
  docTools = [ "sphinx" ];
  debugBuilds = false;
}
