{
  lib,
  util,
  system,
  host,
  compiler,
  adapters,
}:
with lib;
let
  hooks = import ./hooks.nix;
  defaultHook = {
    INCLUDE_PATH = "include";
    LIBRARY_PATH = "lib";
  };
  platform = util.platform.elaborate host;
  hardening = filter (feature: util.cfg.holds feature.when host) [
    {
      name = "fortify";
      flag = "-D_FORTIFY_SOURCE=2";
      when = "not(env = \"musl\")";
    }
    {
      name = "pie";
      flag = "-fPIE";
      when = "unix";
    }
    {
      name = "relro";
      flag = "-Wl,-z,relro";
      when = null;
    }
  ];

  withPropagated =
    drvs: if drvs == [ ] then drvs else util.drv.distinct (concatLists (catAttrs "propagated" drvs));

  realise =
    attrs:
    let
      tools = withPropagated (map (drv: drv.onBuild or drv) (attrs.nativeBuildInputs or [ ]));
      propagated = attrs.propagatedBuildInputs or [ ];
      libraries = withPropagated (attrs.buildInputs or [ ] ++ propagated);
      protections =
        if !attrs ? hardeningDisable then
          hardening
        else
          filter (feature: !elem feature.name (attrs.hardeningDisable or [ ])) hardening;
      own =
        removeAttrs attrs [
          "pname"
          "version"
          "nativeBuildInputs"
          "buildInputs"
          "propagatedBuildInputs"
          "provides"
          "hook"
          "size"
          "sanitize"
          "hardeningDisable"
        ]
        // {
          cflags = catAttrs "flag" protections ++ attrs.cflags or [ ];
          PATH = catAttrs "bin" (catAttrs "folders" tools);
        };
      folders = catAttrs "folders" libraries;
      provides = attrs.provides or [ "bin" ];
      drv = util.drv.make {
        name = "${attrs.pname}-${attrs.version}";
        inherit system;
        text = {
          inherit (attrs) pname version;
          host = platform.triple;
        };
        env =
          own
          // zipAttrsWith (_: wanted: catAttrs (head wanted) folders) (
            [ defaultHook ] ++ catAttrs "hook" tools
          );
        inputs = [ compiler ] ++ tools ++ libraries;
        references = libraries;
        size = attrs.size or 3;
      };
      package = drv // {
        inherit (attrs) pname version;
        inherit provides;
        # The package itself, and all that comes with it.
        propagated = [ package ] ++ withPropagated propagated;
        folders = listToAttrs (
          map (name: {
            inherit name;
            value = "${drv.outPath}/${name}";
          }) provides
        );
        hook = hooks.${attrs.hook or ""} or { };
        overrideAttrs = change: realise (attrs // change attrs);
      };
    in
    package;
in
attrs:
realise (
  if adapters == [ ] then attrs else foldl' (old: adapter: old // adapter platform old) attrs adapters
)
