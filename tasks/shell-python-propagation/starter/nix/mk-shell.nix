{
  lib,
  stdenvNoCC,
  python3,
}:

{
  packages ? [ ],
  editable ? [ ],
}:
stdenvNoCC.mkDerivation {
  name = "python-shell";
  nativeBuildInputs = [ python3 ] ++ packages;

  shellHook = lib.concatMapStrings (folder: ''
    export PYTHONPATH="$PWD"/${lib.escapeShellArg folder}''${PYTHONPATH:+:$PYTHONPATH}
  '') (lib.reverseList editable);

  buildCommand = "export >$out";
}
