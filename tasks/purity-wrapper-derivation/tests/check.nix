{ lib, kit, ... }:
let
  home = "${kit.probeRoot}/home-of-the-build";
  wrappersFile = "${kit.probeRoot}/wrappers";
  pathsFile = "${kit.probeRoot}/paths";
  linesOf = file: kit.lines (file.text or "");

  inEachSet =
    check:
    map
      (
        variant:
        let
          tools = lib.genAttrs [ "bash" "coreutils" "makeWrapper" ] (
            name:
            kit.package name {
              inherit variant;
              programs = kit.shellPackages.${name}.programs or [ ];
            }
          );
          package = kit.callFile "derivation.nix" (tools // { inherit (kit.pkgs { }) lib stdenv; });
          bash = "${tools.bash}/bin/bash";
          install = kit.runBuild {
            inherit package;
            packages = lib.attrValues tools;
            wrappers = true;
            directories = [ home ];
            env.HOME = home;
            files.${bash} = kit.executable ''
              #!${kit.shellPackages.bash}/bin/bash
              [[ -z ''${nixbenchReport-} ]] || { echo "$PATH" >>"$nixbenchReport" && exit; }
              exec ${kit.shellPackages.bash}/bin/bash "$@"
            '';
            epilogue = ''
              for wrapper in $(grep -Rls "Written by makeWrapper" "$out"); do
                cat "$wrapper" >>${wrappersFile}
                env -i HOME=$TMPDIR nixbenchReport=${pathsFile} PATH=/inherited "$wrapper" </dev/null || true
              done
            '';
          };
        in
        check (tools // { inherit package install; })
      )
      [
        "stable"
        "unstable"
      ];

  isImpure =
    currentHome: text:
    kit.hasInfix home text
    || currentHome != "" && kit.hasInfix currentHome text
    || lib.any (path: kit.mentionsPath path text) [
      "/usr"
      "/bin"
      "/sbin"
    ];
  # A call is its phase, the HOME of that moment, and its arguments.
  impuritiesIn =
    run:
    lib.concatMap (call: lib.filter (isImpure (lib.elemAt call 1)) (lib.drop 4 call)) (
      run.calls "makeWrapper"
    )
    ++ lib.filter (isImpure home) (
      linesOf (run.file wrappersFile) ++ linesOf (run.outputFile "bin/pure-runner")
    );

  hasHostPathAfter =
    start: text: lib.length (builtins.split "${start}(/usr)?/bin($|[^A-Za-z0-9_.-])" text) > 1;
  noHostStrings =
    start: texts:
    kit.equals "the code with a quoted /bin or /usr/bin" [ ] (
      lib.filter (hasHostPathAfter start) texts
    );
in
{
  derivation-identity = inEachSet (
    set:
    kit.expectBuilt "" set.package "stdenv.mkDerivation" {
      pname = "pure-runner";
      version = "1.0.0";
    }
  );

  wrapper-inputs = inEachSet (set: [
    (kit.expectAmong [ "nativeBuildInputs" ] set.package [ set.makeWrapper ])
    (set.install (run: [
      run.succeeded
      (kit.expect "the phases that call makeWrapper" (map lib.head (run.calls "makeWrapper")) (
        kit.has [ "installPhase" ]
      ))
      (kit.expect "the PATH on which the wrappers start the given bash" (lib.concatMap (
        path: map kit.normalisePath (kit.splitOn ":" path)
      ) (linesOf (run.file pathsFile))) (kit.has [ "${set.coreutils}/bin" ]))
    ]))
  ]);

  pure-install-phase = [
    (kit.neverNames "derivation.nix" "getEnv")
    # It would give everyone a different store path again.
    (kit.neverNames "derivation.nix" "currentTime")
    (kit.source "derivation.nix" (source: noHostStrings "^[[:space:]]*" source.strings))
    (inEachSet (set: [
      (kit.expect "" (kit.argsOf set.package) { installPhase = kit.nonEmptyString; })
      (kit.parsePhases set.package (phase: noHostStrings "(^|[[:space:]=])[\"']" [ phase.code ]))
      (set.install (
        run: kit.equals "the wrapper's uses of the build's HOME or a host path" [ ] (impuritiesIn run)
      ))
    ]))
  ];

  purity-marker = inEachSet (set: kit.expect "" (kit.argsOf set.package) { passthru.pure = true; });
}
