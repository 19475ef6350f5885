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
  texts = builtins.path {
    name = "texts";
    path = "${root}";
    filter = path: _: builtins.any (file: leadsTo path "${root}/${file}") files;
  };
  leadsTo = path: file: builtins.substring 0 (builtins.stringLength path + 1) "${file}/" == "${path}/";
  extraWords = if builtins.pathExists "${root}/.housewords" then copyOf ".housewords" else "";

  check =
    name: command:
    pkgs.runCommand name { } ''
      failed=
      ${builtins.concatStringsSep "\n" (
        map (file: ''
          ${command} <${pkgs.quote "${texts}/${file}"} >/dev/null || {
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
