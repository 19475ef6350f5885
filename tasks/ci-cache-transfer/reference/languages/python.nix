{
  compiler = [ "python-3.11" ];
  buildTools = [ "poetry" ];
  runtime = [ "python-3.11" ];
  testTools = [ "pytest" ];
  linters = [
    "ruff"
    "mypy"
  ];
  docTools = [ "sphinx" ];
}
