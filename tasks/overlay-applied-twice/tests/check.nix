{ lib, kit, ... }:
let
  setWith = import (kit.file "pkgs");
  fleetWith = import (kit.file "default.nix");

  # Overlays that leave a trace each time they are applied, also with repeats that must stay.
  mark = label: package: package.overrideAttrs (old: { patches = old.patches ++ [ label ]; });
  marking = label: _: prev: {
    stdenv = prev.stdenv.addFlags [ "-D" label ];
    curl = mark label prev.curl;
  };
  patching = names: label: _: prev: lib.genAttrs names (name: mark label prev.${name});
  applied = labels: pkgs: [
    (kit.equals "the patches of curl" labels pkgs.curl.patches)
    (
      kit.equals "the flags that overlays gave curl" (
        lib.concatMap (label: [ "-D" label ]) labels
      ) (lib.subtractLists [ "-O2" "-g" "-static" ] pkgs.curl.CFLAGS)
    )
    (kit.equals "the length of pkgs.overlays" (lib.length labels) (lib.length pkgs.overlays))
  ];
  same = label: expected: found: kit.equals label expected.drvPath found.drvPath;
  twice = marking "twice";

  # Each step acts on a set, and on a record of what the set must then be.
  steps = {
    extend = {
      run = label: pkgs: pkgs.extend (marking label);
      model = label: old: { labels = old.labels ++ [ label ]; };
    };
    appendOverlays = {
      run = _: pkgs: pkgs.appendOverlays [ twice twice ];
      model = _: old: { labels = old.labels ++ [ "twice" "twice" ]; };
    };
    withConfig = {
      run = label: pkgs: pkgs.withConfig {
        ${label} = true;
        last.${label} = true;
      };
      model = label: old: {
        config = old.config // {
          ${label} = true;
          last.${label} = true;
        };
      };
    };
    pkgsStatic = {
      run = _: pkgs: pkgs.pkgsStatic;
      model = _: _: { static = true; };
    };
    pkgsDebug = {
      run = _: pkgs: pkgs.pkgsDebug;
      model = _: _: { debug = true; };
    };
  };
  longer = lib.concatMap (chain: map (name: chain ++ [ name ]) (lib.attrNames steps));
  chains = longer (longer [ [ ] ]) ++ [
    [ "pkgsStatic" "extend" "pkgsDebug" "withConfig" "pkgsStatic" "appendOverlays" ]
    [ "withConfig" "pkgsDebug" "appendOverlays" "withConfig" "extend" "pkgsDebug" "pkgsStatic" ]
  ];
  follow =
    chain:
    let
      initial = {
        pkgs = setWith {
          overlays = [ twice ];
          inherit (initial) config;
        };
        config.fips = true;
        labels = [ "twice" ];
        static = false;
        debug = false;
        count = 1;
      };
      end = lib.foldl' (state: name:
        let
          label = "step${toString state.count}";
        in
        state // steps.${name}.model label state // {
          count = state.count + 1;
          pkgs = steps.${name}.run label state.pkgs;
        }) initial chain;
      variantFlags = lib.optional end.debug "-g" ++ lib.optional end.static "-static";
      direct = lib.getAttrFromPath (
        lib.optional end.debug "pkgsDebug" ++ lib.optional end.static "pkgsStatic"
      ) (setWith {
        inherit (end) config;
        overlays = map marking end.labels;
      });
    in
    kit.within "after ${lib.concatStringsSep ", " chain}" [
      (applied end.labels end.pkgs)
      (kit.equals "config" end.config end.pkgs.config)
      (
        kit.expect "the flags before those of overlays" (
          lib.take (1 + lib.length variantFlags) end.pkgs.curl.CFLAGS
        ) (kit.inAnyOrder ([ "-O2" ] ++ variantFlags))
      )
      (
        kit.equals "the configure flags of openssl" (
          [ "--enable-fips" ] ++ lib.optionals end.static [ "--disable" "dso" ]
        ) end.pkgs.openssl.configureFlags
      )
      (same "curl, against the same set by the shortest route" direct.curl end.pkgs.curl)
    ];

  core = patching [ "zlib" "toolchain" "autoconf" ];
  bootstrapped = labels: pkgs: [
    (kit.expect "zlib" pkgs.zlib {
      patches = labels;
      compiler = "/opt/seed";
    })
    (kit.expect "toolchain" pkgs.toolchain {
      patches = labels;
      compiler = "/opt/seed";
    })
    (same "the zlib of toolchain" pkgs.zlib (lib.head pkgs.toolchain.buildInputs))
    (same "the zlib of openssl" pkgs.zlib (lib.head pkgs.openssl.buildInputs))
    (same "the compiler of autoconf" pkgs.toolchain pkgs.autoconf.compiler)
  ];
  needsTool = final: prev: {
    zlib = prev.zlib.overrideAttrs { buildInputs = [ final.autoconf ]; };
  };
  replacesZlib = final: _: {
    zlib = final.stdenv.mkDerivation {
      pname = "zlib-ng";
      version = "2.2.1";
    };
  };
  keepsCopies = _: prev: {
    zlibCopy = prev.zlib;
    toolchainCopy = prev.toolchain;
  };
  staged = setWith { overlays = [ (core "a") keepsCopies needsTool (core "b") ]; };
  copied = label: pkgs: kit.within label [
    (same "prev.zlib, which no later overlay touches" pkgs.zlib pkgs.zlibCopy)
    (same "prev.toolchain, which no later overlay touches" pkgs.toolchain pkgs.toolchainCopy)
  ];

  # A toolchain that needs a tool from a set made from `final`.
  toolFrom = derive: (setWith {
    overlays = [
      (core "a")
      (final: prev: {
        toolchain = prev.toolchain.overrideAttrs { tool = (derive final).autoconf; };
      })
    ];
  }).toolchain.tool;
  seeded = route: derive: pattern: kit.expect "a tool that toolchain takes from ${route}" (
    toolFrom derive
  ) ({ compiler = "/opt/seed"; patches = [ "a" ]; } // pattern);

  adding = label: { nixpkgs.overlays = [ (marking label) ]; };
  foreign = (setWith {
    overlays = [ (marking "foreign") ];
    config = {
      kept = 1;
      changed = 1;
    };
  }).pkgsDebug;
  staging = (fleetWith {
    siteOverlays = [ (marking "site") twice twice ];
    hosts = {
      plain = { };
      repeats.nixpkgs.overlays = [ twice ];
      early.nixpkgs.overlays = lib.mkOrder 1 [ (marking "early") ];
      forced = {
        imports = [ (adding "dropped") ];
        nixpkgs.overlays = lib.mkForce [ ];
      };
      configured = {
        imports = [ (adding "host") ];
        nixpkgs.config.fips = true;
      };
      given = {
        imports = [ (adding "host") ];
        nixpkgs = {
          pkgs = foreign;
          config.changed = 2;
        };
      };
      givenByProfile.nixpkgs.pkgs = lib.mkDefault foreign;
      holder = {
        imports = [ (adding "host") ];
        nixpkgs.config = {
          kept = 1;
          changed = 1;
        };
        containers = {
          plain = { };
          own = {
            imports = [ (adding "container") ];
            nixpkgs.config.changed = 2;
            containers.inner = adding "inner";
            specialisations.late.nixpkgs.overlays = lib.mkAfter [ (marking "late") ];
          };
          given = {
            imports = [ (adding "container") ];
            nixpkgs.pkgs = foreign;
          };
        };
        specialisations = {
          same = { };
          early.nixpkgs.overlays = lib.mkBefore [ (marking "early") ];
          forced.nixpkgs.overlays = lib.mkForce [ ];
          given.nixpkgs.pkgs = foreign;
        };
      };
    };
  }).hosts;
  site = [ "site" "twice" "twice" ];
  inherit (staging.holder.config.system) containers specialisations;
  machine = name: found: labels: kit.within name [
    (applied labels found.pkgs)
    (kit.within "pkgsStatic" (applied labels found.pkgs.pkgsStatic))
    (kit.equals "the system's packages" [ found.pkgs.curl.drvPath ] (
      map (package: package.drvPath) found.config.environment.systemPackages
    ))
  ];
  reconfigured = name: found: kit.equals "the config of ${name}" {
    kept = 1;
    changed = 2;
  } found.pkgs.config;

  # Functions are equal only by identity, so this tells one evaluation of a set from another.
  stamping = _: _: { stamp.identity = _: null; };
  stampedSet = setWith { overlays = [ stamping ]; };
  stamped = fleetWith {
    siteOverlays = [ stamping ];
    hosts = {
      plain.specialisations.same = { };
      emptied.nixpkgs = {
        overlays = lib.mkForce [ ];
        config = { };
      };
      given.nixpkgs.pkgs = stampedSet;
      holder = adding "host" // { containers.plain = { }; };
    };
  };
  shares = name: base: found: kit.require (
    base.stamp == found.pkgs.stamp
  ) "${name} evaluates its base set again";

  proxy = port: import (kit.file "profiles/proxy.nix") { inherit port; };
  proxies = (fleetWith {
    hosts.gateway = {
      imports = [ (proxy 81) { imports = [ (proxy 82) (proxy 81) ]; } ];
      specialisations.more.imports = [ (proxy 82) (proxy 83) (kit.file "profiles/hardened.nix") ];
    };
  }).hosts.gateway;
  serves = name: found: ports: kit.within name [
    (kit.expect "the flags of the proxies" (
      lib.concatMap (package: package.configureFlags) found.config.environment.systemPackages
    ) (kit.inAnyOrder (map (port: "--port=${toString port}") ports)))
    (kit.equals "the configure flags of openssl" hardening found.pkgs.openssl.configureFlags)
  ];

  fleet = (fleetWith { }).hosts;
  hardening = [ "--disable" "tls1" "--disable" "tls1_1" ];
  real = name: found: flags: kit.within name [
    (kit.equals "the patches of openssl" [ "session-cache.patch" ] (
      map baseNameOf found.pkgs.openssl.patches
    ))
    (kit.equals "the patches of the static openssl" [ "session-cache.patch" ] (
      map baseNameOf found.pkgs.pkgsStatic.openssl.patches
    ))
    (kit.equals "the configure flags of openssl" flags found.pkgs.openssl.configureFlags)
  ];
in
{
  fleet-patched-once = [
    (real "build" fleet.build [ "--enable-fips" ])
    (real "web" fleet.web [ ])
    (real "the container app" fleet.web.config.system.containers.app hardening)
    (real "edge" fleet.edge hardening)
    (
      real "the specialisation maintenance" fleet.edge.config.system.specialisations.maintenance hardening
    )
  ];

  derived-sets = map follow chains;

  bootstrap-once = [
    (bootstrapped [ "a" "b" ] staged)
    (kit.within "in an extended variant" (bootstrapped [ "a" "b" "c" ] (staged.pkgsStatic.extend (
      core "c"
    ))))
    (kit.equals "the flags of the static zlib" [ "-O2" "-static" ] staged.pkgsStatic.zlib.CFLAGS)
    (kit.expect "a tool that an overlay gives zlib" staged.zlib.buildInputs [
      {
        compiler = "/opt/seed";
        patches = [ "a" "b" ];
      }
    ])
    (map (name: kit.expect "prev.${name} between two overlays" staged."${name}Copy" {
      patches = [ "a" ];
      compiler = "/opt/seed";
    }) [ "zlib" "toolchain" ])
    (kit.equals "prev.zlib in the overlay that patches it" [ ] (setWith {
      overlays = [ (final: prev: core "a" final prev // keepsCopies final prev) ];
    }).zlibCopy.patches)
    (copied "in the first overlay" (setWith { overlays = [ keepsCopies (marking "a") ]; }))
    (copied "in a later overlay" (staged.pkgsDebug.appendOverlays [ keepsCopies (marking "c") ]))
    (kit.within "with zlib replaced" (bootstrapped [ "a" ] (setWith {
      overlays = [ replacesZlib (core "a") ];
    })))
  ];

  first-stage-is-closed = [
    (seeded "final.pkgsStatic" (final: final.pkgsStatic) { CFLAGS = [ "-O2" "-static" ]; })
    (seeded "final.withConfig" (final: (final.withConfig { fips = true; }).pkgsDebug) {
      CFLAGS = [ "-O2" "-g" ];
    })
    (seeded "final.extend" (final: final.extend (core "b")) { patches = [ "a" "b" ]; })
  ];

  base-sets-shared = with stamped.hosts; [
    (shares "a host that sets nothing" stamped.pkgs plain)
    (shares "an empty specialisation of that host" stamped.pkgs plain.config.system.specialisations.same)
    (shares "a host whose overlays and config are empty" stamped.pkgs emptied)
    (shares "a host with its own set" stampedSet given)
    (shares "an empty container" holder.pkgs holder.config.system.containers.plain)
  ];

  profiles-once = [
    (serves "a host that asks for one proxy twice" proxies [ 81 82 ])
    (serves "its specialisation" proxies.config.system.specialisations.more [ 81 82 83 ])
  ];

  hosts-extend-their-base = [
    (machine "a host that sets nothing" staging.plain site)
    (machine "a host that repeats a site overlay" staging.repeats (site ++ [ "twice" ]))
    (machine "a host with an early overlay" staging.early (site ++ [ "early" ]))
    (machine "a host that forces its overlays" staging.forced site)
    (machine "a host with a config" staging.configured (site ++ [ "host" ]))
    (machine "a host with its own set" staging.given [ "foreign" "host" ])
    (machine "a host whose set is a mkDefault" staging.givenByProfile [ "foreign" ])
    (reconfigured "a host with its own set" staging.given)
    (kit.expect "the flags of a host with its own set" staging.given.pkgs.curl.CFLAGS (kit.has [
      "-g"
    ]))
  ];

  containers-and-specialisations = [
    (machine "a host with containers" staging.holder (site ++ [ "host" ]))
    (machine "an empty container" containers.plain (site ++ [ "host" ]))
    (machine "a container with an overlay" containers.own (site ++ [ "host" "container" ]))
    (machine "a nested container" containers.own.config.system.containers.inner (site ++ [
      "host"
      "container"
      "inner"
    ]))
    (reconfigured "a nested container" containers.own.config.system.containers.inner)
    (machine "a container with its own set" containers.given [ "foreign" "container" ])
    (machine "a container's specialisation" containers.own.config.system.specialisations.late (
      site ++ [ "host" "container" "late" ]
    ))
    (machine "an empty specialisation" specialisations.same (site ++ [ "host" ]))
    (machine "a specialisation with an early overlay" specialisations.early (site ++ [
      "early"
      "host"
    ]))
    (machine "a specialisation's container" specialisations.early.config.system.containers.plain (
      site ++ [ "early" "host" ]
    ))
    (machine "a specialisation that forces its overlays" specialisations.forced site)
    (machine "a specialisation with its own set" specialisations.given [ "foreign" "host" ])
  ];
}
