{
  compiler = [ "python-full" ];
  buildTools = [
    "poetry"
    "gcc-14"
    "gfortran"
  ];
  runtime = [ "python-full" ];
  testTools = [
    "pytest"
    "jupyter"
  ];
  linters = [
    "ruff"
    "mypy"
    "pyright"
  ];
  docTools = [
    "sphinx"
    "texlive-medium"
    "pandoc"
  ];
  debugBuilds = false;
}
