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
  defaultPlans = lib.genAttrs (site.systems ++ lib.concatLists (lib.attrValues site.cross)) (
    system:
    lib.mapAttrs (
      name: _: features.resolve (util.platform.elaborate system) name [ "default" ]
    ) site.components
  );

  supports = name: platform: util.cfg.holds site.components.${name}.supported platform;

  package =
    pkgs: root: arguments:
    let
      platform = pkgs.hostPlatform;
      plan =
        let
          fresh = features.resolve platform root arguments.features;
        in
        if arguments.features == [ "default" ] then
          defaultPlans.${platform.system}.${root} or fresh
        else
          fresh;
      unit = name: units.${name};
      units = lib.mapAttrs (name: _: makeUnit name) plan;
      makeUnit =
        name:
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
                map (library: pkgs.${library}) component.libraries ++ map unit plan.${name}.dependencies;
            }
            // language.attrs platform plan.${name}.features
          );
    in
    unit root;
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
