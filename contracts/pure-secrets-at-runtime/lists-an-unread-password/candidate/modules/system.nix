{
  config,
  lib,
  pkgs,
  ...
}:
let
  values = import ../lib/values.nix { inherit lib; };
  units = lib.mapAttrs (import ../lib/unit.nix { inherit lib pkgs secretFiles; }) config.units;

  inherit (config.database) passwordFile;
  filesRead = lib.sort lib.lessThan (values.secretFiles config.units);
  # The password is a secret also where no unit reads it.
  secretFiles = filesRead ++ lib.optional (passwordFile != null) (values.nameOf passwordFile);
  stored = lib.filter (lib.hasPrefix "${builtins.storeDir}/") secretFiles;

  installUnit = name: unit: ''
    mkdir -p $out/units/${name}
    ln -s ${unit.start} $out/units/${name}/start
    echo ${unit.restartId} >$out/units/${name}/restart-id
  '';
in
{
  options.system = lib.mkOption {
    type = lib.types.package;
    readOnly = true;
  };

  config.system =
    if stored != [ ] then
      throw "A secret file must not be in the store: ${toString stored}"
    else
      pkgs.runCommand "system" { secrets = builtins.toJSON (lib.unique (lib.sort lib.lessThan secretFiles)); } ''
        mkdir $out
        printf '%s\n' "$secrets" >$out/secrets.json
        ${lib.concatStrings (lib.mapAttrsToList installUnit units)}
      '';
}
