{ mkShell, shells, ... }:

mkShell {
  name = "full";
  inputsFrom = [
    shells.api
    shells.web
  ];
}
