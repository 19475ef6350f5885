{ lib, kit, ... }:
let
  linux = "x86_64-linux";
  arm = "aarch64-linux";
  darwin = "aarch64-darwin";
  releaseWith = overlay: import (kit.file "release.nix") {
    systems = [ linux arm darwin ];
    overlays = [ overlay ];
  };
  setWith = import (kit.file "default.nix");

  # What became of each name: a reason, "builds" or "fails".
  outcomes =
    release: system:
    lib.mapAttrs (
      _: job: if (builtins.tryEval job.drvPath).success then "builds" else "fails"
    ) release.jobs.${system}
    // lib.mapAttrs (
      name: reason: if release.jobs.${system} ? ${name} then "listed twice" else reason
    ) release.skipped.${system};
  expectOutcomes = system: expected: found: kit.within "on ${system}" [
    (kit.equals "the names that should not be there" [ ] (
      lib.subtractLists (lib.attrNames expected) (lib.attrNames found)
    ))
    (kit.expect "" found expected)
  ];

  everywhere = lib.genAttrs [
    "agent"
    "curl"
    "git"
    "luaPackages.cjson"
    "luaPackages.lua"
    "luaPackages.luasec"
    "openssl"
    "zlib"
  ] (_: "builds") // {
    dashboard = "dependency";
    firmware = "excluded";
    xmlrpc = "broken";
  };
  ours = lib.mapAttrs (_: differences: everywhere // differences) {
    ${linux} = {
      libcap = "builds";
      sandbox = "builds";
      profiler = "builds";
    };
    ${arm} = {
      libcap = "builds";
      sandbox = "builds";
      profiler = "unsupported";
    };
    ${darwin} = {
      libcap = "unsupported";
      sandbox = "dependency";
      profiler = "unsupported";
    };
  };
  site = import (kit.file "release.nix") { };

  package = pkgs: attrs: pkgs.mkPackage (
    {
      pname = "probe";
      version = "1";
    } // attrs
  );

  # `cases` gives each new package its attributes, and what must become of it on each system.
  expectCases =
    systems: cases:
    let
      release = releaseWith (
        final: _: lib.mapAttrs (_: case: case.value or (package final case.attrs)) (cases final)
      );
      expected = system: lib.mapAttrs (_: case: case.is.${system} or case.is) (cases { });
    in
    map (system: kit.within "on ${system}" (kit.expect "" (outcomes release system) (
      expected system
    ))) systems;
  is = outcome: attrs: {
    is = outcome;
    inherit attrs;
  };
  valueIs = outcome: value: {
    is = outcome;
    inherit value;
  };
  per = onLinux: onArm: onDarwin: {
    ${linux} = onLinux;
    ${arm} = onArm;
    ${darwin} = onDarwin;
  };
  raw = derivation {
    name = "raw";
    system = linux;
    builder = "/bin/sh";
  };
  uncatchable = abort "a part of a package that CI has no need to read was evaluated";
  fault = throw "an injected fault";

  withOpenssl = version: outcomes (releaseWith (_: prev: {
    openssl = prev.openssl.overrideAttrs { inherit version; };
  })) linux;
  darwinLibssl = releaseWith (final: prev: lib.optionalAttrs (prev.platform.system == darwin) {
    libssl = package final { };
  });
  refuses = label: value: kit.require (!(builtins.tryEval value).success) "${label} was accepted";

  tree =
    final: prev:
    let
      inherit (final.lib) recurseIntoAttrs dontRecurseIntoAttrs;
      plain = package final { };
      scope = final.mkScope (self: {
        first = package final { passthru.siblings = self; };
        siblings = self;
      });
      grow = name: set: set.overrideScope (_: _: { ${name} = plain; });
    in
    {
      luaPackages = grow "added" prev.luaPackages;
      lua51Packages = grow "added" prev.lua51Packages;
      marked = grow "third" (grow "second" (recurseIntoAttrs scope));
      unmarked = grow "second" scope;
      unmarkedAgain = grow "second" (dontRecurseIntoAttrs (recurseIntoAttrs scope));
      quietLua = grow "more" (dontRecurseIntoAttrs final.luaPackages);
      team = recurseIntoAttrs {
        "tool-1.2" = plain;
        gitFull = plain;
        deep = recurseIntoAttrs {
          inner = plain;
          faulty = fault;
        };
        hidden = { inner = uncatchable; };
        off = dontRecurseIntoAttrs { inner = plain; };
        all = final;
        helper = x: x;
        list = [ plain ];
        nothing = null;
      };
      python2 = plain;
      libssl = prev.libssl.overrideAttrs { pname = "libssl"; };
      tinyGit = prev.gitFull.overrideAttrs { pname = "tiny-git"; };
      usesOldName = final.callPackage ({ gitFull }: package final {
        buildInputs = [ gitFull ];
      }) { };
    };
in
{
  job-set-restored = [
    (kit.equals "the default systems" [ darwin linux ] (lib.attrNames site.jobs))
    (map (system: expectOutcomes system ours.${system} (outcomes site system)) [ linux darwin ])
    (kit.equals "the job git" (setWith { }).git.drvPath site.jobs.${linux}.git.drvPath)
    (kit.expect "the site's versions" site.jobs.${linux} {
      openssl.version = "3.10.1";
      "luaPackages.cjson".version = "2.1.0.14";
    })
    (
      map (version: kit.expect "with OpenSSL ${version}" (withOpenssl version) {
        curl = "builds";
      }) [ "3.2" "10.0" ]
    )
    (kit.expect "with OpenSSL 3.1.7" (withOpenssl "3.1.7") {
      curl = "fails";
      git = "fails";
      openssl = "builds";
    })
  ];

  every-package-listed = [
    (expectOutcomes arm (
      ours.${arm}
      // lib.genAttrs [
        "libssl"
        "luaPackages.added"
        "marked.first"
        "marked.second"
        "marked.third"
        "python2"
        "team.\"tool-1.2\""
        "team.deep.inner"
        "team.gitFull"
        "tinyGit"
        "usesOldName"
      ] (_: "builds")
      // { "team.deep.faulty" = "fails"; }
    ) (outcomes (releaseWith tree) arm))
    (kit.within "with an old name that only ${darwin} defines anew" [
      (expectOutcomes darwin (ours.${darwin} // { libssl = "builds"; }) (outcomes darwinLibssl darwin))
      (expectOutcomes linux ours.${linux} (outcomes darwinLibssl linux))
    ])
  ];

  skipped-with-reasons = [
    (expectCases [ linux arm darwin ] (pkgs: {
      byName = is (per "unsupported" "builds" "unsupported") { meta.platforms = [ arm ]; };
      byBothFields = is (per "unsupported" "builds" "unsupported") {
        meta.platforms = [
          {
            cpu = "aarch64";
            kernel = "linux";
          }
        ];
      };
      mixed = is (per "builds" "unsupported" "builds") {
        meta.platforms = [ linux { kernel = "darwin"; } ];
      };
      nowhere = is "unsupported" { meta.platforms = [ ]; };
      bad = is (per "builds" "unsupported" "unsupported") {
        meta = {
          platforms = [ { kernel = "linux"; } darwin ];
          badPlatforms = [ { cpu = "aarch64"; } ];
        };
      };
      partlyBuilt = is (per "builds" "builds" "excluded") {
        meta.hydraPlatforms = [ { kernel = "linux"; } ];
      };
      allThree = is "broken" {
        meta = {
          broken = true;
          platforms = [ ];
          hydraPlatforms = [ ];
        };
      };
      lastTwo = is "unsupported" {
        meta = {
          platforms = [ ];
          hydraPlatforms = [ ];
        };
      };
      repaired = valueIs "builds" (pkgs.xmlrpc.overrideAttrs { meta = { }; });
      rawAndBroken = valueIs "broken" (raw // { meta.broken = true; });
      excludedLater = valueIs "excluded" (pkgs.zlib // { meta.hydraPlatforms = [ ]; });
      newlyBroken = valueIs "broken" (pkgs.zlib.overrideAttrs { meta.broken = true; });
    }))
    (kit.expect "the meta of xmlrpc" (setWith { }).xmlrpc { meta.broken = true; })
    (refuses "a broken package" (setWith { }).xmlrpc.drvPath)
    (refuses "a package that needs a broken one" (setWith { }).dashboard.drvPath)
    (refuses "an unsupported package" (setWith { system = darwin; }).libcap.outPath)
    (
      kit.expect "dashboard, with allowBroken" (setWith {
        config.allowBroken = true;
      }).dashboard.drvPath kit.string
    )
    (kit.equals "the alias libssl" (setWith { }).openssl.drvPath (setWith { }).libssl.drvPath)
  ];

  dependants-skipped = expectCases [ linux darwin ] (pkgs: {
    native = is "dependency" { nativeBuildInputs = [ pkgs.xmlrpc ]; };
    indirect = is (per "builds" null "dependency") { buildInputs = [ pkgs.zlib pkgs.sandbox ]; };
    checked = is "dependency" {
      doCheck = true;
      checkInputs = [ pkgs.dashboard ];
    };
    unchecked = is "builds" { checkInputs = [ pkgs.xmlrpc ]; };
    checkedLater = valueIs "dependency" (pkgs.git.overrideAttrs { doCheck = true; });
    freedLater = valueIs "builds" (pkgs.dashboard.overrideAttrs { buildInputs = [ ]; });
    nested = is "dependency" { buildInputs = [ null [ [ pkgs.xmlrpc ] ] ]; };
    oddInputs = is "builds" {
      buildInputs = [
        null
        "/opt/vendor"
        [ ]
        raw
      ];
    };
    oneOutput = is "dependency" {
      buildInputs = [
        (package pkgs {
          outputs = [ "out" "dev" ];
          buildInputs = [ pkgs.xmlrpc ];
        }).dev
      ];
    };
    onExcluded = is "builds" { buildInputs = [ pkgs.firmware ]; };
    excludedFirst = is "excluded" {
      buildInputs = [ pkgs.xmlrpc ];
      meta.hydraPlatforms = [ ];
    };
    throughExcluded = is "dependency" { buildInputs = [ pkgs.excludedFirst ]; };
    onlyInTests = is "builds" { passthru.tests = { inherit (pkgs) xmlrpc onlyInTests; }; };
    rawDerivation = valueIs "builds" raw;
    onMarkedLater = is "dependency" { buildInputs = [ (pkgs.zlib // { meta.broken = true; }) ]; };
    onRaw = is (per "builds" null "dependency") { buildInputs = [ (raw // { meta.platforms = [ linux ]; }) ]; };
  });

  faults-fail-their-own-job = expectCases [ linux ] (pkgs: {
    zlib-user = is "builds" { buildInputs = [ pkgs.zlib ]; };
    asserts = valueIs "fails" (assert false; null);
    inSource = is "fails" { src = fault; };
    inMeta = is "fails" { meta.broken = fault; };
    inPlatforms = is "fails" { meta.platforms = fault; };
    inHydraPlatforms = is "fails" { meta.hydraPlatforms = fault; };
    inMetaOfRaw = valueIs "fails" (raw // { meta.broken = fault; });
    inPlatformsOfRaw = valueIs "fails" (raw // { meta.badPlatforms = fault; });
    inMark = valueIs "fails" { recurseForDerivations = fault; };
    inUnreadMeta = is "builds" { meta.changelog = fault; };
    inInputs = is "fails" { buildInputs = fault; };
    inDoCheck = is "fails" { doCheck = fault; };
    inType = valueIs "fails" {
      type = fault;
      drvPath = fault;
    };
    onFaulty = is "fails" { buildInputs = [ pkgs.inSource pkgs.asserts pkgs.inMeta ]; };
    onRemoved = is "fails" { buildInputs = [ pkgs.python2 ]; };
    undeclared = is "fails" { postInstall = "${pkgs.xmlrpc}/bin/xmlrpc"; };
    faultyThenBroken = is "dependency" {
      nativeBuildInputs = fault;
      buildInputs = [ pkgs.asserts [ pkgs.inMeta fault pkgs.xmlrpc ] ];
    };
    brokenThenFaulty = is "dependency" {
      src = fault;
      buildInputs = [ pkgs.xmlrpc fault ];
    };
    faultyButUnsupported = is "unsupported" {
      meta = {
        broken = fault;
        platforms = [ ];
      };
    };
    faultyButBad = is "unsupported" {
      meta = {
        platforms = fault;
        badPlatforms = [ linux ];
      };
    };
    faultyButBlocked = is "dependency" {
      meta.broken = fault;
      buildInputs = [ pkgs.xmlrpc ];
    };
    throughFaulty = is "dependency" { buildInputs = [ pkgs.faultyButBlocked ]; };
  });

  listing-stays-lazy =
    let
      untouchable = {
        pname = uncatchable;
        version = uncatchable;
        src = uncatchable;
        buildInputs = uncatchable;
      };
      release = releaseWith (final: _: lib.mapAttrs (_: package final) {
        broken = untouchable // { meta.broken = true; };
        unsupported = untouchable // { meta.platforms = [ darwin ]; };
        excluded = untouchable // { meta.hydraPlatforms = [ ]; };
        dependant = {
          src = uncatchable;
          buildInputs = [ final.unsupported final.broken ];
        };
        typo = {
          version = uncatchable;
          src = uncatchable;
        };
        onTypo = { buildInputs = [ final.typo ]; };
        unchecked = {
          checkInputs = uncatchable;
          passthru.tests = uncatchable;
        };
      });
    in
    [
      (kit.expect "skipped" release.skipped.${linux} {
        broken = "broken";
        unsupported = "unsupported";
        excluded = "excluded";
        dependant = "dependency";
      })
      (kit.expect "the names of the jobs" (lib.attrNames release.jobs.${linux}) (kit.has [
        "typo"
        "onTypo"
      ]))
      (kit.expect "jobs" release.jobs.${linux} {
        unchecked.drvPath = kit.string;
        zlib.drvPath = kit.string;
      })
    ];
}
