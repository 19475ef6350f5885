# Unseen libraries and applications, and what each scenario prints when it uses them.
project:
let
  pkgs = import <minipkgs> { };
  inherit (pkgs) lib;
  inherit (pkgs.python3) sitePackages;
  inherit (import project { }) buildPythonApplication buildPythonPackage mkShell;

  # Packages that other tools made, and that need no build.
  ready = name: {
    type = "derivation";
    inherit name;
    outPath = "${./ready + "/${name}"}";
  };

  source =
    name: attrs:
    attrs
    // {
      pname = name;
      version = "1";
      src = ./sources + "/${name}";
    };

  middle = buildPythonPackage (
    source "middle" {
      propagatedBuildInputs = [
        (ready "old")
        (ready "helper")
      ];
    }
  );

  formatter = buildPythonApplication (
    source "formatter" {
      propagatedBuildInputs = [
        (ready "new")
        (ready "style")
      ];
    }
  );

  linter =
    (buildPythonApplication (
      source "linter" {
        propagatedBuildInputs = [
          formatter
          middle
        ];
        buildInputs = [ (ready "headers") ];
        nativeCheckInputs = [ (ready "testkit") ];
        doCheck = true;
        doInstallCheck = true;
        checkPhase = ''
          runHook preCheck
          python3 -c 'import linter, middle, testkit'
        '';
        postInstall = ''
          echo >$out/${sitePackages}/generated.py
          ln -s lint $out/bin/lint-alias
        '';
        installCheckPhase = "python3 -c 'import generated, linter, middle, testkit'";
      }
    )).overrideAttrs
      (old: {
        propagatedBuildInputs = old.propagatedBuildInputs ++ [ (ready "plugin") ];
        postFixup = "touch $out/fixed-up";
      });

  # A library that brings an application along, and looks at what its own build can import.
  service = buildPythonPackage (
    source "service" {
      nativeBuildInputs = [ linter ];
      propagatedBuildInputs = [
        formatter
        (ready "current")
      ];
      postInstall = "python3 ${./survey} >$out/importable";
    }
  );

  inShell =
    packages: scenarios:
    (mkShell {
      inherit packages;
      editable = [
        "my src"
        "vendor"
      ];
    }).overrideAttrs
      {
        inherit linter middle service;
        survey = ./survey;
        buildCommand = ''
          mkdir $out "my src" vendor
          echo 'VERSION = "edited"' >"my src/editable.py"
          echo 'VERSION = "vendored"' >vendor/editable.py
          runHook shellHook
          for scenario in ${toString scenarios}; do
            bash ${./scenarios}/$scenario >$out/$scenario 2>&1 || true
          done
        '';
      };

  first = inShell [ linter service ] (lib.attrNames (builtins.readDir ./scenarios));
  reordered = inShell [ service middle linter ] [ "versions" ];
  read = file: builtins.unsafeDiscardStringContext (builtins.readFile file);
in
lib.mapAttrs (name: _: read "${first}/${name}") (builtins.readDir ./scenarios)
// {
  reordered = read "${reordered}/versions";
}
