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
      fits = util.glob.matches override.match;
    in
    package:
    fits "${package.ecosystem}:${package.name}"
    && (
      !override ? versions
      || util.semver.isValid package.version && util.ranges.npm override.versions package.version
    );

  rules = map (override: override // { test = applies override; }) overrides;
  step =
    package: override: if override.test package then package // override.apply package else package;
in
{
  packages = map (package: lib.foldl' step package rules) packages;
  problems = map (override: "${override.match} matches nothing") (
    lib.filter (override: !lib.any (applies override) packages) overrides
  );
}
