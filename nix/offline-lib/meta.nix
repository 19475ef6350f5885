# Package metadata.
{ lib, ... }:
let
  addMetaAttrs =
    added: package:
    let
      withMeta = attrs: { meta = attrs.meta or { } // added; };
    in
    if package ? overrideAttrs then package.overrideAttrs withMeta else package // withMeta package;

  setPrio = priority: addMetaAttrs { inherit priority; };

  getExe' =
    package: program:
    if !lib.isDerivation package then
      throw "lib.getExe': the first argument is not a derivation"
    else if !builtins.isString program || lib.hasInfix "/" program then
      throw "lib.getExe': the second argument is not the bare name of a program"
    else
      "${lib.getBin package}/bin/${program}";

  guessProgram =
    package:
    let
      label = lib.strings.escapeNixIdentifier (package.meta.name or package.pname or package.name);
    in
    lib.warn "lib.getExe: ${label} has no meta.mainProgram, so its name is used" (lib.getName package);

  platformMatch =
    platform: pattern:
    if builtins.isString pattern then
      platform ? system && platform.system == pattern
    else
      lib.matchAttrs (if pattern ? parsed then pattern else { parsed = pattern; }) platform;
in
{
  inherit
    addMetaAttrs
    getExe'
    platformMatch
    setPrio
    ;

  getExe = package: getExe' package (package.meta.mainProgram or (guessProgram package));

  defaultPriority = 5;
  hiPrio = setPrio (-10);
  lowPrio = setPrio 10;
  dontDistribute = addMetaAttrs { hydraPlatforms = [ ]; };
  setName = name: package: package // { inherit name; };
  updateName = rename: package: package // { name = rename package.name; };

  availableOn =
    platform: package:
    let
      listedIn = builtins.any (platformMatch platform);
    in
    (if package ? meta.platforms then listedIn package.meta.platforms else true)
    && !listedIn (package.meta.badPlatforms or [ ]);
}
