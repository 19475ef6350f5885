# Command-line flags for Autoconf, CMake and Meson.
{ lib, ... }:
let
  inherit (builtins) isBool isString;

  # `--enable-x` or `--disable-x`, and the like.
  switch =
    on: off: flag: feature:
    "--${if flag then on else off}-${feature}";
  withValue =
    render: flag: feature: value:
    render flag feature + lib.optionalString flag "=${value}";

  enableFeature =
    flag: feature:
    assert isBool flag && isString feature;
    switch "enable" "disable" flag feature;
  withFeature =
    flag: feature:
    assert isString feature;
    switch "with" "without" flag feature;

  cmakeOptionType =
    kind: name: value:
    assert builtins.match "BOOL|FILEPATH|INTERNAL|LIST|PATH|STRING" (lib.toUpper kind) != null;
    assert isString name && isString value;
    "-D${name}:${lib.toUpper kind}=${value}";
  mesonOption =
    name: value:
    assert isString name && isString value;
    "-D${name}=${value}";

  # An option whose value is one of two words.
  toggle =
    render: on: off: name: flag:
    assert isString name && isBool flag;
    render name (if flag then on else off);
in
{
  inherit
    cmakeOptionType
    enableFeature
    mesonOption
    withFeature
    ;
  enableFeatureAs = withValue enableFeature;
  withFeatureAs = withValue withFeature;
  cmakeFeature = cmakeOptionType "STRING";
  cmakeBool = toggle (cmakeOptionType "BOOL") "TRUE" "FALSE";
  mesonBool = toggle mesonOption "true" "false";
  mesonEnable = toggle mesonOption "enabled" "disabled";
}
