{ mkShell, shells, ... }:

mkShell {
  name = "web";
  inputsFrom = [ shells.base ];
  shellHook = ''
    shopt -s nullglob
    for theme in web/themes/*; do echo "Found $theme"; done
  '';
}
