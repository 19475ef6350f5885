{
  lib,
  util,
  site,
  source,
  ...
}@context:
let
  features = import ./features.nix context;
  languages = import ./languages.nix { inherit lib; };

  supports = util.sets.memo (lib.attrNames site.components) (
    name: util.cfg.holds site.components.${name}.supported
  );

  package =
    pkgs: root: arguments:
    let
      platform = pkgs.hostPlatform;
      inherit (features.resolve platform root arguments.features) plan;
      units = lib.mapAttrs unit plan;
      unit =
        name: _:
        let
          component = site.components.${name};
          language = languages.${component.language};
        in
        if !supports name platform then
          throw "${name} does not support ${platform.system}"
        else
          pkgs.mkDerivation (
            {
              pname = name;
              inherit (component) version size;
              src = pkgs.estuarySources.${name};
              nativeBuildInputs = map (tool: pkgs.buildPackages.${tool}) (language.tools ++ component.tools);
              buildInputs =
                map (library: pkgs.${library}) component.libraries
                ++ map (name: units.${name}) plan.${name}.dependencies;
            }
            // language.attrs platform plan.${name}.features
          );
    in
    unit root null;
in
{
  inherit languages supports;
  names = lib.attrNames site.components;
  inherit (features) resolve;

  overlay = final: _: {
    estuarySources = lib.mapAttrs (name: _: source.forBuild name final.hostPlatform) site.components;
    estuary = lib.mapAttrs (
      name: _: util.scope.overridable (package final name) { features = [ "default" ]; }
    ) site.components;
  };
}
