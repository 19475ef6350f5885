# Version strings.
{ lib, ... }:
let
  inherit (builtins) splitVersion;

  component = index: version: builtins.elemAt (splitVersion version) index;
  leading = amount: version: lib.join "." (lib.take amount (splitVersion version));
in
{
  inherit (builtins) compareVersions splitVersion;

  major = component 0;
  minor = component 1;
  patch = component 2;
  majorMinor = leading 2;

  pad =
    wanted: version:
    let
      numbers = builtins.head (lib.splitString "-" version);
      padded = lib.take wanted (splitVersion numbers ++ lib.replicate (lib.max 0 wanted) "0");
    in
    lib.join "." padded + lib.removePrefix numbers version;
}
