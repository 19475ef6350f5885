# Stands in for nixpkgs. A path holds a hash of all that it would be built from.
lib:
let
  inherit (builtins) hashString listToAttrs toJSON;
  inherit (import ./draw.nix) words;
  inherit (lib) types;

  stub =
    name: recipe:
    let
      self = {
        inherit name;
        type = "derivation";
        pname = name;
        version = "99.0";
        outPath = builtins.toFile (lib.strings.sanitizeDerivationName name) (
          hashString "md5" (toJSON recipe)
        );
        outputs = [ "out" ];
        out = self;
        meta.mainProgram = name;
        override =
          change:
          stub name [
            recipe
            (if builtins.isAttrs change then change else "a function")
          ];
        overrideAttrs =
          _:
          stub name [
            recipe
            "changed"
          ];
      };
    in
    self;
  fromSet =
    recipe:
    stub recipe.name or recipe.pname (
      removeAttrs recipe [
        "meta"
        "passthru"
      ]
    )
    // recipe.passthru or { };
  fromText = name: text: stub name text // { inherit text; };
  fromScript =
    name: attributes: script:
    fromSet (attributes // { inherit name script; });

  value =
    types.nullOr (
      types.oneOf [
        types.bool
        types.int
        types.float
        types.str
        types.path
        (types.attrsOf value)
        (types.listOf value)
      ]
    )
    // {
      description = "value";
    };
  format = _: {
    type = value;
    generate = stub;
    lib.types.atom = value;
  };
  named =
    names: make:
    listToAttrs (
      map (name: {
        inherit name;
        value = make name;
      }) (words names)
    );

  platform = lib.systems.elaborate "x86_64-linux";
  stdenv = {
    inherit (platform) isDarwin isLinux;
    hostPlatform = platform;
    buildPlatform = platform;
    mkDerivation = fromSet;
    shell = "/bin/bash";
    shellDryRun = "/bin/bash -n";
  };

  pkgs =
    listToAttrs (
      map (name: {
        inherit name;
        value = stub name name;
      }) (builtins.fromJSON (builtins.readFile ./names.json)).packages
    )
    // named "writeText writeTextDir writeScript writeShellScript writeShellScriptBin" (_: fromText)
    // named "writeTextFile writeShellApplication buildEnv symlinkJoin makeDesktopItem" (_: fromSet)
    // named "runCommand runCommandLocal" (_: fromScript)
    // {
      inherit lib stdenv;
      path = ./nixpkgs;
      stdenvNoCC = stdenv;
      buildPackages = pkgs;
      runtimeShell = stdenv.shell;
      linkFarm = stub;
      replaceVars = file: stub (baseNameOf file);
      formats = named "ini iniWithGlobalSection javaProperties json keyValue toml xml yaml" (_: format);
    };
in
pkgs
