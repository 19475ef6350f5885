{
  lib,
  util,
  site,
  ...
}@context:
with lib;
let
  ignore = import ./ignore.nix context;
  fileset = import ./fileset.nix context;
  hash = import ./archive.nix context;

  files = map (
    file:
    file
    // {
      culprit = ignore.culprit file.path;
      tree = setAttrByPath (util.paths.split file.path) "${
        if file.executable or false then "x" else "r"
      }:${file.hash}";
    }
  ) site.files;
  tracked = filter (file: file.culprit == null) files;

  # As in Go, poll_linux.go and simd_arm64.go are for those platforms alone.
  suits =
    platform: file:
    let
      suffix = match ".*_([a-z0-9]+)[.]go" file.path;
      tag = head suffix;
    in
    suffix == null
    || !elem tag (util.platform.goNames ++ util.platform.kernelNames)
    || tag == platform.cpu.go
    || tag == platform.kernel.name;

  filesOf = util.sets.memo (attrNames site.components) (
    name: fileset.select tracked site.components.${name}.files
  );
  isTest = file: match "(.*/)?tests(/.*)?" file.path != null;

in
{
  inherit
    files
    tracked
    filesOf
    hash
    ignore
    ;
  inherit (fileset) select;

  forBuild = util.sets.memo (attrNames site.components) (
    name:
    let
      files = filter (file: !isTest file) (filesOf name);
      whole = hash files;
    in
    platform: if all (suits platform) files then whole else hash (filter (suits platform) files)
  );
  forTests = name: platform: hash (filter (suits platform) (filesOf name));
}
