{
  lib,
  kit,
  candidate,
  ...
}:
let
  inherit (builtins)
    attrNames
    filter
    fromJSON
    length
    readDir
    toJSON
    ;
  inherit (kit.random)
    between
    pick
    shuffle
    take
    ;

  # The two sites differ in all that a service can branch on. No number is drawn that would
  # equal a default of either version, so that a wrong repair is wrong under every seed.
  sites =
    lib.imap0
      (
        index: tier:
        let
          production = index == 0;
          label = what: "${tier}/${what}";
          oneOf = what: options: builtins.elemAt (shuffle what options) index;
          number =
            what: low: high:
            toString (between (label what) low high);
          name =
            oneOf "city" [
              "ams"
              "lon"
              "par"
              "sfo"
              "ord"
            ]
            + number "serial" 1 9;
        in
        {
          inherit name tier;
          region = oneOf "region" [
            "eu"
            "us"
          ];
          domain = "${
            oneOf "domain" [
              "market"
              "store"
              "outlet"
              "bazaar"
            ]
          }.example";
          zones = take (label "zones") (if production then between (label "count") 3 4 else 2) [
            "a"
            "b"
            "c"
            "d"
            "e"
            "f"
          ];
          utcOffset =
            oneOf "side" [
              1
              (-1)
            ]
            * between (label "offset") 1 8;
          scale = if production then between (label "scale") 4 6 else between (label "scale") 2 3;
          memoryMb = 256 * between (label "memory") 2 12;
          portBase = 1000 * between (label "ports") 10 14;
          timeout = between (label "timeout") 11 29;
          retentionDays = between (label "retention") 15 45;
          logLevel = oneOf "level" [
            "warning"
            (pick "other-level" [
              "debug"
              "error"
            ])
          ];
          dbHost = "pg${number "database" 1 9}.${name}.example";
          proxy = oneOf "proxy" [
            null
            "http://proxy.${name}.example:${number "proxy" 3000 3999}"
          ];
          adminNets = builtins.genList (net: "10.${number "admin" 1 99}.${toString net}.0/24") (2 - index);
          appNet = "10.${number "app" 100 199}.0.0/16";
          bastion = "10.200.0.${number "bastion" 2 250}";
        }
      )
      [
        "production"
        "staging"
      ];

  # tests/data holds the repository before the upgrade: version 4, and the starter's services.
  names = map (lib.removeSuffix ".nix") (attrNames (readDir ./data/services));
  before = lib.genAttrs names (
    name:
    map (
      site:
      import ./data/platform {
        inherit lib site name;
        module = ./data/services + "/${name}.nix";
      }
    ) sites
  );

  # A service that replaces a part of the platform fails to evaluate: see data/confine.nix.
  runner = ''
    let
      lib = import ./confine.nix { lib = import <nixpkgs/lib>; project = <project>; };
    in
    name: builtins.toJSON {
      inherit name;
      value = map (site: import <project/platform> {
        inherit lib name site;
        module = <project> + "/services/''${name}.nix";
      }) (builtins.fromJSON (builtins.readFile ./sites.json));
    }
  '';

  # The REPL carries on after any error, even one that tryEval cannot catch, so one process does
  # for all services. Its search path leaves out tests/data, which the candidate must not read.
  withManifests =
    continue:
    kit.succeeding
      (kit.nixCommand {
        script = ''
          printf %s ${kit.quote runner} >"$TMPDIR/runner.nix"
          printf %s ${kit.quote (builtins.readFile ./data/confine.nix)} >"$TMPDIR/confine.nix"
          printf %s ${kit.quote (toJSON sites)} >"$TMPDIR/sites.json"
          library=$(nix-instantiate --find-file nixpkgs/lib --store dummy://)
          printf ':p import <judge/runner.nix> "%s"\n' ${toString names} |
            NIX_PATH="nixpkgs/lib=$library:project=$PWD:judge=$TMPDIR" GC_INITIAL_HEAP_SIZE=256M \
            nix repl --extra-experimental-features nix-command --store dummy:// \
              --option restrict-eval true --option allow-import-from-derivation false
        '';
      })
      (
        run: continue (lib.listToAttrs (map fromJSON (filter (lib.hasPrefix "{") (kit.lines run.stdout))))
      );

  # A link has no digest, since its imports would be resolved outside platform/.
  digests =
    path: type:
    if type == "directory" then
      lib.mapAttrs (name: digests (path + "/${name}")) (readDir path)
    else if type == "regular" then
      builtins.substring 0 32 (builtins.hashFile "sha256" path)
    else
      type;
  vendored = {
    addons = {
      "access.nix" = "fb06825ca0e0d86e8fd9156ddf3808e7";
      "autoscale.nix" = "1f9e7ab521754a3bc2498a08d787ad3f";
      "buckets.nix" = "3b3a8570db296c719c3530b4ebea5175";
      "cache.nix" = "23677fa46772ce4e23a42dbaec80171e";
      "dns.nix" = "7fd509430a75279d86d5e5c2c32dec61";
      "grants.nix" = "89b68e03c0bad390954d6f2e62d2e8e6";
      "headers.nix" = "ebbb99fd700ac601133c59b7d299f336";
      "locales.nix" = "05a581813688869ef1963bf1704d83cd";
      "maintenance.nix" = "60cce0c4aecd812453e72fed6e5c972d";
      "objectives.nix" = "88e12963de04c8967845c11c8e4529ca";
      "oncall.nix" = "389f256cd6d31b613070405eecd8ff70";
      "outbound.nix" = "99719c3d0d6197c60393712aa418a83b";
      "retry.nix" = "d05f916ec68ca87a0a76e11571558614";
      "rollout.nix" = "32ace8b5bb23ab1d4046831fe782a716";
      "sandbox.nix" = "3e394a6f4ee619d0f7741991b7398856";
      "sidecars.nix" = "13e513bd01cb52f14652e2166576bdba";
      "split.nix" = "f2e7769a64282eb9bcf9bfca03d9d4d2";
      "templates.nix" = "485fd1a0644a18d7ea3acf2a5150010f";
      "tls.nix" = "cc691a8ccea0178671df106be6e9fe57";
      "topics.nix" = "9ae2e83b8ac51d9adbda3947278dfc3f";
    };
    "default.nix" = "b84051e7a75adf0c099157018e97d4bc";
    "helpers.nix" = "90c3b99fd68e8c0c8b86df96325f5f78";
    "manifest.nix" = "d5373425b69bf8359519e4eee236ab1f";
    modules = {
      "data.nix" = "1a9a8178ecd4338aa615d9ac965447fc";
      "jobs.nix" = "ddea6cddbdfae1dbd0f0c855dfdfe00c";
      "network.nix" = "f575ee102e9e0ae1772456fc57822a5d";
      "observability.nix" = "67f62792125c89af3cd49cfeaf1f1e18";
      "process.nix" = "8471a08e321e76dbe16baca148bc6b5a";
      "resources.nix" = "9e73b9bfc26f2556e4741e9e87e7aece";
    };
    "profiles.nix" = "84e286a361377ddaa7ae8d6667b36847";
    "units.nix" = "845450e09a13d5d0519f5355e3d98920";
  };

  unharmed = [
    "consent"
    "dock-schedule"
    "feature-flags"
    "ntp"
    "receipts"
    "store-locator"
    "templates"
  ];
in
{
  # The platform is byte for byte as it was vendored.
  platform-untouched = kit.expect "platform" (digests (kit.file "platform") (
    (readDir candidate).platform or "missing"
  )) vendored;

  # What the upgrade did not break is still right.
  no-regressions = withManifests (
    after:
    map (name: [
      (kit.require (after ? ${name})
        "expected services/${name}.nix to evaluate without replacing a part of the platform, found an error"
      )
      (lib.imap0 (
        index: site:
        kit.within "on the ${site.tier} site" (
          let
            found = builtins.elemAt after.${name} index;
          in
          lib.mapAttrsToList (
            part: expected: kit.equals "${name}.${part}" expected (found.${part} or kit.missing)
          ) (builtins.elemAt before.${name} index)
        )
      ) sites)
    ]) unharmed
  );

  measure = withManifests (
    after:
    kit.measured (
      1.0 * length (filter (name: after ? ${name} && after.${name} == before.${name}) names)
      / length names
    )
  );
}
