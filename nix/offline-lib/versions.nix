# Version strings.
{ lib, abstain }:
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
      parts = lib.splitString "." numbers;
      padded = builtins.genList (
        index: if index < builtins.length parts then builtins.elemAt parts index else "0"
      ) wanted;
    in
    lib.join "." padded + lib.removePrefix numbers version;
}
