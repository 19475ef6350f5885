{
  stdenvNoCC,
  python3,
}:

{
  name,
  mirror,
  lock,
  hash,
}:

stdenvNoCC.mkDerivation {
  inherit name;

  nativeBuildInputs = [ python3 ];

  dontUnpack = true;

  installPhase = ''
    python3 ${../third_party/pyp.py} install ${mirror} ${lock} $out
  '';

  outputHash = hash;
  outputHashMode = "recursive";
}
