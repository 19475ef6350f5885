{ lib, runCommand }:

{
  name,
  packages,
  pathsToLink ? [ "/" ],
}:
let
  outputsOf =
    package:
    if package ? outputSpecified || !(package ? meta.outputsToInstall) then
      [ package ]
    else
      lib.attrVals package.meta.outputsToInstall package;

  deeper = a: b: lib.optional (lib.hasPrefix a b) b ++ lib.optional (lib.hasPrefix b a) a;
  own = map (path: lib.removeSuffix "/" path + "/") pathsToLink;

  # The commands that request this profile's packages, within an outer profile's paths and priority.
  requests =
    outer: forced:
    let
      prefixes = lib.unique (lib.concatMap (a: lib.concatMap (deeper a) own) outer);
      request =
        package:
        let
          priority = forced ++ lib.optional (package ? meta.priority) package.meta.priority;
          rank = toString (lib.head (priority ++ [ 5 ]));
        in
        if package ? requests then
          package.requests prefixes priority
        else
          map (output: "request ${output} ${rank} ${lib.escapeShellArgs prefixes}") (outputsOf package);
    in
    lib.concatMap request packages;
in
runCommand name { passthru = { inherit requests; }; } ''
  source ${./merge.sh}
  ${lib.concatLines (requests [ "/" ] [ ])}
  main
''
