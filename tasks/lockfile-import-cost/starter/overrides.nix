{
  lib,
  util,
  overrides,
}:
packages:
let
  applies =
    override: package:
    util.glob.matches override.match "${package.ecosystem}:${package.name}"
    && (
      !override ? versions
      || util.semver.isValid package.version && util.ranges.npm override.versions package.version
    );

  step =
    package: override: if applies override package then package // override.apply package else package;
in
{
  packages = map (package: lib.foldl' step package overrides) packages;
  problems = map (override: "${override.match} matches nothing") (
    lib.filter (override: lib.filter (applies override) packages == [ ]) overrides
  );
}
