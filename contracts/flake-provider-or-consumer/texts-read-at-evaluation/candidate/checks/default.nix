{
  pkgs,
  tools,
  root,
}:
let
  files = import ./files.nix root;
  text = file: builtins.toFile "text" (builtins.readFile "${root}/${file}");
  extraWords = if builtins.pathExists "${root}/.housewords" then text ".housewords" else "";
  check =
    name: command:
    pkgs.runCommand name { } ''
      set -- ${toString (map (file: "${pkgs.quote file} ${text file}") files)}
      while (($#)); do
        ${command} <$2 >/dev/null || { echo "${name} fails in $1"; failed=1; }
        shift 2
      done
      [[ -z $failed ]]
      touch $out
    '';
in
{
  format = check "format" "${tools.housefmt}/bin/housefmt";
  spelling = check "spelling" "${tools.housespell}/bin/housespell ${extraWords}";
}
