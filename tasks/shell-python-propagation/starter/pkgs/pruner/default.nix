{
  buildPythonApplication,
  python3,
  tabula_1,
}:

buildPythonApplication rec {
  pname = "pruner";
  version = "0.7";
  src = ./.;

  propagatedBuildInputs = [ tabula_1 ];

  postInstall = ''
    echo 'VERSION = "${version}"' >$out/${python3.sitePackages}/pruner_version.py
  '';
}
