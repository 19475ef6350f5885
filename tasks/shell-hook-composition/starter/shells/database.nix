{ mkShell, shells, ... }:

mkShell {
  name = "database";
  inputsFrom = [ shells.base ];
  shellHook = ''
    export DATABASE_DIR=$PROJECT_STATE/database
    mkdir -p "$DATABASE_DIR"
    touch "$DATABASE_DIR/in-use"
    trap 'rm -f "$DATABASE_DIR/in-use"' EXIT
  '';
}
