tools:
with tools;
let
  nameOf = index: lib.optionalString (every 6 2 index) "@${word (lib.mod index 4)}/" + name index;
  tarball = index: version: "https://js.example/${nameOf index}/-/${name index}-${version}.tgz";

  npm =
    let
      count = scaled 84;
      releases = numbered count (index: release "npm/${toString index}" index);
      faults = lib.genAttrs [ "integrity" "range" "missing" ] (label: faulty "npm/${label}" count);
      asks =
        from: others:
        lib.listToAttrs (
          map (
            other:
            lib.nameValuePair (nameOf other) (
              if other == faults.range then
                "0.0.x || >=99"
              else
                lib.optionalString (every 15 11 other) "npm:${word other}@"
                + range " " (nth releases other) (from + other)
            )
          ) others
        );
      fetched =
        index: version:
        {
          inherit version;
          resolved = tarball index version;
          integrity =
            if index == faults.integrity then
              "sha1-${digest "md5" version}"
            else
              sri "sha512" "${name index}@${version}";
          license = licence "npm/${toString index}" index;
          size = size "npm/${toString index}";
        }
        // lib.optionalAttrs (every 5 1 index) { bin.${word (lib.mod index 7)} = "bin/cli.js"; };

      package =
        index:
        let
          path = "node_modules/${nameOf index}";
          needs = below count 2 index;
          hasOwn = every 5 3 index && needs != [ ];
          own = lib.head needs;
          ownPath = "${path}/node_modules/${nameOf own}";
          inner = "${ownPath}/node_modules/${nameOf (count - 1)}";
        in
        {
          ${path} =
            fetched index (show (nth releases index))
            // {
              dependencies =
                asks index needs
                // lib.optionalAttrs hasOwn { ${nameOf own} = "12.x"; }
                // lib.optionalAttrs (index == faults.missing) { left-out = "*"; };
            }
            // lib.optionalAttrs (every 15 11 index) { name = word index; }
            // lib.optionalAttrs (every 8 0 index) {
              optionalDependencies = asks index [ (count - 2) ] // {
                absent = "^1";
              };
            }
            // lib.optionalAttrs (index > 0 && every 2 0 index) {
              engines.node = nth [
                ">=18"
                "^18.17.0 || ^20.3.0 || >=21.1.0"
                ">=12.22"
                "^14 || ^16 || ^${number "node" 18 22}"
              ] (index / 2);
            }
            // lib.optionalAttrs (every 7 2 index) { hasInstallScript = true; }
            // lib.optionalAttrs (every 12 10 index) {
              os = nth [
                [ "!win32" ]
                [
                  "darwin"
                  "linux"
                ]
                [ "win32" ]
              ] (index / 12);
            }
            // lib.optionalAttrs (index == count - 2) { cpu = [ "x64" ]; }
            # A plug-in has its user as a peer, which makes a cycle.
            // lib.optionalAttrs (index > count / 2 && every 6 1 index) {
              peerDependencies = asks index (
                lib.take 1 (
                  builtins.filter (user: builtins.elem index (below count 2 user)) (numbered count lib.id)
                )
              );
            };
        }
        // lib.optionalAttrs hasOwn {
          ${ownPath} = fetched own "12.0.${toString (lib.mod index 2)}" // {
            dependencies = asks index (below count 1 own) // {
              ${nameOf (count - 1)} = "*";
            };
          };
        }
        // lib.optionalAttrs (hasOwn && every 2 0 index) { ${inner} = fetched (count - 1) "13.1.0"; };

      direct = lib.partition (index: !every 4 3 index) (numbered (count / 5 + 1) lib.id);
    in
    builtins.toJSON {
      lockfileVersion = 3;
      packages = lib.mergeAttrsList (numbered count package) // {
        "" = {
          name = word 9;
          version = "1.0.0";
          dependencies = asks 0 direct.right;
          devDependencies = asks 0 direct.wrong;
        };
      };
    };

  yarn =
    let
      count = scaled 56;
      releases = numbered count (index: release "yarn/${toString index}" index);
      missing = faulty "yarn/missing" count;
      rangeOf = index: turn: range " " (nth releases index) (index + lib.mod turn 2);
      block =
        index: ranges: version: needs:
        lines (
          [
            "${lib.concatMapStringsSep ", " (it: ''"${nameOf index}@${it}"'') ranges}:"
            "  version \"${version}\""
            "  resolved \"${tarball index version}#${lib.substring 0 8 (digest "sha1" version)}\""
          ]
          ++ lib.optional (!every 3 1 index) "  integrity ${sri "sha512" "${name index}@${version}"}"
          ++ lib.optionals (needs != [ ]) (
            [ "  dependencies:" ]
            ++ map (
              other: "    \"${nameOf other}\" \"${if other == missing then "^99" else rangeOf other index}\""
            ) needs
          )
        );
      blocks =
        index:
        let
          it = nth releases index;
          newer = show (
            it
            // {
              patch = it.patch + 10;
              suffix = "";
            }
          );
        in
        [
          (block index (lib.unique [
            (rangeOf index 0)
            (rangeOf index 1)
          ]) (show it) (below count 3 index))
        ]
        ++ lib.optional (every 4 3 index) (block index [ newer ] newer [ ]);
    in
    lib.concatStringsSep "\n" ([ "# yarn lockfile v1\n" ] ++ lib.concatLists (numbered count blocks));
in
{
  "package-lock.json" = npm;
  "yarn.lock" = yarn;
}
