context@{
  lib,
  util,
  registry,
  ...
}:
with lib;
let
  recipes = listToAttrs (
    map (
      module: nameValuePair (util.text.slug module.name) (import ./module.nix context module)
    ) registry.python.modules
  );
in
final: _:
let
  scopeFor =
    version:
    util.customisation.makeScope final (
      self:
      {
        pythonVersion = version;
        chooseWheel = import ./wheels.nix context {
          pythonVersion = version;
          platform = final.stdenv.hostPlatform;
        };
      }
      // lib.mapAttrs (_: recipe: self.callPackage recipe { }) recipes
    );
in
lib.mapAttrs' (
  name: version: lib.nameValuePair "${name}Packages" (scopeFor version)
) registry.python.interpreters
