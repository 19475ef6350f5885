context@{
  lib,
  util,
  registry,
  ...
}:
final: _:
let
  scopeFor =
    version:
    util.customisation.makeScope final (
      self:
      {
        pythonVersion = version;
      }
      // lib.listToAttrs (
        map (
          module:
          lib.nameValuePair (util.text.slug module.name) (
            self.callPackage (import ./module.nix context module) { }
          )
        ) registry.python.modules
      )
    );
in
lib.mapAttrs' (
  name: version: lib.nameValuePair "${name}Packages" (scopeFor version)
) registry.python.interpreters
