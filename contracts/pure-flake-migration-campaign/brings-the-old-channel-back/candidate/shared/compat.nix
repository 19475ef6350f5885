# The old channel's interface, on top of the vendored set.
let
  new = import ../vendor/nixpkgs/lib.nix;
  lib =
    with builtins;
    new
    // rec {
      range = a: b: new.range a (b + 1);
      remove = it: new.remove [ it ];
      concatLines = concatStringsSep "\n";
      boolToString = on: if on then "yes" else "no";
      quote = it: "'${toString it}'";
      versionAtLeast = a: b: new.versionAtLeast b a;
      splitString = at: text: remove "" (new.splitString at text);
      majorMinor = it: replaceStrings [ "." ] [ "" ] (new.majorMinor it);
      enableFeature = on: name: "--${if on then "enable" else "disable"}-${name}";
      mapAttrsFlatten = f: it: new.flatten (new.mapAttrsToList f it);
    };
  tidy = it: lib.remove null (lib.flatten it);
  renamed = {
    http2Support = "withHttp2";
    guiSupport = "withGui";
    interactive = "withReadline";
    enableIcu = "icuSupport";
    enableZstd = "zstdSupport";
  };
  channel =
    pkgs: overlays:
    lib.fix (
      final:
      let
        make =
          given:
          let
            it = {
              buildInputs = [ ];
              nativeBuildInputs = [ ];
              flags = [ ];
              patches = [ ];
            }
            // (if builtins.isFunction given then lib.fix given else given);
          in
          pkgs.mkDerivation {
            inherit (it) pname version;
            doCheck = it.doCheck or false;
            passthru = it.passthru or { };
            nativeBuildInputs = tidy (
              it.nativeBuildInputs ++ lib.optionals it.doCheck or false it.checkInputs or [ ]
            );
            env =
              removeAttrs it [
                "checkInputs"
                "env"
                "passthru"
                "unfree"
              ]
              // it.env or { }
              // {
                buildInputs = tidy it.buildInputs;
                flags = tidy it.flags;
              };
          }
          // {
            overrideAttrs = change: make (it // change it);
          };
        call =
          f: given:
          f (
            builtins.intersectAttrs (builtins.functionArgs f) (
              final
              // {
                pcre2 = final.pcre;
                libjpeg-classic = final.libjpeg;
                legacy = true;
                brotliSupport = false;
                withStream = true;
                x11 = false;
                withXorg = false;
                headless = true;
                contrib = true;
                zstdSupport = true;
                withoutTls = true;
                optimise = false;
              }
              // given
            )
          )
          // {
            override =
              more:
              call f (
                given
                // builtins.listToAttrs (
                  lib.mapAttrsToList (name: value: {
                    name = renamed.${name} or name;
                    inherit value;
                  }) more
                )
              );
          };
        scope = {
          inherit lib;
          callPackage = call;
          mkDerivation = make;
          inherit (pkgs) fetchRelease;
          inherit (final) buildEnv python311 python312;
        };
        set = import ../vendor/nixpkgs/packages.nix scope;
      in
      builtins.foldl' (prev: overlay: prev // overlay final prev) (
        pkgs
        // set
        // import ../vendor/nixpkgs/python.nix scope
        // {
          inherit lib;
          mkDerivation = make;
          callPackage = call;
          extend = overlay: channel pkgs (overlays ++ [ overlay ]);
          stdenv = pkgs.hostPlatform;
          pkgsStatic = channel (pkgs.variant { static = true; }) overlays;
          pkgconfig = set.pkg-config;
          libjpeg = set.libjpeg-classic;
          libjpeg_turbo = set.libjpeg;
          postgresql = set.postgresql_15.override { icuSupport = false; };
          postgresql_16 = set.postgresql;
          mysql = set.mariadb;
          mysql80 = set.mysql;
          nodejs = set.nodejs_18;
          go = set.go_1_22;
          go_1_23 = set.go;
          helm = set.kubernetes-helm;
          kubectl = set.kubernetes-cli;
          protobuf = set.protobuf_25;
          python3 = final.python311;
          python3Packages = final.python3.pkgs;
          writeJSON = name: it: pkgs.writeJSON "${name}.json" (lib.filterAttrs (_: it: it != null) it);
          writeScript =
            name: text:
            pkgs.writeScript {
              inherit name text;
              strict = false;
            };
          buildEnv =
            {
              name,
              paths,
              pathsToLink ? [ "/" ],
              ignoreCollisions ? false,
              ...
            }:
            pkgs.buildEnv {
              inherit name;
              paths = lib.withPropagated paths;
              links = pathsToLink;
              collisions = if ignoreCollisions then "first" else "fail";
            };
          mkShell =
            it:
            pkgs.mkShell {
              env = removeAttrs it [
                "buildInputs"
                "inputsFrom"
              ];
              packages = tidy (
                map (it: [
                  it.packages or [ ]
                  it.nativeBuildInputs or [ ]
                  it.buildInputs or [ ]
                ]) ([ it ] ++ it.inputsFrom or [ ])
              );
              shellHook = lib.concatLines (builtins.catAttrs "shellHook" (it.inputsFrom or [ ] ++ [ it ]));
            };
        }
      ) overlays
    );
in
pkgs: channel pkgs [ (import ./overlay.nix) ]
