{
  lib,
  util,
  system,
  host,
  compiler,
  adapters,
}:
let
  hooks = import ./hooks.nix { inherit lib; };
  hardening = [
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
    drvs:
    util.drv.distinct (lib.concatMap (drv: [ drv ] ++ withPropagated (drv.propagated or [ ])) drvs);

  realise =
    attrs:
    let
      tools = withPropagated (map (drv: drv.onBuild or drv) (attrs.nativeBuildInputs or [ ]));
      propagated = attrs.propagatedBuildInputs or [ ];
      libraries = withPropagated (attrs.buildInputs or [ ] ++ propagated);
      protections = lib.filter (
        feature: util.cfg.holds feature.when host && !lib.elem feature.name (attrs.hardeningDisable or [ ])
      ) hardening;
      own =
        removeAttrs attrs [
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
          cflags = map (feature: feature.flag) protections ++ attrs.cflags or [ ];
          host = (util.platform.elaborate host).triple;
        };
    in
    util.drv.make {
      name = "${attrs.pname}-${attrs.version}";
      inherit system;
      env = hooks { inherit tools libraries; } own;
      inputs = [ compiler ] ++ tools ++ libraries;
      references = libraries;
      size = attrs.size or 3;
    }
    // {
      inherit (attrs) pname version;
      inherit propagated;
      provides = attrs.provides or [ "bin" ];
      hook = attrs.hook or null;
    };

  build = attrs: realise attrs // { overrideAttrs = change: build (attrs // change attrs); };
in
attrs:
lib.foldl' (
  drv: adapter: drv.overrideAttrs (adapter (util.platform.elaborate host))
) (build attrs) adapters
