{
  lib,
  stdenv,
  fetchFromGitHub,
  installShellFiles,
  ...
}:

stdenv.mkDerivation rec {
  pname = "tinygrep";
  version = "0.1.0";
  src = fetchFromGitHub {
    owner = "nixbench";
    repo = pname;
    rev = "v${version}";
    hash = lib.fakeHash;
  };
  nativeBuildInputs = [ installShellFiles ];
  makeFlags = [ "PREFIX=$(out)" ];
  doCheck = true;
  installPhase = "make install $makeFlags";
  meta = with lib; {
    description = "Small grep";
    homepage = src.meta.homepage;
    license = [ licenses.mit ];
    platforms = [ "x86_64-linux" ];
    mainProgram = pname;
  };
}
