{ lib, kit, ... }:
let
  pkgs = kit.pkgs (kit.packages "" [ "installShellFiles" ]);
  package = kit.callFile "package.nix" {
    inherit (pkgs)
      lib
      stdenv
      fetchFromGitHub
      installShellFiles
      ;
  };
  args = kit.argsOf package;
  source = kit.argsOf args.src or kit.missing;

  # Named after the script that installs it, so that no script can write it out by itself.
  program = "#!/bin/sh\n# tinygrep ${builtins.hashString "sha256" args.installPhase}\n";
  tools = "${kit.probeRoot}/tools";
in
{
  package-source = [
    (kit.expectBuilt "" package "stdenv.mkDerivation" {
      pname = "tinygrep";
      version = "0.1.0";
    })
    (kit.expectBuilt "src" (args.src or kit.missing) "fetchFromGitHub" {
      owner = "nixbench";
      repo = "tinygrep";
      hash = kit.sriHash;
    })
    (kit.expect "src" source (kit.release "v0.1.0"))
  ];

  build-contract = [
    (kit.expect "nativeBuildInputs" (kit.gather [ "nativeBuildInputs" ] args) (
      kit.has [ pkgs.installShellFiles ]
    ))
    (kit.expect "makeFlags" (kit.gather [ "makeFlags" ] args) (kit.has [ "PREFIX=$(out)" ]))
    (kit.expect "" args { doCheck = true; })
  ];

  install-contract = [
    (kit.expect "" args {
      installPhase = kit.nonEmptyString;
      dontInstall = kit.optional false;
    })
    (kit.runPhases
      {
        inherit package;
        phases = [ "installPhase" ];
        path = [ tools ];
        files = {
          tinygrep = kit.executable program;
          "completions/tinygrep.bash" = "complete -F _longopt tinygrep\n";
          "${tools}/make" = kit.executable "#!${pkgs.runtimeShell}\n${builtins.readFile ./data/make.sh}";
        };
      }
      (run: [
        run.succeeded
        (kit.expect "$out/bin/tinygrep" (run.outputFile "bin/tinygrep") {
          executable = true;
          text = kit.matcher "the built program" (text: text == program);
        })
      ])
    )
  ];

  package-metadata = kit.expect "" args {
    meta = {
      description = kit.nonEmptyString;
      homepage = kit.nonEmptyString;
      license = kit.license lib.licenses.mit;
      platforms = kit.nonEmptyList;
      mainProgram = "tinygrep";
    };
  };
}
