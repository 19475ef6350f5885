# Names a directory by its contents: the store path it would have if fetched on its own.
# Neither `outPath` nor `narHash` does that for a relative input or a flake in a subdirectory,
# where both depend on the enclosing flake.
dir:
let
  path = toString dir;
  fetchedAlone = builtins.match "${builtins.storeDir}/[^/]+-source" path != null;
in
builtins.unsafeDiscardStringContext (
  if fetchedAlone then
    path
  else
    builtins.path {
      path = dir;
      name = "source";
    }
)
