{
  lib,
  util,
  site,
  ...
}@context:
let
  ignore = import ./ignore.nix context;
  fileset = import ./fileset.nix context;
  hash = import ./archive.nix context;

  tracked = lib.filter (file: ignore.culprit file.path == null) site.files;

  # As in Go, poll_linux.go and simd_arm64.go are for those platforms alone.
  suits =
    platform: file:
    let
      suffix = builtins.match ".*_([a-z0-9]+)[.]go" file.path;
      tag = lib.head suffix;
    in
    suffix == null
    || !lib.elem tag (util.platform.goNames ++ util.platform.kernelNames)
    || tag == platform.cpu.go
    || tag == platform.kernel.name;

  filesOf = name: selected.${name};
  selected = lib.mapAttrs (_: component: fileset.select tracked component.files) site.components;
  isTest = file: builtins.match "(.*/)?tests(/.*)?" file.path != null;

in
{
  inherit
    tracked
    filesOf
    hash
    ignore
    ;
  inherit (fileset) select;

  forBuild =
    name: platform: hash (lib.filter (file: suits platform file && !isTest file) (filesOf name));
  forTests = name: platform: hash (lib.filter (suits platform) (filesOf name));
}
