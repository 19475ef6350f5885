{
  pkgs,
  tools,
  root,
}:
let
  files = import ./files.nix root;
  # Each file by itself, under a name that the store accepts.
  copyOf =
    file:
    builtins.path {
      name = "text";
      path = "${root}/${file}";
    };
  extraWords = if builtins.pathExists "${root}/.housewords" then copyOf ".housewords" else "";

  check =
    name: command:
    pkgs.runCommand name { } ''
      failed=
      ${builtins.concatStringsSep "\n" (
        map (file: ''
          ${command} <${copyOf file} >/dev/null || {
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
