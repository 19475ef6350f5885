{ lib, pkgs }:
name: unit:
let
  values = import ./values.nix { inherit lib; };

  marker = file: "@${baseNameOf file}@";
  template = builtins.toJSON (values.mapSecrets marker unit.settings);

  fillIn = file: ''
    sed -i "s|${marker file}|$(cat "${file}")|g" "$CONFIG_FILE"
  '';

  export =
    variable: value:
    if values.isSecret value then
      ''export ${variable}="$(cat "${value._secret}")"''
    else
      "export ${variable}=${lib.escapeShellArg "${value}"}";
in
{
  start = pkgs.writeShellScript "${name}-start" ''
    set -e
    export CONFIG_FILE=$RUNTIME_DIRECTORY/config.json
    printf '%s\n' ${lib.escapeShellArg template} >"$CONFIG_FILE"
    chmod 600 "$CONFIG_FILE"
    ${lib.concatMapStrings fillIn (values.secretFiles unit.settings)}
    ${lib.concatStringsSep "\n" (lib.mapAttrsToList export unit.environment)}
    exec ${lib.escapeShellArgs (map (word: "${word}") unit.command)}
  '';

  restartId = builtins.hashString "sha256" (builtins.toJSON unit);
}
