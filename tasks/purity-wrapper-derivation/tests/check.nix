{ lib, kit, ... }:
let
  home = "${kit.probeRoot}/home-of-the-build";

  inEachSet =
    check:
    map (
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
        install = kit.runPhases {
          inherit package;
          phases = [ "installPhase" ];
          packages = lib.attrValues tools;
          record = [ "wrapped" ];
          prelude = builtins.readFile ./data/make-wrapper.sh;
          directories = [ home ];
          env.HOME = home;
        };
      in
      check (tools // { inherit package install; })
    ) [ "stable" "unstable" ];

  # The directories that makeWrapper's options leave on PATH.
  pathAfter =
    path: options:
    let
      rest = lib.tail options;
      directoriesAt = index: map kit.normalisePath (kit.splitOn "[: ]" (lib.elemAt options index));
      startsWith = words: lib.length options > lib.length words && lib.take (lib.length words) options == words;
      extends = option: startsWith [ option "PATH" ":" ];
    in
    if options == [ ] then
      path
    else if startsWith [ "--set" "PATH" ] then
      pathAfter (directoriesAt 2) rest
    else if lib.any extends [ "--prefix" "--suffix" "--prefix-each" "--suffix-each" ] then
      pathAfter (path ++ directoriesAt 3) rest
    else
      pathAfter (if lib.take 2 options == [ "--unset" "PATH" ] then [ ] else path) rest;

  wrapperOf = call: {
    program = lib.elemAt call 1;
    PATH = pathAfter [ ] (lib.drop 2 call);
  };

  impureArguments =
    call:
    lib.filter (
      word:
      lib.any (path: path != "" && kit.hasInfix path word) [ home (lib.head call) ]
      || lib.any (path: kit.mentionsPath path word) [ "/usr" "/bin" "/sbin" ]
    ) (lib.tail call);

  hostPathsAfter =
    start: text: lib.length (builtins.split "${start}(/usr)?/bin($|[^A-Za-z0-9_.-])" text) > 1;
  noHostStrings =
    start: texts:
    kit.equals "the code with a quoted /bin or /usr/bin" [ ] (lib.filter (hostPathsAfter start) texts);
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
      (kit.expect "the wrappers" (map wrapperOf (run.calls "wrapped")) (
        kit.has [
          {
            program = "${set.bash}/bin/bash";
            PATH = kit.has [ "${set.coreutils}/bin" ];
          }
        ]
      ))
    ]))
  ]);

  pure-install-phase = [
    (kit.neverNames "derivation.nix" "getEnv")
    (kit.source "derivation.nix" (source: noHostStrings "^[[:space:]]*" source.strings))
    (inEachSet (set: [
      (kit.parsePhases set.package (phase: noHostStrings "(^|[[:space:]=])[\"']" [ phase.code ]))
      (set.install (
        run:
        kit.equals "makeWrapper's arguments with the build's HOME or a host path" [ ] (
          lib.concatMap impureArguments (run.calls "wrapped")
        )
      ))
    ]))
  ];

  purity-marker = inEachSet (set: kit.expect "" (kit.argsOf set.package) { passthru.pure = true; });
}
