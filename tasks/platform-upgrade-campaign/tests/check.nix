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

  # tests/data is the repository before the upgrade: version 4, and the starter's services.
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

  runner = ''
    name: builtins.toJSON {
      inherit name;
      value = map (site: import <project/platform> {
        inherit name site;
        lib = import <nixpkgs/lib>;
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
    "default.nix" = "2a1e51848a0e9fff6e61173eaab260c8";
    "helpers.nix" = "90c3b99fd68e8c0c8b86df96325f5f78";
    "manifest.nix" = "36743a2f191eaf7bc5708034b41914b2";
    modules = {
      "data.nix" = "1a9a8178ecd4338aa615d9ac965447fc";
      "jobs.nix" = "ddea6cddbdfae1dbd0f0c855dfdfe00c";
      "network.nix" = "f575ee102e9e0ae1772456fc57822a5d";
      "observability.nix" = "67f62792125c89af3cd49cfeaf1f1e18";
      "process.nix" = "8471a08e321e76dbe16baca148bc6b5a";
      "resources.nix" = "9e73b9bfc26f2556e4741e9e87e7aece";
    };
    "profiles.nix" = "84e286a361377ddaa7ae8d6667b36847";
    "units.nix" = "1ebe8c1ece870b1f946bbcdec88fdd42";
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
      (kit.require (after ? ${name}) "expected services/${name}.nix to evaluate, found an error")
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
