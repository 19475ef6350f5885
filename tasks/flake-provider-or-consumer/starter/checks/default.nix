{
  pkgs,
  tools,
  root,
}:
let
  files = import ./files.nix root;
  extraWords = if builtins.pathExists "${root}/.housewords" then "${root}/.housewords" else "";

  check =
    name: command:
    pkgs.runCommand name { } ''
      failed=
      ${builtins.concatStringsSep "\n" (
        map (file: ''
          ${command} <${pkgs.quote "${root}/${file}"} >/dev/null || {
            echo ${pkgs.quote "${name} fails in ${file}"}
            failed=1
          }
        '') files
      )}
      [[ -z $failed ]]
      touch $out
    '';
in
{
  format = check "format" "${tools.housefmt}/bin/housefmt";
  spelling = check "spelling" "${tools.housespell}/bin/housespell ${extraWords}";
}
