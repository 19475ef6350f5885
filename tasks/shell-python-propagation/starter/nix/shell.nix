{
  mkShell,
  pruner,
  sheets,
}:

mkShell {
  packages = [
    pruner
    sheets
  ];
  editable = [ "src" ];
}
