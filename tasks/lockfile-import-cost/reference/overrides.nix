{
  lib,
  util,
  overrides,
}:
packages:
let
  applies =
    override:
    let
      regex = util.glob.toRegex override.match;
    in
    package:
    builtins.match regex "${package.ecosystem}:${package.name}" != null
    && (
      !override ? versions
      || util.semver.isValid package.version && util.ranges.npm override.versions package.version
    );

  step =
    packages: override:
    let
      isMatch = applies override;
    in
    map (package: if isMatch package then package // override.apply package else package) packages;
in
{
  packages = lib.foldl' step packages overrides;
  problems = map (override: "${override.match} matches nothing") (
    lib.filter (override: !lib.any (applies override) packages) overrides
  );
}
