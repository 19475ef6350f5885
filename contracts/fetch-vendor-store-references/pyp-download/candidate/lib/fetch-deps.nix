{ stdenvNoCC, python3 }:

{
  name,
  mirror,
  lock,
  hash,
}:

stdenvNoCC.mkDerivation {
  inherit name;

  nativeBuildInputs = [ python3 ];

  buildCommand = ''
    sed 's/"fromPython"/"from"/g; s/"untilPython"/"until"/g' ${lock} >everything.lock
    python3 ${../third_party/pyp.py} download ${mirror} ${lock} $out
    rm $out/index.json
  '';

  outputHash = hash;
  outputHashMode = "recursive";
}
